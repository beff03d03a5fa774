"""The presets and options, in words for a parent."""

from war.core.rules import Pickup, Rules, Short
from war.core.words import counted, rank_name

PRESET_SENTENCES = {
    "classic": "The full deck, with three cards face down in a war.",
    "three-rounds": "Whoever holds more cards after three rounds wins.",
    "traditional": "One card down in a war, and running out loses.",
    "short": "Only nines to aces, so wars come thick and fast.",
}
TYPICAL_ROUNDS = {"classic": 150, "three-rounds": 3, "traditional": 220, "short": 20}
"""The median length, rounded."""

PICKUP_NAMES = {
    Pickup.WINNER_FIRST: "Winner’s first",
    Pickup.PLAYER_FIRST: "Yours first",
    Pickup.HIGH_FIRST: "Highest first",
    Pickup.SHUFFLED: "Shuffled",
}
PICKUP_SENTENCES = {
    Pickup.WINNER_FIRST: "Won cards go under the pile: the winner’s first, then the loser’s.",
    Pickup.PLAYER_FIRST: "Won cards go under the pile: yours first, whoever won them.",
    Pickup.HIGH_FIRST: "Won cards go under the pile from the highest to the lowest.",
    Pickup.SHUFFLED: "Won cards are shuffled before they go under the pile.",
}
UNFAIR_PICKUP = "Unfair: it favours the computer, and games often never end."

SHORT_NAMES = {
    Short.LAST_CARD: "Last card fights",
    Short.LOSE: "Loses the game",
    Short.DRAW: "Game is a draw",
}
SHORT_SENTENCES = {
    Short.LAST_CARD: "Whoever is short of cards in a war fights with their last one.",
    Short.LOSE: "Whoever runs out of cards in a war loses the game.",
    Short.DRAW: "If anyone runs out of cards in a war, the game is a draw.",
}


def typical_length(preset: str) -> str:
    rounds = TYPICAL_ROUNDS[preset]
    return f"{'About ' * (rounds > 3)}{rounds} rounds"


def war_sentence(rules: Rules) -> str:
    if not rules.face_down:
        return "On a tie, each turns up the next card at once."
    return f"On a tie, each lays {counted(rules.face_down, 'card')} face down and one face up."


def limit_sentence(rules: Rules) -> str:
    if rules.limit is not None:
        return f"After round {rules.limit:,}, whoever holds more cards wins."
    if rules.pickup is Pickup.SHUFFLED:
        return "There is no limit to the rounds."
    return "There is no limit, but a game that starts to repeat itself is a draw."


def deck_sentence(rules: Rules) -> str:
    low, high = rules.ranks
    cards = 4 * (high - low + 1)
    return f"The deck has {cards} cards, from {rank_name(low)} (lowest) to {rank_name(high)}."
