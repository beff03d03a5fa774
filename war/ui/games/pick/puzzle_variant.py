"""What a puzzle adds to picking cards: the opponent's plans, hints, trying again and the star."""

from dataclasses import dataclass

from war.core.machine import step
from war.core.readout import Moment, Readout
from war.core.seating import SKILLS
from war.core.solver import can_win
from war.core.state import Seat
from war.ui.actions import Action, Command, Decision, Keymap
from war.ui.games.pick.foresight import Foresight
from war.ui.games.pick.picking import PickingVariant
from war.ui.games.pick.puzzles import StartPuzzle, puzzle_of, star_of, start_puzzle
from war.ui.motion.layout import Layout
from war.ui.play.medals import awards, shelf_of
from war.ui.scenes.scene import Scene
from war.ui.table.pacing import Pacer
from war.ui.widgets.blocks import Block, Row
from war.ui.widgets.buttons import Button, Style
from war.ui.widgets.canvas import Canvas
from war.words import picking, turns
from war.words import puzzles as words
from war.words.speech import key_does, sentences
from war.words.table import Caption

_ROOM_FOR_LABELS = 600


@dataclass(frozen=True)
class AskForHint(Decision):
    pass


class PuzzleVariant(PickingVariant):
    def __init__(self, table: Scene, pacer: Pacer) -> None:
        super().__init__(table, pacer)
        self._puzzle = puzzle_of(self.game.plan)
        self._player, self._opponent = self.game.seating.players
        if self._puzzle.name in table.store.puzzles(self._player.id).before_gold:
            self.game.aid(Seat.PLAYER)
        self._aided = Seat.PLAYER in self.game.saved.aided
        self._ended = self.game.over
        self._foresight = Foresight.of(self.game.history.state, self._opponent)
        self._hint_wanted = False
        self._tried = 0
        """How many cards the hint has found no win for. It tries one a frame, to hold up none."""
        self._lost = False
        """Whether a hint has said so."""

    @property
    def keymap(self) -> Keymap:
        """Nothing plays a puzzle by itself, so Space is as Enter. The rest pass the child lock."""
        return {"space": Command.CONFIRM, "h": AskForHint(), "t": StartPuzzle(self._puzzle)}

    @property
    def caption(self) -> Caption | None:
        readout = self.pacer.playback.readout
        if self.deciding is None:
            return super().caption
        if self._lost:
            return Caption(words.cannot_be_won(), words.start_over())
        if readout.depth:
            return super().caption
        headline = turns.whose_turn(self.game.seating, Seat.PLAYER)
        if self.advice is not None:
            headline = words.try_this_card()
        elif not readout.steps:
            headline = words.idea(self._puzzle.level)
        if readout.steps and self._foresight.war_in_reach:
            return Caption(headline, words.marked_go_down())
        return Caption(headline, words.habit(self._opponent))

    def do(self, action: Action) -> bool:
        match action:
            case StartPuzzle(puzzle):
                start_puzzle(self.table, puzzle, self._player)
            case AskForHint():
                self._hint_wanted, self._tried = True, 0
            case _:
                return super().do(action)
        return True

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        game, store = self.game, self.table.store
        if self._foresight.state is not game.history.state:
            self._foresight, self._tried = Foresight.of(game.history.state, self._opponent), 0
        if self._hint_wanted and self.deciding is not None:
            self._look_for_hint()
            moving = True
        if Seat.PLAYER in game.saved.aided and not self._aided:
            self._note_help()  # A card was picked for them, in a skip.
        if game.over and not self._ended:
            self._ended = True
            if star := star_of(game):
                before = shelf_of(store, self._player).medals
                store.note_puzzle(self._player.id, self._puzzle.name, star)
                game.awards += awards(Seat.PLAYER, before, shelf_of(store, self._player).medals)
        return moving

    def _note_help(self) -> None:
        self.table.store.note_puzzle(self._player.id, self._puzzle.name, helped=True)
        self.game.aid(Seat.PLAYER)
        self._aided = True

    def _look_for_hint(self) -> None:
        state = self.game.history.state
        cards = len(state.open_cards(Seat.PLAYER))
        if not self._tried and cards > 1:
            self._note_help()
        if can_win(step(state, self._tried)[0], SKILLS[self._opponent]):
            self.point_at(self._tried)
            said = picking.try_key(self._tried)
        elif (tried := self._tried + 1) < cards:
            self._tried = tried
            return
        else:
            self._lost = True
            said = sentences(words.cannot_be_won(), key_does("t", words.try_again()))
        self._hint_wanted = False
        self.table.sounds.play("help")
        self.table.speech.say(said)

    def buttons(self, canvas: Canvas) -> Block:
        shown = None if canvas.bounds.w >= _ROOM_FOR_LABELS else ""
        again, style = StartPuzzle(self._puzzle), Style.CHOSEN if self._lost else Style.PLAIN
        return Row(
            Button("hint", words.hint(), AskForHint(), "h", "hand", shown=shown),
            Button("again", words.try_again(), again, "t", "replay", style=style, shown=shown),
            gap=5,
        )

    def _foreseen(self, readout: Readout) -> bool:
        """Whether the cards in view are those of the game as it stands."""
        standing = readout.moment in (Moment.CHOOSING, Moment.FACE_DOWN_NEXT)
        return standing and self.pacer.waiting and self._foresight.state is self.game.history.state

    def draw(self, canvas: Canvas, layout: Layout) -> None:
        super().draw(canvas, layout)
        if self._foreseen(readout := self.pacer.playback.readout):
            self._foresight.draw(canvas, layout, readout, self.lit)

    def introduce(self, standing: list[str], news: list[str], keys: list[str]) -> list[str]:
        puzzle, habit = self._puzzle, words.habit(self._opponent)
        about = [words.name(puzzle.name), words.lesson(puzzle.level), habit]
        return [*about, words.how_to_solve(), *standing, *news]

    def say(self, readout: Readout, usual: list[str]) -> list[str]:
        """No way to win ends level, so that is never mentioned."""
        level = turns.near_the_end(readout.in_hand[Seat.PLAYER]) if readout.in_hand else ""
        said = [line for line in usual if line != level]
        return [*said, *self._foresight.aloud()] if self._foreseen(readout) else said
