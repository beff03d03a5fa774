"""Cards, players, wars and endings, for the window and the terminal alike."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from war.core.cards import ACE, JOKER, LOW_ACE, RANK_SYMBOLS
from war.core.rules import CLASSIC, Rules, known_as
from war.core.seating import Player, Seating
from war.core.state import Reason, State
from war.words.catalogue import gettext as _
from war.words.catalogue import listing, ngettext, pgettext
from war.words.local_games import local_game
from war.words.numbers import whole


def rank_name(rank: int, numbers: bool = False) -> str:
    """A rank's name, or with `numbers` its figure as the number deck shows it."""
    if numbers:
        return str(rank)
    names = {
        11: pgettext("rank", "Jack"),
        12: pgettext("rank", "Queen"),
        13: pgettext("rank", "King"),
        14: pgettext("rank", "Ace"),
    }
    names |= {LOW_ACE: names[ACE], JOKER: pgettext("rank", "Joker")}
    return names.get(rank, RANK_SYMBOLS[rank])


def _winning_rank(rank: int, numbers: bool) -> str:
    names = {
        11: pgettext("rank, as {high} in '{high} beats {low}'", "Jack"),
        12: pgettext("rank, as {high} in '{high} beats {low}'", "Queen"),
        13: pgettext("rank, as {high} in '{high} beats {low}'", "King"),
        14: pgettext("rank, as {high} in '{high} beats {low}'", "Ace"),
        15: pgettext("rank, as {high} in '{high} beats {low}'", "Joker"),
    }
    figure = pgettext("rank, as {high} in '{high} beats {low}'", "{number}")
    return _inflected(names, rank, numbers, figure)


def _beaten_rank(rank: int, numbers: bool) -> str:
    names = {
        11: pgettext("rank, as {low} in '{high} beats {low}'", "Jack"),
        12: pgettext("rank, as {low} in '{high} beats {low}'", "Queen"),
        13: pgettext("rank, as {low} in '{high} beats {low}'", "King"),
        14: pgettext("rank, as {low} in '{high} beats {low}'", "Ace"),
    }
    figure = pgettext("rank, as {low} in '{high} beats {low}'", "{number}")
    return _inflected(names, rank, numbers, figure)


def bounding_rank(rank: int) -> str:
    names = {
        11: pgettext("rank, in 'from {low} to {high}'", "Jack"),
        12: pgettext("rank, in 'from {low} to {high}'", "Queen"),
        13: pgettext("rank, in 'from {low} to {high}'", "King"),
        14: pgettext("rank, in 'from {low} to {high}'", "Ace"),
        15: pgettext("rank, in 'from {low} to {high}'", "Joker"),
    }
    return _inflected(names, rank, False)


def _inflected(names: dict[int, str], rank: int, numbers: bool, figure: str = "{number}") -> str:
    name = names.get(ACE if rank == LOW_ACE and not numbers else rank)
    return name or figure.format(number=rank)


def character_name(portrait: str) -> str:
    return {
        # Translators: the princess, archer, queen, scholar and duchess are drawn as girls or women.
        "knight": pgettext("portrait", "Knight"),
        "princess": pgettext("portrait", "Princess"),
        "archer": pgettext("portrait", "Archer"),
        "bard": pgettext("portrait", "Bard"),
        "queen": pgettext("portrait", "Queen"),
        "king": pgettext("portrait", "King"),
        "scholar": pgettext("portrait", "Scholar"),
        "captain": pgettext("portrait", "Captain"),
        "duchess": pgettext("portrait", "Duchess"),
        "wizard": pgettext("portrait", "Wizard"),
        "robot-1": pgettext("name of a robot with a clock for a face", "Tock"),
        "robot-2": pgettext("name of a wind-up robot", "Cog"),
        "robot-3": pgettext("name of a robot shaped like a bell", "Chime"),
    }[portrait]


def name_of(player: Player) -> str:
    """A player's name. Whoever has typed none goes by their portrait's."""
    number = f" {player.colour + 1}" if player.colour else ""
    return player.name.strip() or character_name(player.portrait) + number


def player_name(seating: Seating, seat: int) -> str:
    player = seating.players[seat]
    return (
        pgettext("the player, as a name under their portrait", "You")
        if seat == seating.you and not player.name.strip()
        else name_of(player)
    )


def beats(high: int, low: int, numbers: bool = False) -> str:
    # Translators: each has names of its own, which may carry an article or a preposition.
    message = _("{high} beats {low}")
    return message.format(high=_winning_rank(high, numbers), low=_beaten_rank(low, numbers))


def takes(seating: Seating, seat: int, cards: int) -> str:
    if seat == seating.you:
        message = ngettext("You take {count} card", "You take {count} cards", cards)
    else:
        message = ngettext("{name} takes {count} card", "{name} takes {count} cards", cards)
    return message.format(name=player_name(seating, seat), count=cards)


def war_cry(depth: int) -> str:
    cries = {1: _("WAR!"), 2: _("DOUBLE WAR!"), 3: _("TRIPLE WAR!")}
    return cries.get(depth) or _("WAR ×{count}!").format(count=depth)


def preset_name(preset: str | None) -> str:
    names = {
        "classic": pgettext("preset", "Classic"),
        "three-rounds": pgettext("preset", "Three rounds"),
        "traditional": pgettext("preset", "Traditional"),
        "short": pgettext("preset", "Short"),
        "quick": pgettext("preset", "Quick"),
        "pick-a-card": pgettext("preset", "Pick a card"),
        None: _("House rules"),
    }
    return names[preset]


def rules_name(rules: Rules, named: Mapping[str, Rules] = {}) -> str:
    """The name of these rules. `named` are those that the household has named."""
    for_two = replace(rules, seats=CLASSIC.seats)
    known = filter(None, (*named.items(), local_game()))
    own = (name for name, kept in known if kept == for_two)
    return next(own, None) or preset_name(known_as(rules))


def from_a_hand_file(name: str) -> str:
    # Translators: as in "Classic · Hand file", which is a text file with piles of cards in it.
    return _("{rules} · Hand file").format(rules=name)


def with_deal_number(name: str, deal: int) -> str:
    # Translators: as in "Classic · Deal 376". A deal is one numbered shuffle of the deck.
    return _("{rules} · Deal {deal}").format(rules=name, deal=deal)


def verdict(seating: Seating, winner: int | None) -> str:
    if winner is None:
        return pgettext("result", "Draw")
    if winner == seating.you:
        return _("You win")
    return _("{name} wins").format(name=player_name(seating, winner))


def explanation(seating: Seating, end: State) -> str:
    """Why the machine ended the game, as one sentence."""
    assert end.outcome is not None
    reason, winner = end.outcome.reason, end.outcome.winner
    most, second, *_others = sorted(end.scores, reverse=True)
    yours = winner == seating.you
    if reason is Reason.ENDLESS:
        message = _("The cards came back to an earlier order, so this game would never end.")
    elif winner is not None and most == second and reason is not Reason.WARS_WON:
        message = _("It was {most} each, so the last to take a round wins.")
    elif reason is Reason.PLAYED_THROUGH:
        message = _("The cards have run out, at {most} to {second}.")
    elif reason is Reason.ROUND_LIMIT:
        message = _at_the_limit(len(end.seats), winner, yours, most)
    elif winner is None:
        message = _("There were not enough cards to finish the war.")
    elif reason is Reason.WARS_WON:
        most = end.wars_won[winner]
        message = _by_wars(yours, most)
    elif reason is Reason.OUT_IN_WAR and len(end.seats) == 2:
        winner = 1 - winner  # This sentence is about the loser.
        message = _("{name} ran out of cards in a war.")
        if winner == seating.you:
            message = _("You ran out of cards in a war.")
    elif reason is Reason.OUT_IN_WAR:
        message = _("The others ran out of cards in a war.")
    elif yours:
        message = ngettext("You took the {most} card.", "You took all {most} cards.", most)
    else:
        message = ngettext("{name} took the {most} card.", "{name} took all {most} cards.", most)
    name = "" if winner is None else player_name(seating, winner)
    return message.format(name=name, most=most, second=second, round=whole(end.rounds))


def _at_the_limit(seats: int, winner: int | None, yours: bool, most: int) -> str:
    if winner is None and seats == 2:
        return ngettext(
            "Both had {most} card after round {round}, the last.",
            "Both had {most} cards after round {round}, the last.",
            most,
        )
    if winner is None:
        return ngettext(
            "The leaders had {most} card each after round {round}, the last.",
            "The leaders had {most} cards each after round {round}, the last.",
            most,
        )
    if yours:
        return _("You led {most} to {second} after round {round}, the last.")
    return _("{name} led {most} to {second} after round {round}, the last.")


def _by_wars(yours: bool, wars: int) -> str:
    if yours:
        return ngettext(
            "You were first to win {most} war.", "You were first to win {most} wars.", wars
        )
    return ngettext(
        "{name} was first to win {most} war.", "{name} was first to win {most} wars.", wars
    )


def window_title(seating: Seating, number: int, counts: tuple[int, ...]) -> str:
    if seating.you is not None and seating.against_computer:
        message = _("War - Round {number} - You {you}, Computer {computer}")
        return message.format(
            number=number, you=counts[seating.you], computer=counts[1 - seating.you]
        )
    listed = seat_counts(seating, counts)
    return _("War - Round {number} - {counts}").format(number=number, counts=listed)


def seat_counts(seating: Seating, counts: tuple[int, ...]) -> str:
    return named_counts((player_name(seating, seat), count) for seat, count in enumerate(counts))


def named_counts(counts: Iterable[tuple[str, int]]) -> str:
    """As "Knight 3, Archer 1, Bard 0"."""
    each = pgettext("window title", "{name} {count}")
    return listing(*(each.format(name=name, count=count) for name, count in counts))


def final_title(seating: Seating, number: int, counts: tuple[int, ...], winner: int | None) -> str:
    result = verdict(seating, winner)
    if seating.against_computer and winner not in (None, seating.you):
        result = _("Computer wins")
    return _("{title} - {verdict}").format(
        title=window_title(seating, number, counts), verdict=result
    )
