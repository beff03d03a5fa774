"""A match: setting one up, its score, and its podium."""

from war.core.match import Match
from war.core.seating import Seating
from war.words import numbers
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, phrase, phrase_in
from war.words.game import player_name, seat_counts

one_game = phrase_in("how long to play", "One game")
next_game = phrase_in("button", "Next game")
# Translators: one more win would win the match. This and "Game {number}" are short headings.
match_point = phrase("Match point!")
drawn = phrase("That game counts for nobody")


def first_to(goal: int) -> str:
    # Translators: a match of several games, which is won by whoever first wins so many.
    return _("First to {count}").format(count=goal)


def how_it_goes(goal: int) -> str:
    message = ngettext(
        "The first to win {count} game wins the match.",
        "The first to win {count} games wins the match.",
        goal,
    )
    return message.format(count=goal)


def game_number(match: Match) -> str:
    return _("Game {number}").format(number=match.games + 1)


def match_point_for(seating: Seating, seats: list[int]) -> str:
    if seats == [seating.you]:
        return _("Match point for you!")
    names = [player_name(seating, seat) for seat in seats]
    return _("Match point: {names}!").format(names=listing(*names)) if names else ""


def games_won(seating: Seating, match: Match) -> str:
    wins = tuple(map(match.wins, range(len(seating.players))))
    # Translators: {counts} is a list such as "Ann 2, Bo 1".
    return _("Games won: {counts}.").format(counts=seat_counts(seating, wins))


def won_by(seating: Seating, seat: int) -> str:
    message = _("You win the match!") if seat == seating.you else _("{name} wins the match!")
    return message.format(name=player_name(seating, seat))


def place(seating: Seating, seat: int, number: int) -> str:
    # Translators: said aloud, of a step of the podium. {number} is 1 to 4.
    return _("Place {number}: {name}.").format(number=number, name=player_name(seating, seat))


def kind_thing(figure: str, count: int) -> str:
    """`figure` is a field of `MatchScore`."""
    if not count:
        return _("Played to the very end")
    # Translators: these stand under a player on the podium. {cards} is such as "8 cards".
    message = {
        "biggest_war": _("Biggest war won: {cards}"),
        "longest_run": _("Longest winning run: {rounds}"),
        "best_game": _("Best game: {cards}"),
    }.get(figure) or _("Won in all: {cards}")
    return message.format(cards=numbers.cards(count), rounds=numbers.rounds(count))
