"""Calls the game aloud, saying each thing once, as the readout comes to it."""

from war.core.callouts import captured
from war.core.cards import Card
from war.core.readout import Moment, Readout, standing
from war.ui.table.variant import Variant
from war.words import commentary as words
from war.words import match as match_words
from war.words import table
from war.words.speech import sentences


class Commentator:
    def __init__(self, variant: Variant, number_cards: bool) -> None:
        self._variant = variant
        self._number_cards = number_cards
        self._speech = variant.table.speech
        self._pacer = pacer = variant.pacer
        self._game = pacer.game
        self._playback = pacer.playback
        self._battle = (0, 0)
        """The round, and the depth of its war, to which `_said` belongs."""
        self._said: set[str] = set()

    def introduction(self, caps: dict[int, str], locked: bool) -> str:
        """How things stand and which keys to press. `caps` are the people's own keys, by seat."""
        readout, seating = self._pacer.playback.readout, self._game.seating
        self._playback, self._said = self._pacer.playback, set()
        if self._pacer.skipping or (self._game.over and not self._game.asking):
            return ""  # Only the last cards and the result are still to come.
        news = self._new(readout, self._lines(readout))
        keys = [words.own_key(seating, seat, cap) for seat, cap in caps.items()]
        keys.append(words.how_to_play_locked() if locked else words.how_to_play())
        return sentences(*self._variant.introduce(self._standing(readout), news, keys))

    def say_counts(self) -> None:
        self._speech.say(sentences(*self._standing(self._pacer.playback.readout)))

    def say_turn(self) -> None:
        """Repeat what is to be decided, for someone whose key did not decide it."""
        readout = self._pacer.playback.readout
        self._speech.say(sentences(*self._lines(readout)))

    def follow(self, speed: str, awaited: list[int]) -> None:
        """Say whatever is new in this frame. `awaited` are the people who have yet to play."""
        pacer, readout, seating = self._pacer, self._pacer.playback.readout, self._game.seating
        if pacer.playback is not self._playback:
            self._playback = pacer.playback
            if not pacer.auto:
                self._speech.hush()
        if speed != "1" and not self._game.over:
            self._say(readout, words.call_wars(readout, seating), interrupt=True)
        elif pacer.under_way:
            self._say(readout, [table.waiting_for(seating, awaited).headline], interrupt=True)
        elif not pacer.skipping or self._game.over:
            self._say(readout, self._lines(readout), interrupt=False)

    def _say(self, readout: Readout, lines: list[str], interrupt: bool) -> None:
        self._speech.say(sentences(*self._new(readout, lines)), interrupt)

    def _new(self, readout: Readout, lines: list[str]) -> list[str]:
        if (readout.round, readout.depth) != self._battle:
            self._battle, self._said = (readout.round, readout.depth), set()
        new = [line for line in lines if line not in self._said]
        self._said.update(new)
        return new

    def _standing(self, readout: Readout) -> list[str]:
        history, seating = self._game.history, self._game.seating
        rules = history.setup.rules
        if readout.moment is Moment.DEALING:
            readout = standing(history.dealt, 0)._replace(round=0, open_cards=())
        said = (
            words.score_piles(readout, seating)
            if readout.won
            else words.counts(history.state_at(readout.steps).scores, seating)
        )
        if readout.depth and readout.winner is None:
            said.append(table.at_stake(readout.stake))
        if rules.wars_to_win is not None:
            said += words.wars_won(readout.wars_won, seating)
        if (match := self._game.saved.match) is not None:
            said.append(match_words.games_won(seating, match))
            said.append(match_words.match_point_for(seating, match.at_match_point))
        return [*said, table.heading(readout, rules.limit) if readout.round else ""]

    def _spoils(self, readout: Readout) -> list[Card]:
        """The cards captured in a war, once they have been turned over."""
        if readout.winner is None or not readout.depth or self._number_cards:
            return []
        taken = self._game.history.taken(readout.steps)
        shown = self._variant.table.settings.show_spoils
        return [] if taken.after.in_round else captured(taken, readout.winner, shown)

    def _lines(self, readout: Readout) -> list[str]:
        rules, seating = self._game.history.setup.rules, self._game.seating
        usual = words.call(readout, rules, seating, self._number_cards, self._spoils(readout))
        return self._variant.say(readout, usual)
