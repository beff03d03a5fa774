"""Games that have been played: the result, the replay, History and the records."""

from war.core.seating import Seating
from war.core.setup import Setup
from war.core.state import Seat
from war.words import game, numbers
from war.words.catalogue import gettext as _
from war.words.catalogue import ngettext, npgettext, pgettext, phrase, phrase_in
from war.words.numbers import whole
from war.words.table import Caption

game_over = phrase("Game over")
same_deal = phrase("Same deal again")

step_back = phrase("Step back")
step_forward = phrase("Step forward")
play_on = phrase_in("a replay", "Play")
leave_replay = phrase("Leave replay")
war_marks = phrase("Marks are wars: ↑ next, ↓ previous")

history = phrase("History")
no_games = phrase("Games appear here as you play them.")
newer = phrase_in("games", "Newer")
older = phrase_in("games", "Older")
resume = phrase_in("verb", "Resume")
delete = phrase_in("button", "Delete")

records = phrase("Records")
records_note = phrase("Each deal counts once. Hand files do not count.")
erase_all = phrase("Erase all…")
wins = phrase_in("records", "Wins")
losses = phrase_in("records", "Losses")
draws = phrase_in("records", "Draws")
streak = phrase("Winning streak")
best_streak = phrase("Best streak")
shortest = phrase("Shortest game")
longest = phrase("Longest game")
biggest_war = phrase("Biggest war")
best_comeback = phrase("Best comeback")


def headline(seating: Seating, winner: Seat | None) -> str:
    if winner is not None and winner == seating.you:
        return _("You win!")
    return game.verdict(seating, winner)


def final_count(seating: Seating, seat: Seat, count: int) -> str:
    return _("{name} · {count}").format(name=game.player_name(seating, seat), count=count)


def rounds_label(count: int) -> str:
    return npgettext("under a large number", "round", "rounds", count)


def wars_label(count: int) -> str:
    return npgettext("under a large number", "war", "wars", count)


def biggest_war_label(count: int) -> str:
    return npgettext("under a large number", "card in biggest war", "cards in biggest war", count)


def turning_point(number: int) -> str:
    return _("Turning point: ahead for good from round {number}").format(number=whole(number))


def the_deal() -> Caption:
    """In a replay, before the first step."""
    return Caption(_("The deal"), _("Press → to step"))


def replay_place(step: int, steps: int) -> str:
    return _("Replay: step {step} of {steps}").format(step=whole(step), steps=whole(steps))


def unfinished(rounds: int, counts: tuple[int, ...]) -> str:
    mine, theirs = counts
    message = ngettext(
        "Unfinished: round {round}, {mine} card to {theirs}",
        "Unfinished: round {round}, {mine} cards to {theirs}",
        mine,
    )
    return message.format(round=whole(rounds), mine=mine, theirs=theirs)


def finished(seating: Seating, winner: Seat | None, gave_up: bool, rounds: int, wars: int) -> str:
    verdict = _("You gave up") if gave_up else game.verdict(seating, winner)
    return _("{verdict}: {rounds}, {wars}").format(
        verdict=verdict, rounds=numbers.rounds(rounds), wars=numbers.wars(wars)
    )


def played(setup: Setup, seconds: float) -> str:
    when = numbers.date_and_time(seconds)
    return _("{game} · {when}").format(game=game.setup_name(setup), when=when)


def in_view(first: int, last: int, total: int) -> str:
    message = pgettext("rows of a list", "{first}–{last} of {total}")
    return message.format(first=whole(first), last=whole(last), total=whole(total))


def comeback(cards: int) -> str:
    return ngettext("from {count} card", "from {count} cards", cards).format(count=cards)
