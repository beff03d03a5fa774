"""The table of saved games, and what to keep when two windows both save one."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import TYPE_CHECKING, Any, NamedTuple

from war.core.match import Match
from war.core.seating import Seating, as_today
from war.core.setup import Setup
from war.core.state import SEATS, Seat
from war.storage import household
from war.storage.plans import Plan
from war.storage.values import (
    LATEST,
    MOST,
    hands_text,
    match_text,
    now,
    read_count,
    read_level,
    read_match,
    read_minutes,
    read_seating,
    read_setup,
    rules_text,
    seating_text,
)

if TYPE_CHECKING:
    from war.core.history import History

_MOST_CARDS = 54
_COLUMNS = """id, rules, deal, hands, steps, rounds, wars, counts, status, winner, called, seating,
    level, choices, minutes, seconds, scores, aided, match, played_at, recency"""
# A counter, since clocks go backwards. The bound passes over a damaged value.
_NEXT_RECENCY = f"""(SELECT coalesce(max(recency), 0) + 1 FROM games
    WHERE hidden = 0 AND recency < {MOST})"""


class SavedGame(NamedTuple):
    """`setup`, `steps` and `choices` are the game. The figures list it without replaying it."""

    id: int
    setup: Setup
    steps: int
    rounds: int
    """Rounds begun."""
    wars: int
    counts: tuple[int, ...]
    finished: bool
    winner: int | None
    """A seat. If the game was given up, the other seat with most cards."""
    gave_up: bool
    played_at: float
    """Seconds since the epoch."""
    seating: Seating
    time_called: bool
    """That finished the game, or will once its round is over."""
    level: str | None = None
    """As in `Plan`."""
    choices: tuple[int, ...] = ()
    """One for each step, if its cards are picked."""
    minutes: float = 0
    """To its finish line, or 0 for none."""
    seconds: int = 0
    """How much of that time has been played."""
    scores: tuple[int, ...] = ()
    """As the table shows them. A game with score piles from before format 5 has none."""
    aided: frozenset[int] = frozenset()
    """The seats that have had a card picked for them, or could have known the deal."""
    match: Match | None = None
    """As in `Plan`."""

    @property
    def plan(self) -> Plan:
        return Plan.of(self.setup, self.seating, self.level, self.minutes)._replace(
            match=self.match
        )

    @property
    def cut_short(self) -> bool:
        """Whether somebody called time, with no finish line or before it."""
        return self.time_called and not (self.minutes and self.seconds >= int(60 * self.minutes))


def snapshot(
    game_id: int,
    seating: Seating,
    history: "History",
    gave_up: bool = False,
    called: bool = False,
    level: str | None = None,
) -> SavedGame:
    if gave_up and seating.you is None:
        raise ValueError("only a game with one person can be given up")
    from war.core.endings import ending  # The title screen does not wait for the events.

    state = history.state
    end = ending(state, seating.you if gave_up else None, called)
    return SavedGame(
        id=game_id,
        setup=history.setup,
        steps=history.steps,
        rounds=state.rounds,
        wars=state.wars,
        counts=state.counts,
        finished=end is not None,
        winner=None if end is None else end.winner,
        gave_up=end is not None and end.gave_up,
        played_at=now(),
        seating=seating,
        time_called=called if end is None else end.time_called,
        level=level,
        choices=tuple(history.choices),
        scores=state.scores,
    )


def everyone(seating: Seating) -> frozenset[int]:
    return frozenset(range(len(seating.players)))


def status_of(game: SavedGame, seat: int = Seat.PLAYER) -> str:
    """The stored word for how a game went for `seat`."""
    if not game.finished:
        return "playing"
    if game.gave_up:
        return "gave-up"
    if game.winner is None:
        return "drawn"
    return "won" if game.winner == seat else "lost"


def _decode(row: Iterable[Any]) -> SavedGame | None:
    """None for a game that is damaged, or comes from a later release."""
    game_id, rules, deal, hands, steps, rounds, wars, counts, *rest = row
    status, winner, called, seating, level, choices, minutes, seconds, *rest = rest
    scores, aided, match, played_at, recency = rest
    try:
        read_count(recency)
        setup = read_setup(rules, deal, hands)
        seats = setup.rules.seats
        game = SavedGame(
            id=game_id,
            setup=setup,
            steps=read_count(steps),
            rounds=read_count(rounds),
            wars=read_count(wars),
            counts=_read_cards(counts),
            finished=status != "playing",
            winner=None if winner is None else SEATS[read_count(winner, seats - 1)],
            gave_up=status == "gave-up",
            played_at=played_at,
            seating=read_seating(seating),
            time_called=read_count(called, 1) == 1,
            level=read_level(level, setup.rules),
            choices=tuple(
                read_count(int(digit), setup.rules.choose - 1) for digit in choices or ""
            ),
            minutes=read_minutes(minutes),
            seconds=read_count(seconds),
            match=read_match(match, seats),
            scores=_read_cards(scores or ""),
            aided=frozenset(seat for seat in range(seats) if read_count(aided) >> seat & 1),
        )
        sound = (
            len(game.counts) == len(game.seating.players) == seats
            and len(game.scores) in (0, seats)
            and len(game.choices) == (game.steps if setup.rules.choose > 1 else 0)
            and 0 <= played_at <= LATEST
            and status == status_of(game)
            and (winner is None) == (status in ("playing", "drawn"))
        )
    except (ValueError, TypeError):
        return None
    return game if sound else None


def _read_cards(text: object) -> tuple[int, ...]:
    return tuple(read_count(int(word), _MOST_CARDS) for word in str(text).split())


def put(db: Connection, game: SavedGame) -> None:
    """Write `game` as it is, and make it the game last played."""
    values = (
        game.id,
        rules_text(game.setup.rules),
        game.setup.deal,
        hands_text(game.setup),
        game.steps,
        game.rounds,
        game.wars,
        " ".join(map(str, game.counts)),
        status_of(game),
        game.winner,
        game.time_called,
        seating_text(game.seating),
        game.level and str(game.level),
        "".join(map(str, game.choices)) or None,
        game.minutes,
        game.seconds,
        " ".join(map(str, game.scores)),
        sum(1 << seat for seat in game.aided),
        game.match and match_text(game.match),
        game.played_at,
    )
    db.execute(
        f"""INSERT INTO games ({_COLUMNS}) VALUES ({"?, " * len(values)} {_NEXT_RECENCY})
        ON CONFLICT (id) DO UPDATE SET steps = excluded.steps, rounds = excluded.rounds,
            wars = excluded.wars, counts = excluded.counts, status = excluded.status,
            winner = excluded.winner, called = excluded.called, choices = excluded.choices,
            seconds = excluded.seconds, scores = excluded.scores, aided = aided | excluded.aided,
            played_at = excluded.played_at, recency = excluded.recency""",
        values,
    )
    if game.setup.deal is not None:
        db.execute("INSERT OR IGNORE INTO deals VALUES (?)", (game.setup.deal,))


def merge(db: Connection, game: SavedGame) -> SavedGame:
    """Save `game` without undoing what another window saved. Returns it with the id it got."""
    query = f"SELECT hidden, {_COLUMNS} FROM games WHERE id = ?"
    while (row := db.execute(query, (game.id,)).fetchone()) is not None:
        hidden, *columns = row
        stored = _decode(columns) if hidden == 0 else None
        if stored and _share_a_row(stored, game):
            put(db, _furthest(stored, game))
            return game
        # That row has to stay as it is. Every window that plays on looks next door, so between
        # them they add one row. The other window may have shown cards that this one has not.
        game = game._replace(id=game.id + 1, aided=everyone(game.seating))
    put(db, game)
    return game


def _share_a_row(stored: SavedGame, game: SavedGame) -> bool:
    """Whether `game` can be saved in the row that holds `stored`, with no ending lost."""
    if (stored.setup, stored.level) != (game.setup, game.level):
        return False
    if any(one != other for one, other in zip(stored.choices, game.choices, strict=False)):
        return False
    if stored.gave_up:
        return game.gave_up
    if stored.time_called and game.time_called:
        return stored.rounds == game.rounds
    if stored.time_called:
        return game.finished and not stored.finished
    if game.time_called:
        # Who wins a call depends on its round, so it cannot take over another window's steps.
        return stored.finished or stored.steps <= game.steps
    return True


def _furthest(stored: SavedGame, game: SavedGame) -> SavedGame:
    """What the row that they share should hold."""
    # The same setup and choices always play the same way, so more steps include fewer.
    if stored.steps <= game.steps:
        return game
    if game.gave_up and not stored.finished:
        stored = stored._replace(finished=True, winner=game.winner, gave_up=True, time_called=False)
    return stored._replace(played_at=game.played_at)


def touch(db: Connection, game: SavedGame) -> None:
    """Make `game` the game last played, if it is still there."""
    db.execute(
        f"UPDATE games SET played_at = ?, recency = {_NEXT_RECENCY} WHERE id = ? AND hidden = 0",
        (game.played_at, game.id),
    )


def page(
    db: Connection, offset: int, limit: int, ended: bool, without: set[int]
) -> dict[int, SavedGame | None]:
    """Games by id, the last played first; None for one that cannot be read."""
    where = _listed(without)
    if ended:
        # The statuses are word for word those of the index, or SQLite would not use it.
        where += " AND status IN ('won', 'lost', 'drawn') AND called = 0"
    rows = db.execute(
        f"SELECT rowid, {_COLUMNS} FROM games WHERE {where} ORDER BY recency DESC LIMIT ? OFFSET ?",
        (max(limit, 0), offset),
    )
    found = {game_id: _decode(columns) for game_id, *columns in rows.fetchall()}
    players = household.players(db)
    return {
        game_id: game and game._replace(seating=as_today(game.seating, players))
        for game_id, game in found.items()
    }


def count(db: Connection, without: set[int]) -> int:
    return int(db.execute(f"SELECT count(*) FROM games WHERE {_listed(without)}").fetchone()[0])


def unreadable(db: Connection) -> set[int]:
    rows = db.execute(f"SELECT rowid, {_COLUMNS} FROM games WHERE hidden = 0")
    return {game_id for game_id, *columns in rows if _decode(columns) is None}


def _listed(without: set[int]) -> str:
    # `rowid` is `id`, but stays a number even if the table's definition is damaged.
    return f"hidden = 0 AND rowid NOT IN ({', '.join(map(str, without))})"


def hide(db: Connection, game_id: int) -> None:
    db.execute("UPDATE games SET hidden = 1 WHERE id = ?", (game_id,))


def delete(db: Connection, game_id: int) -> None:
    db.execute("DELETE FROM games WHERE id = ?", (game_id,))


def erase(db: Connection) -> None:
    db.execute("DELETE FROM games")
    db.execute("DELETE FROM deals")


def with_known_deal(db: Connection, game: SavedGame) -> SavedGame:
    """A new game, with everyone aided if its deal has been on the table before, under any rules."""
    known = db.execute("SELECT 1 FROM deals WHERE deal = ?", (game.setup.deal,)).fetchone()
    return game._replace(aided=everyone(game.seating)) if known else game
