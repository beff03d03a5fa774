"""The stored form of rules, piles, seatings, levels, names, numbers and times.

SQLite lets any column hold anything, so each reader takes any object, and raises `ValueError`
unless it is something that the game could have written.
"""

import os
import time
import unicodedata
from functools import lru_cache

from war.core.cards import JOKER, Card
from war.core.match import FEWEST_WINS, MOST_WINS, Match, MatchScore
from war.core.numbers import check_whole
from war.core.rules import (
    CLASSIC,
    OPTIONS,
    Rules,
    as_options,
    changed_options,
    deck_of,
    with_options,
)
from war.core.seating import COMPUTERS, PORTRAITS, Player, Seating
from war.core.setup import Setup
from war.core.shuffle import check_deal

MAX_NAME = 20
MOST = 2**62
"""Above any real count, and far enough below SQLite's largest integer to add to."""
LATEST = 32_503_680_000
"""The year 3000. Some systems cannot turn a later time into a date."""

MOST_MINUTES = 120
_FIRST_OPTIONS = ("face-down", "pickup", "short", "limit", "ranks")
"""Those of format 1. Never add to them: results are keyed by the text that they begin."""
# Controls, surrogates, and the line and paragraph separators.
_UNWANTED = ("Cc", "Cs", "Zl", "Zp")
# These would turn round the words drawn after the name. Joiners stay: some scripts need them.
_DIRECTION_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_COMPUTERS = {each.portrait: each for each in COMPUTERS}


def now() -> float:
    return min(max(time.time(), 0.0), LATEST)


def new_id() -> int:
    # Random, so that a game or player can be made while the file is out of reach, and added later.
    return int.from_bytes(os.urandom(6), "big")


def clean_name(text: str) -> str:
    r"""`text` made fit to be a name. Spaces stay, as the player may be in the middle of typing.

    >>> clean_name("Zoe\u0308\n ")
    'Zoë '
    """
    kept = "".join(
        char
        for char in text
        if unicodedata.category(char) not in _UNWANTED and char not in _DIRECTION_CONTROLS
    )
    return unicodedata.normalize("NFC", kept)[:MAX_NAME]


def read_count(value: object, most: int = MOST) -> int:
    return check_whole(value, "a count", 0, most)


def read_minutes(value: object) -> float:
    if not (isinstance(value, int | float) and 0 <= value <= MOST_MINUTES):
        raise ValueError("not a number of minutes")
    return value


@lru_cache(maxsize=64)
def rules_text(rules: Rules) -> str:
    """The same text in every release, whatever options it has and in whatever order.

    >>> rules_text(CLASSIC)
    'face-down=3 pickup=winner-first short=last-card limit=1000 ranks=2-A'
    """
    options = as_options(rules)
    newer = sorted(name for name in changed_options(rules) if name not in _FIRST_OPTIONS)
    return " ".join(f"{name}={options[name]}" for name in (*_FIRST_OPTIONS, *newer))


@lru_cache(maxsize=64)
def read_rules(text: object) -> Rules:
    """The rules in a stored text. A newer option that is left out is at its default."""
    options = dict(word.split("=") for word in str(text).split())
    if not set(_FIRST_OPTIONS) <= options.keys() <= OPTIONS.keys():
        raise ValueError("options are missing or unknown")
    return with_options(CLASSIC, options)


def can_read_rules(text: str) -> bool:
    try:
        read_rules(text)
    except ValueError:
        return False
    return True


def read_level(text: object, rules: Rules) -> str | None:
    """None for War, a number game's `Level`, or `kind:detail`, which only that kind reads."""
    if text is None or (isinstance(text, str) and ":" in text):
        return text
    from war.core.number_games import level_for_rules  # Classic War never needs it.

    return level_for_rules(text, rules)


def read_goal(text: str) -> int:
    """The wins that a match needs, or 0 for a single game."""
    return int(text) and check_whole(int(text), "a match", FEWEST_WINS, MOST_WINS)


def match_text(match: Match) -> str:
    """The goal, the games played and the last one's winner, and then each seat's figures.

    >>> match_text(Match(3, 1, 0, (MatchScore(1, 30, 6, 4, 30), MatchScore(0, 22, 0, 3, 22))))
    '3 1 0 / 1 30 6 4 30 / 0 22 0 3 22'
    """
    winner = "-" if match.last_winner is None else int(match.last_winner)
    rows = ((match.goal, match.games, winner), *match.scores)
    return " / ".join(" ".join(map(str, row)) for row in rows)


def read_match(text: object, seats: int) -> Match | None:
    if text is None:
        return None
    (goal, games, winner), *rows = (part.split() for part in str(text).split("/"))
    figures = [[read_count(int(each)) for each in row] for row in rows]
    match = Match(
        check_whole(int(goal), "a match", FEWEST_WINS, MOST_WINS),
        read_count(int(games)),
        None if winner == "-" else read_count(int(winner), seats - 1),
        tuple(MatchScore(*row) for row in figures if len(row) == len(MatchScore._fields)),
    )
    if len(match.scores) != (seats if match.games else 0) or match.winner is not None:
        raise ValueError("not a match that goes on")
    return match


def _card_text(card: Card) -> str:
    # The two jokers print alike, but a game has to come back with each where it was.
    return f"{card}-{card.suit}" if card.rank == JOKER else str(card)


def hands_text(setup: Setup) -> str | None:
    if setup.hands is None:
        return None
    return " / ".join(" ".join(map(_card_text, pile)) for pile in setup.hands)


def read_setup(rules: object, deal: object, hands: object = None) -> Setup:
    if hands is None:
        return Setup(read_rules(rules), check_deal(deal))
    # From the rules' own deck, which says whether an ace is high or low.
    cards = {_card_text(card): card for card in deck_of(read_rules(rules))}
    try:
        piles = tuple(tuple(cards[c] for c in pile.split()) for pile in str(hands).split("/"))
    except KeyError as error:
        raise ValueError(f"{error} is not a card") from None
    if deal is not None:
        raise ValueError("both a deal number and hands")
    setup = Setup(read_rules(rules), hands=piles)
    setup.start()  # Refuses piles that cannot be played.
    return setup


def seating_text(seating: Seating) -> str:
    """A seating that would not read back is the caller's bug: `ValueError`.

    >>> seating_text(Seating((Player("knight", 1, "Zoë"), Player("bard"), COMPUTERS[0])))
    'knight:1 bard robot-1'
    """
    text = " ".join(
        player.portrait if player.id is None else f"{player.portrait}:{player.id}"
        for player in seating.players
    )
    read_seating(text)
    return text


@lru_cache(maxsize=64)
def read_seating(text: object) -> Seating:
    players = tuple(map(_read_player, str(text).split()))
    OPTIONS["seats"].kind.check("seats", len(players))
    ids = [player.id for player in players if player.id is not None]
    if len(set(ids)) < len(ids):
        raise ValueError("a player has two seats")
    return Seating(players)


def _read_player(word: str) -> Player:
    if word in _COMPUTERS:
        return _COMPUTERS[word]
    portrait, colon, number = word.partition(":")
    if portrait not in PORTRAITS:
        raise ValueError(f"{word!r} cannot have a seat")
    return Player(portrait, read_count(int(number)) if colon else None)
