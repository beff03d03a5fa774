"""The puzzles: their levels, what the opponent will do, the hints and the stars."""

from war.core.cards import Card
from war.core.seating import SKILLS, Player
from war.core.skills import Skill
from war.words import game
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, pgettext, phrase, phrase_in

puzzles = phrase("Puzzles")
all_puzzles = phrase("All puzzles")
next_puzzle = phrase("Next puzzle")
try_again = phrase_in("button: start a puzzle again", "Try again")
hint = phrase_in("button, in a puzzle", "Hint")
solved = phrase_in("a puzzle", "Solved!")
not_this_time = phrase_in("a puzzle was lost", "Not this time")
there_is_a_way = phrase("Your cards are weaker, but there is a way to win.")
try_this_card = phrase("Try this card")
marked_go_down = phrase("A war would lay the marked cards face down")
cannot_be_won = phrase("This can no longer be won")
start_over = phrase("Try again from the start")
first_offer = phrase("Try a puzzle first?")
not_now = phrase_in("button: no to a puzzle", "Not now")
how_to_solve = phrase(
    "Press a card’s number to play it. C says everyone’s cards, H is a hint, and T tries again."
)


def name(puzzle: str) -> str:
    # Translators: {number} is such as "3-1", the first puzzle of level 3.
    return _("Puzzle {number}").format(number=puzzle)


def with_idea(puzzle: str, level: int) -> str:
    return pgettext("a puzzle, and its idea", "{puzzle} · {idea}").format(
        puzzle=name(puzzle), idea=idea(level)
    )


def of_player(player: Player) -> str:
    return _("Puzzles: {name}").format(name=game.name_of(player))


def idea(level: int) -> str:
    return (
        # Translators: the names of the six levels of puzzles. Keep them short.
        pgettext("level of puzzles", "Lose cheaply"),
        pgettext("level of puzzles", "Win cheaply"),
        pgettext("level of puzzles", "Start a war"),
        pgettext("level of puzzles", "Let a round go"),
        pgettext("level of puzzles", "Bait Cog"),
        pgettext("level of puzzles", "All together"),
    )[level - 1]


def lesson(level: int) -> str:
    return (
        _("If you can’t win a round, give up your lowest card."),
        _("Win with the lowest card that can."),
        _("Match a card to start a war, and keep a high card to win it."),
        _("Lose a round that you could win, and keep that card for later."),
        _("Play a card that Cog can only beat with a good one."),
        _("Bait Cog, win cheaply, and start a war."),
    )[level - 1]


def habit(computer: Player) -> str:
    """One short line, which is always in view."""
    message = _("{name} wins cheaply, or ties, or plays the lowest card")
    if SKILLS[computer] is Skill.FIRST:
        message = _("{name} always plays the first card")
    return message.format(name=game.name_of(computer))


def would_answer(computer: Player, mine: Card, theirs: Card) -> str:
    # Translators: said aloud. {mine} and {theirs} are numbers on cards.
    return _("If you play {mine}, {name} plays {theirs}.").format(
        name=game.name_of(computer), mine=mine.rank, theirs=theirs.rank
    )


def would_go_down(computer: Player, mine: Card, theirs: Card) -> str:
    # Translators: said aloud. {mine} and {theirs} are numbers on cards.
    return _("A war lays your {mine} face down, and the {theirs} of {name}.").format(
        name=game.name_of(computer), mine=mine.rank, theirs=theirs.rank
    )


def star(kind: int) -> str:
    """0 is none, 1 silver and 2 gold."""
    return (
        pgettext("a puzzle", "Not solved yet"),
        pgettext("a puzzle solved with a hint", "Silver star"),
        pgettext("a puzzle solved with no hint", "Gold star"),
    )[kind]


def tally(solved: int, gold: int, puzzles: int) -> str:
    return _("Solved: {solved} of {all}. Gold: {gold}.").format(
        solved=solved, all=puzzles, gold=gold
    )


def way_to_gold(others: int) -> str:
    if not others:
        return _("For gold, solve it with no hint.")
    return ngettext(
        "For gold, solve {count} other puzzle, and then this one with no hint.",
        "For gold, solve {count} other puzzles, and then this one with no hint.",
        others,
    ).format(count=others)
