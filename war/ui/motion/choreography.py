"""Choreography: the events of one step in, a timeline out.

A timeline starts where the step before left the cards, and ends on `spots_after`. No readout or
sound tells a result before the cards that decide it have turned.
"""

from typing import NamedTuple

from war.core import readout
from war.core.callouts import Callout
from war.core.cards import Card
from war.core.events import Collected, Reshuffled, Tied
from war.core.history import Transition
from war.core.readout import Moment, Readout
from war.ui.motion.flights import Route
from war.ui.motion.flourishes import Banner, Chip
from war.ui.motion.spots import Spot, Spots, Stance, Zone, laid_out, spoils, spots, spots_after
from war.ui.motion.tempo import IMPACT, LAST_LOOK, READING, Tempo
from war.ui.motion.timeline import Timeline
from war.ui.motion.writer import Writer

_LEAVES = 8
"""The packets in which a side pile is riffled."""
_AFTER_AN_ANSWER = 0.9
"""Seconds for which a right answer is shown, before the round goes on."""
_BIGGEST_WAR, _LAST_DRUM, _TOP_NOTE = 3, 4, 8
"""There is a sound for each up to these."""


class ShownStep(NamedTuple):
    """One step, and all else that decides how it is shown."""

    taken: Transition
    steps: int
    """The step's number."""
    earlier: Transition | None
    people: tuple[int, ...]
    show_spoils: bool
    callout: Callout | None = None
    last: bool = False
    """Whether it ends the game."""
    asks: bool = False
    """Whether a question is asked about the cards that it turns up."""
    run: int = 1
    """The rounds in a row that its winner has won."""


def settled(shown_step: ShownStep) -> Timeline:
    """The end of a step, with nothing left to happen."""
    final = readout.after(shown_step.taken, shown_step.steps)._replace(callout=shown_step.callout)
    timeline = Timeline(spots_after(shown_step.taken), final)
    timeline.scores = shown_step.taken.after.scores
    return timeline


def stepping(shown_step: ShownStep, tempo: Tempo) -> Timeline:
    """A step in which all play at once."""
    writer = Choreographer(shown_step, tempo)
    writer.finish(0)
    return writer.timeline


def clearing(shown_step: ShownStep, tempo: Tempo) -> Timeline:
    """Only the start of a step: the last round is put away, and the open cards are made up."""
    timeline = Choreographer(shown_step, tempo).timeline
    timeline.duration = max((move.end for move in timeline.moves), default=0)
    # Whose turn it is, and from which cards, is told once they can be seen.
    waiting = timeline.readout_at(0)._replace(moment=Moment.TURNING, chooser=None, open_cards=())
    timeline.readouts = [(0, waiting), (timeline.duration, timeline.readout_at(0))]
    return timeline


class Choreographer(Writer):
    """Writes one step's timeline. People may `lay` their cards one by one before it is finished."""

    def __init__(self, shown_step: ShownStep, tempo: Tempo) -> None:
        self.shown_step = shown_step
        self._tempo = tempo
        self._before, self._after, self._events = shown_step.taken
        self._ending = settled(shown_step)
        self._final = self._ending.readout_at(0)
        self._opening = readout.standing(self._before, shown_step.steps - 1)
        if self._opening.moment is Moment.DEALT:
            self._opening = self._opening._replace(moment=Moment.TURNING, round=self._after.rounds)
        start = spots_after(shown_step.earlier) if shown_step.earlier else spots(self._before)
        super().__init__(start, self._opening)
        self.timeline.lively, self.timeline.knocks = bool(tempo.throw), bool(tempo.knock)
        self.timeline.scores = self._before.scores
        self._played, self._laid = shown_step.taken.played, laid_out(shown_step.taken)
        self.to_lay = list(dict.fromkeys(event.seat for event in self._played))
        """The seats whose cards are still in their piles."""
        self._sweep()

    def lay(self, seat: int, at: float) -> None:
        """Slide a seat's cards out face down, to wait for the others."""
        self._now = at
        self._throw(seat, face_up=False)
        self.timeline.duration = max(self._free_at.values())

    def finish(self, at: float) -> None:
        self._now = at
        tempo, depth = self._tempo, self._before.depth
        if self._before.chooser is not None:
            # Its cards must be seen to be open before one of them is picked.
            self._now = max([at, *self._free_at.values()])
        turning = [event.card for event in self._played if event.face_up]
        # Alone against computers, your card turns on its way, and theirs a beat after it.
        people = self.shown_step.people
        on_the_way: tuple[int, ...] = people if len(people) == 1 else ()
        if not tempo.beat or self._before.chooser is not None:
            on_the_way = self._before.seats
        blind = bool(depth) and self._before.chooser is None
        for seat in list(self.to_lay):
            self._throw(seat, face_up=not blind and seat in on_the_way)
        if turning and blind:
            self._hold_breath(turning)
        elif turning:
            self._now = self._landed(turning) + tempo.beat
            self._turn_up([card for card in turning if not self._lying[card].face_up])
            if depth and self.shown_step.taken.compared:
                self._sound(f"crash-{min(depth, _BIGGEST_WAR)}")
        elif self._played:
            self._now = self._landed([event.card for event in self._played])
            self._sound(f"drum-{min(self._after.down, _LAST_DRUM)}")
        if turning and self.shown_step.asks:
            self._ask()
        if turning:
            self.timeline.read_by = self._now + READING

        tied = next((event for event in self._events if isinstance(event, Tied)), None)
        if not self._after.in_round:
            self._judge()
        elif tied is not None:
            self._declare_war(tied)
        elif self._after.chooser is not None:
            self._bring_up_new_cards()
        else:
            self._settle(tempo.slide)
            self._read(self._final)
            self._now += tempo.pause
        if self.shown_step.last:
            self._now += LAST_LOOK
        self.timeline.duration = max([self._now, *self._free_at.values()])

    def _sweep(self) -> None:
        """Put away the last round's cards."""
        homes = spots(self._before)
        astray = [card for card, spot in self._lying.items() if spot != homes[card]]
        left_out = [card for card in astray if homes[card].stacked]
        if left_out:
            self._sound("sweep", seats={homes[card].seat for card in left_out})
        for card in left_out:
            self._move(card, homes[card], self._tempo.sweep, Route.SWEEP)
        opening = [card for card in astray if not homes[card].stacked]
        for card in opening:
            self._move(card, homes[card], self._tempo.throw, Route.THROW, self._tempo.sweep / 2)
        if opening:
            self._sound("deal", self._tempo.sweep / 2)

    def _throw(self, seat: int, face_up: bool) -> None:
        self.to_lay.remove(seat)
        before = self._before
        height = len(before.hand(seat)) - len(before.open_cards(seat))
        delay = 0.0
        for shuffled in self._events:
            if isinstance(shuffled, Reshuffled) and shuffled.seat == seat:
                self._riffle(shuffled)
                height, delay = len(shuffled.cards), self._landed(shuffled.cards) - self._now
        for laid in before.table[seat]:
            if self._lying[laid.card] != self._laid[laid.card]:
                self._move(laid.card, self._laid[laid.card], self._tempo.slide, Route.SLIDE, delay)
        own = [event for event in self._played if event.seat == seat]
        if not self._opening.won:
            self._set_off(Chip(seat, -len(own), linger=self._tempo.linger), delay)
        for place, event in enumerate(own):
            target = self._laid[event.card].turned(face_up and event.face_up)
            if self.shown_step.asks:
                target = target._replace(tilt=0)
            if self._lying[event.card].stacked:
                self._lying[event.card] = Spot(Zone.PILE, seat, height - 1 - place)
            later = delay + place * self._tempo.throw / 3
            self._move(event.card, target, self._tempo.throw, Route.THROW, later)
        for card in before.open_cards(seat):
            if (spot := self._ending.start[card]).zone is Zone.OPEN and spot != self._lying[card]:
                self._move(card, spot, self._tempo.slide, Route.SLIDE, delay)
        self._sound("flip" if face_up else "deal", delay + self._tempo.throw / 2, [seat])

    def _riffle(self, shuffled: Reshuffled) -> None:
        seat, half = shuffled.seat, self._tempo.riffle / 2
        begins = self._landed(shuffled.cards) - self._now
        self._sound("shuffle", begins, [seat])
        leaves = min(_LEAVES, len(shuffled.cards))
        for index, card in enumerate(shuffled.cards):
            leaf = index * leaves // len(shuffled.cards)
            self._lying[card] = Spot(Zone.SIDE_PILE, seat, leaves - 1 - leaf)
            delay = begins + half * leaf / leaves
            self._move(card, Spot(Zone.PILE, seat), half, Route.RIFFLE, delay)

    def _hold_breath(self, cards: list[Card]) -> None:
        size = min(self._before.depth, _BIGGEST_WAR)
        self._now = self._landed(cards)
        stake = self._opening.stake + len(cards)
        self._read(self._opening._replace(moment=Moment.BREATH, stake=stake))
        self._tremble(cards, size)
        self._turn_up(cards)
        self._sound(f"crash-{size}")

    def _tremble(self, cards: list[Card], size: int) -> None:
        self._sound(f"roll-{size}")
        # As long as its drum roll.
        breath = self._tempo.breath * (7 + 5 * size) / 12
        for card in cards:
            self._move(card, self._lying[card], breath if self._tempo.flip else 0, Route.HOVER)
        self._now = self.timeline.breath_until = self._now + breath

    @property
    def _new_cards(self) -> list[Card]:
        """Those of a picked war that are still in their piles."""
        return [card for card in self._final.new_cards if self._lying[card].stacked]

    @property
    def _before_the_pick(self) -> Readout:
        """The step's last readout, but for whose turn it is and the cards that are yet to turn."""
        if self._final.chooser is None:
            return self._final
        moment = Moment.NEW_CARDS if self._new_cards else Moment.BREATH
        return self._final._replace(moment=moment, chooser=None, open_cards=(), new_cards=())

    def _bring_up_new_cards(self) -> None:
        """They slide out face down beside the open ones, tremble to a drum roll, and turn."""
        if cards := self._new_cards:
            self._read(self._before_the_pick)
            for card in cards:
                place = self._ending.start[card].turned(False)
                self._move(card, place, self._tempo.throw, Route.THROW)
            self._sound("deal")
            self._now = self._landed(cards)
            self._tremble(cards, min(self._after.depth, _BIGGEST_WAR))
            self._turn_up(cards)
            self._sound("callout")
        self._read(self._final)

    def _turn_up(self, cards: list[Card]) -> None:
        if not cards:
            return
        for card in cards:
            self._move(card, self._lying[card].turned(True), self._tempo.flip, Route.SLIDE)
        self._sound("flip", seats={self._lying[card].seat for card in cards})
        self._now += self._tempo.flip

    def _ask(self) -> None:
        compared = self.shown_step.taken.compared
        cards = [card for each in compared for card in each.cards]
        self._now = self.timeline.asks_at = self._landed(cards)
        self._read(self._opening._replace(moment=Moment.ASKING, compared=compared))
        self._now += _AFTER_AN_ANSWER

    def _settle(self, seconds: float) -> None:
        """Slide whatever is not yet where the step leaves it."""
        for card, spot in self._ending.start.items():
            if not spot.stacked and spot != self._lying[card] and card not in self._new_cards:
                self._move(card, spot, seconds, Route.SLIDE)

    def _strike(self) -> None:
        """Move the winning card, or those that tie, up to the moment of the blow."""
        for card, spot in self._ending.start.items():
            if spot.stance is not Stance.LEVEL:
                self._move(card, spot, self._tempo.strike, Route.STRIKE)
        self._now += self._tempo.strike * IMPACT

    def _declare_war(self, tied: Tied) -> None:
        tempo, size = self._tempo, min(tied.depth, _BIGGEST_WAR)
        tie = self._before_the_pick._replace(
            moment=Moment.TIED,
            ranks=(tied.rank, tied.rank),
            depth=self._before.depth,
            marked=readout.best_cards(self.shown_step.taken),
            compared=self.shown_step.taken.compared,
        )
        if self._after.chooser is not None:
            # With no card to lay face down they make way at once, but they clash first.
            for card in tie.marked:
                leaning = self._lying[card]._replace(stance=Stance.TIED)
                self._move(card, leaning, tempo.strike, Route.STRIKE)
        self._strike()
        self._sound("clash")
        self._read(tie)
        self._now += tempo.tie
        self._settle(tempo.slide)
        self._sound(f"war-{size}")
        banner = Banner(tied.depth, tempo.banner * (0.8 + 0.2 * size))
        self._set_off(banner)
        self._read(self._before_the_pick)
        self._now += banner.seconds
        if self._after.chooser is not None:
            self._bring_up_new_cards()

    def _judge(self) -> None:
        tempo, final, shown_step = self._tempo, self._final, self.shown_step
        over = self._now + tempo.hold
        if final.marked:
            self._strike()
            self._sound("strike", seats=final.fighters)
        if final.winner is not None and final.winner in shown_step.people:
            self._sound(f"win-run-{min(shown_step.run, _TOP_NOTE)}", seats=[final.winner])
        elif final.winner is not None:
            self._sound("give", seats=[final.winner])
        judged, won = self._now, spoils(shown_step.taken)
        if won and shown_step.show_spoils:
            self._show_spoils(won)
        self._read(final)
        if final.callout is not None:
            self._sound("callout", tempo.strike / 2, [final.callout.seat])
            over += tempo.spoils / 2
        wait, flight, roll = tempo.chip, tempo.flight, 0.0
        if won:
            self._now += tempo.spoils * (1 if shown_step.show_spoils else 0.7)
            wait, roll = self._now - judged, self._stream([*won, *self._before.middle])
            flight = tempo.pour
            self.timeline.read_by = self._now + roll + flight
            over = self.timeline.read_by + tempo.linger
        for share in self._events:
            if isinstance(share, Collected):
                chip = Chip(share.seat, len(share.cards), wait, flight, roll, tempo.linger)
                self._set_off(chip, judged - self._now)
        for seat, piled in enumerate(self._after.side_piles if final.won else ()):
            if left_in_hand := final.won[seat] - piled:
                chip = Chip(seat, left_in_hand, tempo.chip, tempo.flight, linger=tempo.linger)
                self._set_off(chip, over - self._now)
        self._now = max(self._now, over)

    def _show_spoils(self, won: Spots) -> None:
        tempo = self._tempo
        # The chance to win counts these as seen, and a callout may name one: both must wait.
        self._read(self._final._replace(steps=self._opening.steps, callout=None))
        self._now += tempo.spoils / 2
        # All at once: a ripple of backs and faces would flash.
        for card, spot in won.items():
            self._move(card, spot, tempo.slide, Route.SLIDE)
        self._sound("flip")
        self._now = self._landed(won)

    def _stream(self, cards: list[Card]) -> float:
        """Send a war's spoils to the winner. Returns the seconds from the first to the last."""
        home = self._ending.start[cards[0]]
        seconds = self._tempo.stream * min(1, 0.3 + len(cards) / 16)
        self._sound("stream", seats=[home.seat])
        order = sorted(cards, key=lambda card: (self._lying[card].seat, -self._lying[card].slot))
        for index, card in enumerate(order):
            delay = seconds * index / len(cards)
            self._move(card, home, self._tempo.pour, Route.STREAM, delay)
        return seconds
