"""A class: its page, its list of names, and taking turns."""

from collections.abc import Sequence

from war.core.seating import MOST_PLAYERS, Player
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, paragraph, pgettext, phrase, phrase_in
from war.words.dialogs import Prompt, child_lock
from war.words.game import name_of

# Translators: the page on which a parent or a teacher sees every child's level and progress.
the_class = phrase("Class and progress")
paste_names = phrase("Paste names")
take_turns = phrase_in("button: pupils play one after another", "Take turns")
window_title = phrase("War - Who’s next?")
pick_two = phrase("Pick two faces.")
pick_one = phrase("Pick your face.")
# Translators: a button that gives the whole class one level.
move_all = phrase("Move all…")
progress = phrase_in("how a child is getting on", "Progress")
# Translators: before buttons from 2 to 10, each of which limits multiplication to that table.
one_table = phrase("One times table:")
in_class = phrase_in("switch: this player is a pupil", "In the class")
not_in_class = phrase_in("before the names of other players", "Not in the class:")
new_pupil = phrase("New pupil")
has_had_a_turn = phrase("Has had a turn today")
is_stuck = phrase_in("of a child who gets half of the sums wrong", "Stuck")
is_ready = phrase_in("of a child, to a harder level", "Ready to move up")
how_to_begin = phrase(
    "Pick a child to set their level. For a class, paste its list, or drop its CSV or text file "
    "here."
)

no_names = phrase("No list of names was found. Copy the names, or drop a CSV or text file here.")
too_long = phrase("This is far too long for one class. Use a list with only your own pupils.")
too_large = phrase("It is over 1 MB, which is far too large for a class list.")
not_text = phrase("It is not a CSV or text file. Save the list as CSV, or copy its names.")
one_at_a_time = phrase("Drop one list at a time.")
class_list = phrase("Class list")
how_to_mend = phrase("Pick the column of given names. Pick a row to leave it out, or to put it in.")
unlock_to_add = phrase("The child lock is on. Unlock it to add these names.")
# Translators: a heading over the short names that the pupils will have in the game.
goes_by = phrase("Name in the game")
another_column = phrase("Another column")
here_already = phrase_in("of a pupil on a list", "Here already")
left_out = phrase_in("of a row of a list", "Left out")
no_place = phrase_in("for another pupil", "No room")

new_class = phrase_in("button: remove last year’s pupils", "New class")
remove_for_good = phrase("Remove for good")
no_pupils = phrase("Nobody has been added as a pupil. Pick the players to remove.")
will_stay = phrase("These players are not pupils. They stay, unless you pick them.")
pick_all = phrase("Pick all")


def how_to_use(recent: int) -> str:
    return ngettext(
        "Pick a child to set their level. Each count is right first time, in the last {count} "
        "question at that level.",
        "Pick a child to set their level. Each count is right first time, in the last {count} "
        "questions at that level.",
        recent,
    ).format(count=recent)


def some(players: Sequence[Player], most: int = MOST_PLAYERS) -> str:
    return listing(*map(name_of, players[:most]), *["…"][: len(players) > most]) if players else ""


def named(players: Sequence[Player]) -> str:
    return pgettext("full stop", "{text}.").format(text=some(players)) if players else ""


def had_a_turn(count: int, total: int) -> str:
    # Translators: both are numbers of children.
    return _("Had a turn today: {part} of {total}").format(part=count, total=total)


def still_to_play(players: Sequence[Player], most: int = MOST_PLAYERS) -> str:
    return _("Still to play: {names}").format(names=some(players, most)) if players else ""


def stuck(count: int) -> str:
    # Translators: the number of children who get half of their sums wrong.
    return _("Stuck: {count}").format(count=count)


def ready(count: int) -> str:
    # Translators: the number of children who could play a harder level.
    return _("Ready to move up: {count}").format(count=count)


def whole_group(count: int) -> str:
    # Translators: a switch. With it on, all the children at this child's level are moved too.
    return _("All at this level ({count})").format(count=count)


def level_of(players: Sequence[Player]) -> str:
    if len(players) == 1:
        return _("Level: {name}").format(name=name_of(players[0]))
    message = ngettext("Level for {count} child", "Level for {count} children", len(players))
    return message.format(count=len(players))


def another_child(player: Player) -> str:
    return _("{name}: choose another child").format(name=name_of(player))


def not_added(cause: str) -> Prompt:
    return Prompt(_("No names were added"), cause)


def at_the_limit() -> str:
    message = _("War keeps up to {most} players. Remove one to make room for another.")
    return message.format(most=MOST_PLAYERS)


def no_room() -> Prompt:
    return Prompt(_("There is no room for another player"), at_the_limit())


def list_counts(new: int, known: int, passed_over: int, too_many: int) -> str:
    notes = (
        (_("Here already: {count}."), known),
        (_("Rows left out: {count}."), passed_over),
        (_("No room for: {count}."), too_many),
    )
    return paragraph(
        _("New pupils: {count}.").format(count=new),
        *(message.format(count=count) for message, count in notes if count),
        *[at_the_limit()] if too_many else [],
    )


def add(count: int) -> str:
    return ngettext("Add {count} pupil", "Add {count} pupils", count).format(count=count)


def added_as(player: Player) -> str:
    return _("Will be added as {name}").format(name=name_of(player))


def column(number: int) -> str:
    return _("Column {number}").format(number=number)


def for_example(cells: Sequence[str]) -> str:
    # Translators: read aloud, with the first few cells of a column.
    return _("For example: {cells}").format(cells=listing(*cells)) if cells else ""


def will_be_removed(count: int) -> str:
    return ngettext(
        "Remove {count} player, with their answers and games? This cannot be undone, so save the "
        "CSV first if you want a record.",
        "Remove {count} players, with their answers and games? This cannot be undone, so save the "
        "CSV first if you want a record.",
        count,
    ).format(count=count)


def taking_turns() -> Prompt:
    return child_lock(_("Each child picks their own face, and plays a game at their own level."))
