"""The riffle shuffle: the deck is cut, the halves fall together, and the deck is squared."""

from war.ui.motion.easing import ease_in_out, ease_out, mix
from war.ui.motion.pose import Pose

SECONDS = 1.05
_CUT, _FALLEN = 0.2, 0.85
_LEAVES = 14
_FALL = 0.16


def riffle(deck: Pose, cards: int, time: float) -> list[tuple[Pose, int]]:
    """The stacks to draw, lowest first, each with the number of cards in it."""
    progress = time / SECONDS
    if progress >= 1:
        return [(deck, cards)]
    apart = ease_out(progress / _CUT)

    def half(side: int, out: float) -> Pose:
        # Whole degrees, so that the same few turned pictures serve every shuffle.
        angle = 2 * round(side * 6 * out)
        return deck._replace(x=deck.x + side * deck.width * 0.72 * out, angle=angle)

    held = {-1: cards // 2, 1: cards - cards // 2}
    landed, falling = 0, []
    for leaf in range(_LEAVES):
        side = 1 if leaf % 2 else -1
        begins = mix(_CUT, _FALLEN, leaf / _LEAVES)
        if progress < begins:
            break
        taken = -(-held[side] // ((_LEAVES - leaf + 1) // 2))
        held[side] -= taken
        out = 1 - ease_in_out((progress - begins) / _FALL)
        if out == 0:
            landed += taken
        else:
            falling.append((half(side, out), taken))
    stacks = [(deck, landed)] + [(pose.raised(landed), taken) for pose, taken in falling]
    stacks += [(half(-1, apart), held[-1]), (half(1, apart), held[1])]
    return [(pose, count) for pose, count in stacks if count]
