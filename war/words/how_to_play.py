"""The Rules screen."""

import math
from typing import NamedTuple

from war.core.rules import Rules, Value, WarCard, deck_of, once_through
from war.words import values
from war.words.catalogue import gettext as _
from war.words.catalogue import paragraph, phrase_in
from war.words.options import option
from war.words.title import goal_once_through

next_page = phrase_in("page", "Next")
previous_page = phrase_in("page", "Previous")


class Topic(NamedTuple):
    heading: str
    text: str


def title(game: str) -> str:
    return _("How to play: {rules}").format(rules=game)


def page_number(page: int, pages: int) -> str:
    return _("Page {page} of {pages}").format(page=page, pages=pages)


def topics(rules: Rules, numbers: bool = False) -> dict[str, Topic]:
    """An option that changes nothing goes unmentioned. With `numbers`, the ace is a 1."""

    def meaning(name: str, matters: bool = True) -> str:
        return option(name, rules).meaning if matters else ""

    limit_matters = not once_through(rules) or (rules.limit or math.inf) < len(deck_of(rules))
    many, (low, high) = rules.seats > 2, rules.ranks
    ranks = (
        _("The cards go from {low} to {high}.").format(low=low, high=high)
        if numbers
        else meaning("ranks"),
        meaning("jokers", bool(rules.jokers)),
        meaning("underdog", rules.underdog),
    )
    turning = _("Each turns up a card, and the higher takes both.")
    ending = _("Whoever takes every card wins the game.")
    middle = ""
    if many:
        turning = _("Each turns up a card, and the highest takes them all.")
        ending = _("Whoever has no cards is out, and the last with cards wins.")
        middle = _("Any cards in the middle go to whoever next takes the table.")
    if once_through(rules):
        ending = paragraph(goal_once_through(), _("If it ends level, the last round decides."))
    if rules.choose > 1:
        turning = paragraph(meaning("choose"), _("The highest takes them all."))
    picked = rules.war_card is WarCard.PICKED
    war = paragraph(
        meaning("face-down"),
        meaning("war-card", picked),
        meaning("fight", many),
        _("The highest takes them all.")
        if picked
        else _("The best new card takes the whole table. Another tie is another war."),
    )
    winning = _("The best card wins")
    if rules.value is not Value.RANK:
        winning, turning, war = values.greatest_wins(), meaning("value"), values.war()
        if rules.face_down:
            first = _("Cards laid face down first: {count}.").format(count=rules.face_down)
            war = paragraph(war, first)
    return {
        "ranks": Topic(
            _("From lowest to highest"),
            paragraph(*ranks, "" if numbers else _("Suits do not matter.")),
        ),
        "round": Topic(winning, paragraph(turning, middle)),
        "war": Topic(_("A tie is a war"), war),
        "short": Topic(_("Short of cards"), meaning("short")),
        "pickup": Topic(_("Keep what you win"), meaning("pickup")),
        "end": Topic(
            _("Win the game"),
            paragraph(
                meaning("wars-to-win", rules.wars_to_win is not None),
                ending,
                meaning("limit", limit_matters),
            ),
        ),
    }
