"""Games that have been played: the result, the replay and the records."""

from war.core.seating import Player, Seating
from war.core.state import State
from war.words import game, numbers
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, npgettext, pgettext, phrase, phrase_in
from war.words.numbers import whole
from war.words.table import Caption

game_over = phrase("Game over")
play_again = phrase("Play again")
title_screen = phrase("Title screen")
again = phrase_in("the one big button for a child: play again", "Again")
same_deal = phrase("Same deal again")

step_back = phrase("Step back")
step_forward = phrase("Step forward")
play_on = phrase_in("a replay", "Play")
leave_replay = phrase("Leave replay")
back_to_game = phrase("Back to the game")
war_marks = phrase("Marks are wars: ↑ next, ↓ previous")
replay_keys = phrase(
    "The left and right arrows step, the up and down arrows go from war to war, and Escape leaves."
)

no_games = phrase("Games appear here as you play them.")
newer = phrase_in("games", "Newer")
older = phrase_in("games", "Older")
resume = phrase_in("verb", "Resume")
delete = phrase_in("button", "Delete")

# Translators: a player's best results and totals.
records = phrase("Records")
records_note = phrase("Each deal counts once. Hand files and number games do not count.")
erase_all = phrase("Erase all…")
biggest_war = phrase("Biggest war")
were_ahead = phrase("You were ahead")
stopped_early = phrase("You stopped the game early, so it does not count as a win.")
no_medal_for_skill = phrase("For the medal, pick every card without help, on a new deal.")


def headline(seating: Seating, winner: int | None) -> str:
    if winner is not None and winner == seating.you:
        return _("You win!")
    if winner is not None and winner in seating.people:
        return _("{name} wins!").format(name=game.player_name(seating, winner))
    return game.verdict(seating, winner)


def why_it_ended(seating: Seating, end: State, gave_up: bool, winner: int | None) -> str:
    if end.outcome is not None:
        return game.explanation(seating, end)
    if gave_up:
        return _("You gave up.")
    if winner is None:
        message = _("Time was called after round {round}, with a tie for the most cards.")
    else:
        message = _("Time was called after round {round}, so the most cards win.")
    return message.format(round=whole(end.rounds))


def records_of(player: Player) -> str:
    return _("Records: {name}").format(name=game.name_of(player))


def replay_heading(rewind: bool, number: int) -> str:
    message = _("Rewind: round {number}") if rewind else _("Replay: round {number}")
    return message.format(number=whole(number))


def rounds_label(count: int) -> str:
    return npgettext("under a large number", "round", "rounds", count)


def wars_label(count: int) -> str:
    return npgettext("under a large number", "war", "wars", count)


def biggest_war_label(count: int) -> str:
    return npgettext("under a large number", "card in biggest war", "cards in biggest war", count)


def turning_point(number: int) -> str:
    return _("Turning point: ahead for good from round {number}").format(number=whole(number))


def the_deal() -> Caption:
    """The caption of a replay before its first step."""
    # Translators: the cards as they were dealt. The arrow is a key, and is never mirrored.
    return Caption(_("The deal"), _("Press → to step"))


def replay_place(step: int, steps: int) -> str:
    return _("Step {step} of {steps}").format(step=whole(step), steps=whole(steps))


def unfinished(rounds: int, counts: tuple[int, ...]) -> str:
    if not counts:
        return _("Unfinished: round {round}").format(round=whole(rounds))
    if len(counts) > 2:
        message = _("Unfinished: round {round}, cards {counts}")
        return message.format(round=whole(rounds), counts="–".join(map(str, counts)))
    first, second = counts
    message = ngettext(
        "Unfinished: round {round}, {first} card to {second}",
        "Unfinished: round {round}, {first} cards to {second}",
        first,
    )
    return message.format(round=whole(rounds), first=first, second=second)


def stopped(rounds: int) -> str:
    return _("Stopped early: round {round}").format(round=whole(rounds))


def finished(seating: Seating, winner: int | None, gave_up: bool, rounds: int, wars: int) -> str:
    verdict = _("You gave up") if gave_up else game.verdict(seating, winner)
    # The list holds the whole household's games, so "you" gives way to a name.
    if seating.you is not None and (name := seating.players[seating.you].name.strip()):
        if gave_up:
            verdict = _("{name} gave up").format(name=name)
        elif winner == seating.you:
            verdict = _("{name} wins").format(name=name)
    # Translators: as in "You win: 38 rounds, 7 wars".
    return _("{verdict}: {rounds}, {wars}").format(
        verdict=verdict, rounds=numbers.rounds(rounds), wars=numbers.wars(wars)
    )


def tally(wins: int, losses: int, draws: int) -> str:
    message = (
        _("Won {wins}, lost {losses}, drawn {draws}") if draws else _("Won {wins}, lost {losses}")
    )
    return message.format(wins=whole(wins), losses=whole(losses), draws=whole(draws))


def in_view(first: int, last: int, total: int) -> str:
    message = pgettext("rows of a list", "{first}–{last} of {total}")
    return message.format(first=whole(first), last=whole(last), total=whole(total))


def in_view_aloud(first: int, last: int, total: int) -> str:
    message = _("Games {first} to {last} of {total}.")
    return message.format(first=whole(first), last=whole(last), total=whole(total))
