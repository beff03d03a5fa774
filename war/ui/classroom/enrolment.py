"""From the names on a list to players: who is new, what each goes by, and their faces."""

from collections.abc import Collection, Mapping, Sequence
from itertools import count, takewhile
from operator import eq
from typing import NamedTuple

from war.core.seating import COLOURS, MOST_PLAYERS, PORTRAITS, Player
from war.storage import Store, clean_name
from war.storage.pupils import Listed
from war.storage.values import MAX_NAME, new_id
from war.ui.render.text import clusters


class Enrolment(NamedTuple):
    """What adding a list would do. A row that is in neither `new` nor `known` has no room."""

    new: dict[int, Player]
    """By row."""
    known: dict[int, Player]
    """By row, those who are here already."""
    changes: dict[Player, Listed]
    """All that is to be saved: the new pupils, and any who join the class or gain an initial."""
    unused: Player | None
    """The player that a new store comes with, if their place is needed."""

    def save(self, store: Store) -> None:
        changes = dict(self.changes)
        if self.unused is not None:
            # The household is never empty, so the last pupil takes over that player's row.
            last = [*self.new.values()][-1]
            changes[last._replace(id=self.unused.id)] = changes.pop(last)
            store.save_player(last._replace(id=self.unused.id))
        store.classwork.enrol(changes)


def enrolment(names: Mapping[int, Listed], store: Store) -> Enrolment:
    """A list that is added again adds nobody twice, but two rows of one name are two pupils."""
    players, pupils = store.players(), store.classwork.pupils()
    listed = {each: pupils[each.id] for each in players if each.id in pupils}
    known = _matched(names, {each: _whole(listed[each], each) for each in listed})
    rest = {row: name for row, name in names.items() if row not in known}
    # One list of a class may have family names, and another not.
    unmatched = {each: name for each, name in listed.items() if each not in known.values()}
    known |= _if_most(_matched_by_given_name(rest, unmatched), rest)
    rest = {row: name for row, name in rest.items() if row not in known}
    # An earlier release kept no pupils.
    others = {each: _whole(Listed(), each) for each in players if each not in listed}
    joining = _if_most(_matched(rest, others, cut=True), rest)
    changes = {player: names[row] for row, player in joining.items()}
    rows = [row for row in rest if row not in joining]
    spare = len(players) == 1 and not (listed or players[0].name.strip() or store.count())
    unused = players.pop() if spare and len(rows) >= MOST_PLAYERS else None
    # From the last face back, so that a laptop's other players change nobody's.
    taken = {each.face for each in players}
    faces = [(name, colour) for colour in range(COLOURS) for name in PORTRAITS]
    free = [face for face in reversed(faces) if face not in taken][: MOST_PLAYERS - len(players)]
    new = {
        row: Player(portrait, new_id(), colour=colour)
        for row, (portrait, colour) in zip(rows, free, strict=False)
    }
    arriving = {names[row].given.casefold() for row in new}
    renamed = {
        each: name
        for each, name in listed.items()
        if name.given.casefold() in arriving and _unedited(each.name, name)
    }
    naming = renamed | {player: names[row] for row, player in new.items()}
    kept = [each.name for each in players if each not in renamed]
    called = dict(zip(naming, short_names([*naming.values()], kept), strict=True))
    changes |= {player._replace(name=called[player]): name for player, name in naming.items()}
    new = {row: player._replace(name=called[player]) for row, player in new.items()}
    return Enrolment(new, known | joining, changes, unused)


def _whole(name: Listed, player: Player) -> str:
    return (" ".join(name) if name.given else player.name).strip().casefold()


def _matched(
    names: Mapping[int, Listed], wholes: dict[Player, str], cut: bool = False
) -> dict[int, Player]:
    """Each player goes to one row at most. With `cut`, names are as an earlier release had them."""
    found, left = {}, dict(wholes)
    for row, name in names.items():
        forms = [" ".join(name)]
        if cut:
            forms = [*map(clean_name, (*forms, " ".join(name[::-1]), ", ".join(name[::-1])))]
        wanted = {each.strip().casefold() for each in forms}
        if player := next((each for each in left if left[each] in wanted), None):
            found[row] = player
            del left[player]
    return found


def _matched_by_given_name(
    names: Mapping[int, Listed], pupils: dict[Player, Listed]
) -> dict[int, Player]:
    """Only where the row or the pupil has no family name to tell them apart by."""
    found, left = {}, dict(pupils)
    for row, (given, family) in names.items():
        for player, own in left.items():
            if own.given.casefold() == given.casefold() and not (own.family and family):
                found[row] = player
                del left[player]
                break
    return found


def _if_most(matched: dict[int, Player], rows: Collection[int]) -> dict[int, Player]:
    """A namesake or two is another child. Only most of a list is the same class again."""
    return matched if len(matched) >= 2 and 2 * len(matched) > len(rows) else {}


def _unedited(shown: str, name: Listed) -> bool:
    return shown.startswith(name.given) and " ".join(name).startswith(shown)


def short_names(names: Sequence[Listed], taken: Collection[str] = ()) -> list[str]:
    """Given names, with as much of the family name as tells them apart, or else with a number.

    >>> short_names([Listed("Emma", "Bell"), Listed("Emma", "Brown"), Listed("Emma", "King")])
    ['Emma Be', 'Emma Br', 'Emma K']
    """
    before = {each.strip().casefold() for each in taken}
    used, found = set(before), []
    for given, family in names:
        namesakes = [each.family for each in names if each.given.casefold() == given.casefold()]
        letters, own = 0, clusters(family.casefold())
        if len(namesakes) > 1 or given.casefold() in before:
            rivals = {each.casefold() for each in namesakes} - {family.casefold()}
            shared = (sum(takewhile(bool, map(eq, own, clusters(each)))) for each in rivals)
            letters = max(shared, default=0) + 1
        start = f"{given} {''.join(clusters(family)[:letters])}"
        tries = (_fitted(start, "" if number == 1 else f" {number}") for number in count(1))
        found.append(next(each for each in tries if each.casefold() not in used))
        used.add(found[-1].casefold())
    return found


def _fitted(name: str, ending: str) -> str:
    """Its longest words are shortened, so that each is still there."""
    parts = [clusters(word) for word in name.split()]
    while len(text := " ".join("".join(word) for word in parts if word) + ending) > MAX_NAME:
        max(parts, key=len).pop()
    return clean_name(text)
