"""Choreography: the events of one step in, a timeline out.

Every timeline ends with each card on its spot in the next state, and no readout tells a result
before the cards that decide it have turned.
"""

from typing import NamedTuple

from war.core.cards import Card
from war.core.events import Collected, Dealt, Played, Tied, Won
from war.core.history import Transition, round_of
from war.core.readout import Moment, Readout, at_rest
from war.core.state import SEATS, Phase, State
from war.ui.motion.spots import Spot, Zone, next_slot, spots
from war.ui.motion.timeline import Move, Route, Timeline


class Tempo(NamedTuple):
    """Seconds for each part of a step."""

    deal: float = 1.5
    throw: float = 0.42
    hold: float = 0.46
    sweep: float = 0.32
    slide: float = 0.3
    flip: float = 0.3
    banner: float = 0.9
    breath: float = 0.45
    """Before the last flip of a war; longer for each further war."""
    pause: float = 0.15
    """After a face-down card, and twice that after a tie."""
    spoils: float = 1.0

    def still(self) -> "Tempo":
        """No travel: cards appear in their places, and stay for the time saved."""
        return self._replace(
            deal=0,
            throw=0,
            hold=self.throw + self.hold + self.sweep,
            sweep=0,
            slide=0,
            flip=0,
            pause=self.throw + self.pause,
        )


AUTO = Tempo()
BY_HAND = Tempo(hold=1.1)
GLANCE = Tempo(
    deal=0, throw=0, hold=0.4, sweep=0, slide=0, flip=0, banner=0, breath=0, pause=0, spoils=0
)
"""One unmoving look at the cards of a step."""


def standing(state: State, readout: Readout) -> Timeline:
    """A timeline in which nothing happens."""
    return Timeline(spots(state), readout)


def dealing(taken: Transition, tempo: Tempo) -> Timeline:
    timeline = Timeline(spots(taken.before), Readout())
    timeline.glide = tempo.slide
    dealt = [event for event in taken.events if isinstance(event, Dealt)]
    counts = [0] * len(SEATS)
    for index, event in enumerate(dealt):
        start = timeline.glide + tempo.deal * index / len(dealt)
        end = timeline.duration = start + tempo.slide
        origin = Spot(Zone.DECK, slot=len(dealt) - index - 1)
        target = Spot(Zone.PILE, event.seat, counts[event.seat])
        timeline.moves.append(Move(event.card, origin, target, start, end, Route.THROW))
        counts[event.seat] += 1
        timeline.readouts.append((end, Readout(counts=tuple(counts))))
        timeline.sounds.append((end, "deal"))
    timeline.readouts.append((timeline.duration, at_rest(taken.after, 0, None)))
    return timeline


def stepping(taken: Transition, steps: int, tempo: Tempo, show_spoils: bool) -> Timeline:
    """The timeline of step number `steps`, in a round or a war."""
    return _Step(taken, steps, tempo).write(show_spoils)


class _Step:
    """Writes a timeline from start to end, keeping track of the time and of where cards lie."""

    def __init__(self, taken: Transition, steps: int, tempo: Tempo) -> None:
        self.before, self.after, self.events = taken
        self.tempo = tempo
        last = None if self.after.phase is Phase.WAR else round_of(taken, steps)
        self.final = at_rest(self.after, steps, last)
        self.opening = at_rest(self.before, steps - 1, None)
        if not self.before.depth:
            self.opening = self.opening._replace(moment=Moment.TURNING, round=self.after.rounds)
        self.timeline = Timeline(spots(self.before), self.opening)
        self.lying = {card: at for card, at in self.timeline.start.items() if not at.stacked}
        self.now = 0.0

    def write(self, show_spoils: bool) -> Timeline:
        self._lay([event for event in self.events if isinstance(event, Played)])
        won = next((event for event in self.events if isinstance(event, Won)), None)
        tied = next((event for event in self.events if isinstance(event, Tied)), None)
        if self.after.phase is not Phase.WAR:
            self._judge(won, show_spoils)
            self._sweep([event for event in self.events if isinstance(event, Collected)])
        elif tied is not None:
            self._declare_war(tied)
        else:
            self._read(self.final)
            self.timeline.peak = self.now
            self.now += self.tempo.pause
        self.timeline.duration = self.now
        return self.timeline

    def _move(
        self, card: Card, target: Spot, seconds: float, route: Route, delay: float = 0
    ) -> None:
        start = self.now + delay
        self.timeline.moves.append(
            Move(card, self.lying[card], target, start, start + seconds, route)
        )
        self.lying[card] = target

    def _read(self, readout: Readout) -> None:
        self.timeline.readouts.append((self.now, readout))

    def _sound(self, name: str, delay: float = 0) -> None:
        self.timeline.sounds.append((self.now + delay, name))

    def _lay(self, played: list[Played]) -> None:
        if not played:
            return
        tempo, depth = self.tempo, self.before.depth
        seconds = tempo.throw * (0.8 if depth else 1)
        for event in played:
            target = self._row_spot(event) if depth else Spot(Zone.DUEL, event.seat, face_up=True)
            height = len(self.before.piles[event.seat]) - 1
            self.lying[event.card] = Spot(Zone.PILE, event.seat, height)
            self._move(event.card, target, seconds, Route.THROW)
        self._sound("deal" if depth else "flip", seconds * 0.5)
        self.now += seconds
        if depth and played[0].face_up:
            self._hold_breath([event.card for event in played])

    def _row_spot(self, event: Played) -> Spot:
        last = self.lying[self.before.table[event.seat][-1].card]
        return last._replace(slot=next_slot(last.slot, event.face_up, last.per_war), face_up=False)

    def _hold_breath(self, cards: list[Card]) -> None:
        breath = self.tempo.breath * (0.5 + 0.5 * min(self.before.depth, 3))
        self._read(self.opening._replace(moment=Moment.BREATH, stake=len(self.lying)))
        for card in cards:
            self._move(card, self.lying[card], breath if self.tempo.flip else 0, Route.HOVER)
        self.now += breath
        self._turn_up(cards)

    def _turn_up(self, cards: list[Card], spread: float = 0) -> None:
        for index, card in enumerate(cards):
            delay = spread * index / len(cards)
            self._move(card, self.lying[card].turned(True), self.tempo.flip, Route.SLIDE, delay)
        self._sound("flip")
        self.now += self.tempo.flip + spread

    def _declare_war(self, tied: Tied) -> None:
        pair = tuple(row[-1].card for row in self.after.table)
        tie = self.final._replace(
            moment=Moment.TIED, ranks=(tied.rank, tied.rank), depth=self.before.depth
        )
        self._read(tie._replace(marked=pair))
        self.now += 2 * self.tempo.pause
        self._read(tie)
        for card, spot in spots(self.after).items():
            if not spot.stacked:
                self._move(card, spot, self.tempo.slide, Route.SLIDE)
        self._sound(f"war-{min(tied.depth, 3)}")
        self.now += self.tempo.slide / 2
        self._read(self.final._replace(banner=True))
        self.now += self.tempo.banner * (0.8 + 0.2 * min(tied.depth, 3))
        self._read(self.final)
        self.timeline.peak = self.now

    def _judge(self, won: Won | None, show_spoils: bool) -> None:
        verdict = self.final._replace(depth=self.before.depth)
        if won is not None:
            verdict = verdict._replace(marked=(won.card,))
        hidden = [card for card, spot in self.lying.items() if not spot.face_up]
        if show_spoils and hidden:
            # The chance to win counts these cards as seen, so it must wait until they are.
            self._read(verdict._replace(steps=self.opening.steps))
            self.now += self.tempo.spoils / 2
            ripple = self.tempo.flip * min(len(hidden) / 3, 4)
            self._turn_up(sorted(hidden, key=lambda card: self.lying[card].slot), ripple)
        self._read(verdict)
        self.timeline.peak = self.now
        self.now += self.tempo.hold + (self.tempo.spoils / 2 if self.before.depth else 0)
        self._read(verdict._replace(marked=()))

    def _sweep(self, takers: list[Collected]) -> None:
        self._sound("sweep")
        if self.before.depth:
            self._gather()
        for taker in takers:
            for card in taker.cards:
                self._move(card, Spot(Zone.PILE, taker.seat), self.tempo.sweep, Route.SWEEP)
        self.now += self.tempo.sweep
        if self.before.depth:
            self._read(self.final)

    def _gather(self) -> None:
        """Square each fan up under its last card, so that it can be swept away as one."""
        last = {spot.seat: spot for spot in sorted(self.lying.values(), key=lambda at: at.slot)}
        for card, spot in self.lying.items():
            self._move(card, last[spot.seat].turned(spot.face_up), self.tempo.slide, Route.SLIDE)
        self.now += self.tempo.slide
