"""The household's players, and who sits at the next game."""

from war.core.rules import Rules
from war.core.seating import MOST_PLAYERS, Player, Seating, as_today, computer, guest, seated
from war.core.state import SEATS
from war.storage import Store

_BETWEEN_LOOKS = 0.5
"""Seconds, for what another window has changed."""


class Household:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._since_look = 0.0
        self.read()

    def read(self) -> None:
        """Take up what is in the store."""
        self.players = self._store.players()
        self.seating = self._store.seating()
        self.named_rules = self._store.named_rules()

    def update(self, seconds: float) -> bool:
        """Returns whether another window has changed the players, their seats or their rules."""
        self._since_look += seconds
        if self._since_look < _BETWEEN_LOOKS:
            return False
        self._since_look = 0
        if not self._store.changed_elsewhere():
            return False
        before = self.players, self.seating, self.named_rules
        self.read()
        return (self.players, self.seating, self.named_rules) != before

    def find(self, player: Player) -> Player | None:
        """That player with today's name and face; None if they have been removed."""
        return next((each for each in self.players if each.id == player.id), None)

    @property
    def first_seated(self) -> Player:
        """The first of the household at the table, whose page is shown until another is chosen."""
        return next((each for each in self.seating.players if each.id is not None), self.players[0])

    @property
    def full(self) -> bool:
        return len(self.players) >= MOST_PLAYERS

    def add(self, portrait: str | None = None, colour: int = 0, name: str = "") -> Player:
        """Add a player. If another window has just taken the last place, they stay a guest."""
        self.read()
        if portrait is None or any(each.face == (portrait, colour) for each in self.players):
            portrait, colour = guest(self.players).face
        player = Player(portrait) if self.full else self._store.add_player(portrait, colour, name)
        self.read()
        return player

    def joined(self, seating: Seating) -> Seating:
        """The seating with its guests added to the household, while there is room."""
        players = list(seating.players)
        for seat, player in enumerate(players):
            if player.person and player.id is None and not self.full:
                players[seat] = self.add(*player.face)
        return Seating(tuple(players))

    def change(self, player: Player) -> None:
        self._store.save_player(player)
        self.read()

    def remove(self, player: Player) -> None:
        assert player.id is not None
        self._store.remove_player(player.id)
        self.read()

    def seat(self, seating: Seating) -> None:
        """Remember who sits at the next game, and those after it."""
        self._store.save_seating(seating)
        self.read()

    def keep_rules(self, name: str, rules: Rules) -> None:
        self._store.keep_rules(name, rules)
        self.read()

    def forget_rules(self, name: str) -> None:
        self._store.forget_rules(name)
        self.read()

    def current(self, seating: Seating) -> Seating:
        """The seating with today's names and faces. Whoever has been removed is a guest."""
        return as_today(seating, self.players)

    def first_people(self, seats: int, people: int) -> Seating:
        """A seating with so many people, starting with those who last sat at the table."""
        at_table = [player for player in self.seating.players if player.id is not None]
        others = [player for player in self.players if player not in at_table]
        return seated(seats, people, at_table + others)

    def newcomer(self, seating: Seating) -> Player:
        """A person who is not yet seated: one of the household if there is one, or a guest."""
        standing = (player for player in self.players if player not in seating.players)
        return next(standing, guest([*self.players, *seating.players]))


def resized(seating: Seating, seats: int) -> Seating:
    """The seating with so many seats. Computers are added, or taken away before people."""
    players = list(seating.players)
    while len(players) < seats:
        players.append(computer(players))
    while len(players) > seats:
        players.remove(next((each for each in reversed(players) if not each.person), players[-1]))
    return Seating(tuple(players))


def with_person(seating: Seating, person: Player) -> Seating:
    """The seating with `person` in a new seat or, at a full table, in a computer's."""
    players = seating.players
    if len(players) < len(SEATS):
        return Seating((*players, person))
    leaving = next((each for each in players if not each.person), None)
    return seating if leaving is None else swapped(seating, leaving, person)


def swapped(seating: Seating, leaving: Player, coming: Player) -> Seating:
    """The seating with `coming` in place of `leaving`. If both sit, they change places."""
    other = {leaving: coming, coming: leaving}
    return Seating(tuple(other.get(player, player) for player in seating.players))
