"""All that the rest of the game asks of saved data."""

from collections.abc import Callable, Sequence
from contextlib import closing, nullcontext, suppress
from functools import cached_property, partial
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, NamedTuple

from war.core.errors import printable
from war.core.rules import Rules
from war.core.seating import MOST_PLAYERS, Player, Seating
from war.storage import (
    answer_upkeep,
    files,
    games,
    household,
    matches,
    plans,
    puzzles,
    records,
    rescue,
    results,
    settings,
)
from war.storage.faults import ERRORS
from war.storage.games import SavedGame, snapshot
from war.storage.job_runner import JobRunner, Waiting
from war.storage.paths import STORE_NAME, data_dir
from war.storage.plans import Plan
from war.storage.puzzles import PuzzleRecord, Star
from war.storage.records import Records
from war.storage.settings import Settings
from war.storage.values import clean_name, new_id, now, read_level, read_minutes, seating_text
from war.words import saving

if TYPE_CHECKING:
    from war.core.history import History
    from war.storage.classwork import Classwork

_LATEST = 10
"""The games among which the next of a match is, whatever other windows have saved meanwhile."""


def peek_settings() -> Settings:
    """The settings, as far as they can be read at once, before the store is open."""
    for with_log in (True, False):
        with (
            suppress(*ERRORS),
            closing(files.open_to_read(data_dir() / STORE_NAME, with_log)) as db,
        ):
            files.allow_short_file(db)
            return Settings(**settings.load(db)[0])
    return Settings()


class Unsaved(NamedTuple):
    """What would be lost if the window closed now."""

    games: int
    answers: int
    other: bool
    """Whether players, settings or anything else has changed too."""


def _unseen() -> nullcontext[files.Pulse]:
    return nullcontext(lambda: None)


class Store:
    """The saved data. No storage problem raises: it goes on in memory, with a notice.

    Asking it to keep what cannot exist is the caller's bug, and raises `ValueError`.
    """

    def __init__(self, folder: Path | None = None, waiting: Waiting = _unseen) -> None:
        self._told: set[object] = set()
        self._notices: list[Callable[[], str]] = []
        self._settings = Settings()
        # Not marked in the file, so that they are still there for a release that can read them.
        self._unreadable_games: set[int] = set()
        self._path = (folder or data_dir()) / STORE_NAME
        self._jobs = JobRunner(self._path, self._tell, waiting)

    @property
    def saving(self) -> bool:
        return self._jobs.saving

    @cached_property
    def classwork(self) -> "Classwork":
        from war.storage.classwork import Classwork  # Classic War never needs it.

        return Classwork(self._jobs, self._report_unreadable)

    def take_notices(self) -> list[str]:
        """Sentences for the player, each given once.

        Call it every frame: it also retries what could not be saved, which a paused game needs.
        """
        self._jobs.catch_up()
        notices, self._notices = self._notices, []
        # Worded only now, as the store is open before the language is chosen. A folder's name
        # can hold anything, even bytes that are not text.
        return [printable(notice()) for notice in notices]

    def changed_elsewhere(self) -> bool:
        """Whether another window may have saved something since this was last asked."""
        return self._jobs.changed_elsewhere()

    def unsaved(self) -> Unsaved:
        """What is still not saved, after one more try."""
        self._jobs.try_now()
        subjects = {tuple(str(subject).split()[:2]) for subject in self._jobs.unsaved}
        kinds = [kind for kind, *_which in subjects]
        other = not set(kinds) <= {"game", "answer"}
        return Unsaved(kinds.count("game"), kinds.count("answer"), other)

    def close(self) -> None:
        self._jobs.close()

    def damaged_copies(self) -> list[Path]:
        """The files that rescues have set aside. They still hold what has been removed since."""
        return rescue.damaged_copies(self._path)

    def settings(self) -> Settings:
        found, unreadable = self._jobs.read(settings.load)
        for name in unreadable:
            self._report_unreadable([f"setting {name}"], saving.setting_unreadable, name)
        # On top of the last ones read, so that losing the file does not change the table's look.
        self._settings = self._settings._replace(**found)
        return self._settings

    def has_chosen(self, setting: str) -> bool:
        """Whether it has ever been set, even to its default."""
        return self._jobs.read(lambda db: settings.get(db, setting)) is not None

    def save_settings(self, **changes: object) -> None:
        """Write these settings and no others."""
        texts = {name: settings.as_text(name, value) for name, value in changes.items()}

        def save(db: Connection) -> None:
            for name, text in texts.items():
                settings.put(db, name, text)

        self._jobs.write(save, subject=f"settings {sorted(texts)}")

    def players(self) -> list[Player]:
        """The household in the order added. It is never empty."""
        if not (found := self._jobs.read(household.players)):
            self._jobs.write(household.mend_players)
            found = self._jobs.read(household.players) or [household.FIRST]
        subjects = [f"player {each}" for each in self._jobs.read(household.unreadable_players)]
        self._report_unreadable(subjects, saving.player_unreadable)
        return found

    def add_player(self, portrait: str, colour: int = 0, name: str = "") -> Player:
        player = household.checked(Player(portrait, new_id(), name, colour=colour))
        if len(self.players()) >= MOST_PLAYERS:
            raise ValueError(f"a household has at most {MOST_PLAYERS} players")
        self._jobs.write(partial(household.add_player, player=player))
        return player

    def save_player(self, player: Player) -> None:
        """Write a household player's name and portrait."""
        player = household.checked(player)
        self._jobs.write(
            partial(household.put_player, player=player), subject=f"player {player.id}"
        )

    def remove_player(self, id: int | None) -> None:
        """Remove a player, with their records and progress. Their games stay, with a guest."""
        spare_id = new_id()

        def remove(db: Connection) -> None:
            household.remove_player(db, id, spare_id)
            records.remove_player(db, id)
            answer_upkeep.remove_player(db, id)

        self._jobs.remove(remove)

    def seating(self) -> Seating:
        """Who sits at the next game."""
        players = self.players()
        found = self._jobs.read(partial(household.next_seating, household=players))
        if found is None:
            self._report_unreadable(["setting seating"], saving.setting_unreadable, "seating")
        return found or household.usual_seating(players)

    def save_seating(self, seating: Seating) -> None:
        if not seating.people:
            raise ValueError("the next game needs a person")
        save = partial(settings.put, name="seating", text=seating_text(seating))
        self._jobs.write(save, subject="seating")

    def plan(self, door: str) -> Plan | None:
        return self._jobs.read(partial(plans.load, door=door))

    def save_plan(self, door: str, plan: Plan) -> None:
        save = partial(settings.put, name=f"door {door}", text=plans.as_text(plan))
        self._jobs.write(save, subject=f"door {door}")

    def named_rules(self) -> dict[str, Rules]:
        """The rules that the household has named, in the order kept."""
        found, unreadable = self._jobs.read(household.named_rules)
        subjects = [f"named rules {position}" for position in unreadable]
        self._report_unreadable(subjects, saving.named_rules_unreadable)
        return found

    def keep_rules(self, name: str, rules: Rules) -> None:
        """Keep rules under a name, in the place of any that have it already."""
        name = clean_name(name)
        if not name.strip():
            raise ValueError("rules cannot be kept without a name")
        if not self._jobs.read(partial(household.has_room_for_rules, name=name)):
            raise ValueError(f"at most {household.MOST_NAMED_RULES} rules can be named")
        self._jobs.write(partial(household.keep_rules, name=name, rules=rules))

    def forget_rules(self, name: str) -> None:
        self._jobs.write(partial(household.forget_rules, name=clean_name(name)))

    def begin(self, plan: Plan) -> SavedGame:
        """Save a new game. The plan has its deal number or hands."""
        from war.core.history import History  # The title screen does not wait for the machine.

        setup, seating = plan.setup, plan.seating
        seating_text(seating)  # Refused now, or it would raise from the backlog.
        history = History(setup)
        game = snapshot(new_id(), seating, history, level=read_level(plan.level, setup.rules))
        game = game._replace(minutes=read_minutes(plan.minutes), match=plan.match)
        game = self._jobs.read(partial(games.with_known_deal, game=game))
        return self.save(game, history)

    def save(
        self,
        game: SavedGame,
        history: "History",
        gave_up: bool = False,
        called: bool = False,
        held: bool = False,
    ) -> SavedGame:
        """Save how far `history` has got, and return the game to pass next time.

        The answer describes `history`, even if another window has saved more of the same game.
        A call made in a war holds until the round ends, without being passed again.
        A game that is `held` stays unfinished, to be resumed, even after its last step.
        """
        if game.finished and history.steps <= game.steps:
            # It has been counted, and looking at it again must not undo its being erased.
            game = game._replace(played_at=now())
            self._jobs.write(partial(games.touch, game=game))
            return game
        called = called or (game.time_called and not game.finished)
        latest = snapshot(game.id, game.seating, history, gave_up, called, game.level)
        game = latest._replace(
            minutes=game.minutes, seconds=game.seconds, aided=game.aided, match=game.match
        )
        if held:
            game = game._replace(finished=False, winner=None, time_called=called)
        offered, following = results.of_game(game, history), matches.next_game(game, history)

        def save(db: Connection) -> SavedGame:
            results.add(db, offered)
            saved = games.merge(db, game)
            if saved.id != game.id:
                answer_upkeep.follow(db, game.id, saved)
            if following is not None:
                known = games.with_known_deal(db, following)
                games.merge(db, known._replace(id=matches.next_id(saved)))
            return saved

        # A step may give way to the next, but an ending has to reach the records.
        subject = f"game {game.id} {'ending' if game.finished else 'step'}"
        return self._jobs.write(save, subject) or game

    def next_in_match(self, game: SavedGame) -> SavedGame | None:
        """The game that was dealt when this one ended, if its match goes on."""
        latest = self._page(0, _LATEST) if game.match is not None else ()
        return next((each for each in latest if each.id == matches.next_id(game)), None)

    def last_played(self) -> SavedGame | None:
        return next(iter(self._page(0, 1)), None)

    def last_finished(self) -> SavedGame | None:
        """The last game that was played to its end: neither given up nor called."""
        return next(iter(self._page(0, 1, ended=True)), None)

    def count(self) -> int:
        """How many games are saved. It includes unreadable ones until a page has met one."""
        return self._jobs.read(partial(games.count, without=self._unreadable_games))

    def games(self, offset: int, limit: int) -> list[SavedGame]:
        """A page of the saved games, the most recently played first."""
        return self._page(offset, limit)

    def delete(self, game_id: int) -> None:
        """Take a game off the list. The records and the players' progress keep it."""

        def delete(db: Connection) -> None:
            games.delete(db, game_id)
            answer_upkeep.delete_game(db, game_id)

        self._jobs.write(delete)

    def set_aside(self, game_id: int) -> None:
        """Hide a game that was read, but cannot be played to its step. Its row stays."""
        self._jobs.write(partial(games.hide, game_id=game_id))
        self._tell(saving.game_set_aside)

    def erase_games(self) -> None:
        """Erase every game, record, score and answer. Players, named rules and settings stay."""

        def erase(db: Connection) -> None:
            games.erase(db)
            records.erase(db)
            answer_upkeep.erase(db)

        self._jobs.remove(erase)

    def records(self, player_id: int | None) -> Records:
        return self._jobs.read(partial(records.load, player_id=player_id))

    def wins_among(self, players: Sequence[Player]) -> dict[Player, int]:
        return self._jobs.read(partial(records.wins_among, players=players))

    def beaten_by_skill(self, player_id: int | None) -> set[Player]:
        return self._jobs.read(partial(records.beaten_by_skill, player_id=player_id))

    def puzzles(self, player_id: int | None) -> PuzzleRecord:
        return self._jobs.read(partial(puzzles.load, player_id=player_id))

    def note_puzzle(
        self, player_id: int | None, puzzle: str, star: Star = Star.NONE, helped: bool = False
    ) -> None:
        """That a player has been offered a puzzle, has solved it, or has had help with it."""
        self._jobs.write(lambda db: puzzles.note(db, player_id, puzzle, star, helped))

    def _page(self, offset: int, limit: int, ended: bool = False) -> list[SavedGame]:
        """A page of games, without those that cannot be read."""
        query = partial(games.page, offset=offset, limit=limit, ended=ended)
        while True:
            found = self._jobs.read(partial(query, without=self._unreadable_games))
            met = {game_id for game_id, game in found.items() if game is None}
            if met <= self._unreadable_games:
                return [game for game in found.values() if game is not None]
            # Where there is one there may be thousands, and a query for each would be slow.
            self._unreadable_games |= met | self._jobs.read(games.unreadable)
            subjects = [f"game {game_id}" for game_id in self._unreadable_games]
            self._report_unreadable(subjects, saving.games_unreadable)

    def _report_unreadable(
        self, subjects: list[str], words: Callable[..., str], *facts: object
    ) -> None:
        """Tell the player that rows are unreadable, once for good and not at every launch."""
        if not subjects:
            return
        if not self._jobs.read(partial(settings.all_reported, subjects=subjects)):
            self._jobs.write(partial(settings.note_reported, subjects=subjects))
            self._tell(words, *facts)

    def _tell(self, words: Callable[..., str], *facts: object) -> None:
        if (words, facts) not in self._told:
            self._told.add((words, facts))
            self._notices.append(partial(words, *facts))
