"""How long things take."""

from typing import NamedTuple


class Tempo(NamedTuple):
    """Seconds for each part of a step. A round is a throw, a beat, a flip and a hold."""

    deal: float = 1.25
    throw: float = 0.34
    beat: float = 0.08
    """Between your card turning and theirs."""
    flip: float = 0.22
    hold: float = 0.56
    strike: float = 0.44
    """The wind-up, the blow and the recovery, which come within the hold."""
    knock: float = 1
    """Not seconds: 0 leaves a beaten card level and bright, since at speed it would flash."""
    chip: float = 0.1
    """For which the cards won are counted on the winner's card."""
    flight: float = 0.27
    """Of that chip to the count."""
    linger: float = 0.4
    sweep: float = 0.3
    """Of the last round's cards, while this round's are thrown."""
    slide: float = 0.3
    riffle: float = 0.6
    tie: float = 0.5
    """For which the tied cards are marked."""
    banner: float = 1.0
    breath: float = 0.6
    """Before the cards that decide a war turn; longer for each further war."""
    pause: float = 0.15
    """After a face-down card."""
    spoils: float = 1.0
    """For which they lie open."""
    stream: float = 0.36
    """From the first of the spoils leaving to the last."""
    pour: float = 0.5
    """The flight of each of them: slow enough that they overlap, since gaps would flash."""

    def still(self) -> "Tempo":
        """No travel: cards appear in their places, and stay for the time saved."""
        return self._replace(
            deal=0,
            throw=0,
            beat=0,
            flip=0,
            hold=self.throw + self.beat + self.flip + self.hold,
            strike=0,
            chip=self.chip + self.flight,
            flight=0,
            linger=2 * self.linger,
            stream=0,
            pour=0,
            sweep=0,
            slide=0,
            riffle=0,
            pause=self.throw + self.pause,
        )


AUTO = Tempo()
BY_HAND = Tempo(throw=0.3, beat=0.06, flip=0.2, hold=0.8)
"""A little quicker to the verdict, for a quick hand. The hold only lets the flourishes end."""
BRISK = BY_HAND._replace(throw=0.22, beat=0, strike=0.36, tie=0.3)
"""For a hand so quick that it would sweep their card away unseen: all turn on the way."""
GLANCE = Tempo._make(0.4 if part == "hold" else 0 for part in Tempo._fields)
"""One unmoving look at the cards of a step."""

IMPACT = 0.36
"""The share of a strike that comes before the blow."""
READING = 0.65
"""Long enough to read the cards that decide a war."""
LAST_LOOK = 1.0
"""Added to the last step of a game."""
