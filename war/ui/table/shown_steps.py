"""Any step of a game, made ready to show."""

from itertools import takewhile

from war.core.callouts import callout
from war.core.history import History, Transition, round_of, transition
from war.core.readout import standing
from war.core.seating import Seating
from war.storage import Settings
from war.ui.motion import tempo
from war.ui.motion.choreography import ShownStep, settled
from war.ui.motion.playback import Playback
from war.ui.motion.spots import spots
from war.ui.motion.tempo import Tempo
from war.ui.motion.timeline import Timeline

MAX = "max"
# Pale cards crossing dark felt are a flash, and three a second is the safe limit. So above one
# speed cards only appear in place. Above a lower one, none is swept or strikes, and a war goes no
# faster.
_QUICKEST_TRAVEL = 2
_QUICKEST_CROSSING = 1.2
_RUN = 9
"""A run of wins is followed back for fewer rounds than this."""


def step_to_show(history: History, steps: int, seating: Seating, settings: Settings) -> ShownStep:
    """Step number `steps`, which has been played."""
    earlier = history.taken(steps - 1) if steps > 1 else None
    return _to_show(earlier, history.taken(steps), history, steps, seating, settings)


def next_step_to_show(
    last: Transition | None, choice: int, history: History, seating: Seating, settings: Settings
) -> ShownStep:
    """The step after `last`, if that choice is made. Looking ahead changes nothing."""
    taken = transition(history.state, choice)
    return _to_show(last, taken, history, history.steps + 1, seating, settings)


def _to_show(
    earlier: Transition | None,
    taken: Transition,
    history: History,
    steps: int,
    seating: Seating,
    settings: Settings,
) -> ShownStep:
    called_out, run = None, 1
    if not taken.after.in_round:
        past = history.rounds[: history.rounds_done(steps - 1)]
        done = round_of(taken, steps)
        called_out = callout(taken, done, past, settings.show_spoils)
        run += len(list(takewhile(lambda each: each.winner == done.winner, past[:-_RUN:-1])))
    last = taken.after.outcome is not None
    shown_step = ShownStep(
        taken, steps, earlier, seating.people, settings.show_spoils, called_out, last
    )
    return shown_step._replace(run=run)


def standing_at(history: History, steps: int, seating: Seating, settings: Settings) -> Playback:
    """The table as `steps` steps leave it."""
    if steps == 0:
        return Playback(Timeline(spots(history.dealt), standing(history.dealt, 0)))
    return Playback(settled(step_to_show(history, steps, seating, settings)))


def pace(shown_step: ShownStep, settings: Settings, auto: bool) -> tuple[Tempo, float]:
    """The tempo and the rate. The speed applies to auto-play alone, and never to the last step."""
    usual = tempo.AUTO if auto else tempo.BY_HAND
    rate = float(settings.speed.replace(MAX, "4")) if auto and not shown_step.last else 1
    if settings.reduced_motion or rate > _QUICKEST_TRAVEL:
        return usual.still()._replace(knock=rate <= _QUICKEST_CROSSING), rate
    if rate > _QUICKEST_CROSSING:
        usual = usual._replace(sweep=0)
    if shown_step.taken.before.depth or shown_step.taken.after.depth:
        return usual, min(rate, _QUICKEST_CROSSING)
    if rate > _QUICKEST_CROSSING:
        return usual._replace(strike=0, knock=0), rate
    return usual, rate
