"""What the Odds screen shows and says of its surveys."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from war.core.cards import LOW_ACE
from war.core.options import Keyword
from war.core.rules import deck_of
from war.core.skills import Skill
from war.odds.confidence import Split, split
from war.odds.games import ace_rank
from war.ui.lab.survey import Findings, Survey
from war.words import odds as words
from war.words import options
from war.words.catalogue import paragraph
from war.words.controls import one_of
from war.words.game import rules_name


class Chart(Keyword):
    WINS = "wins"
    LENGTHS = "lengths"
    ACES = "aces"
    SETTLING = "settling"


class Conclusion(NamedTuple):
    full: str = ""
    brief: str = ""
    """One line, for a window with no room for more. Empty if nothing has been judged."""


class Report(NamedTuple):
    """The facts of a chart. Its sentences are made when wanted, to follow the language."""

    chart: Chart
    sides: Sequence[Findings]
    split: Split | None = None
    """None for one side alone, and while games are being played."""
    running: bool = False

    def has_chart(self, side: Findings) -> bool:
        return side.games > 0 and (self.chart is not Chart.ACES or bool(ace_rank(side.rules)))

    def heading(self, index: int) -> str:
        if len(self.sides) == 1:
            return words.chart_title(self.chart)
        return one_of(words.side(index), rules_name(self.sides[index].rules))

    def caption(self, side: Findings) -> str:
        """The chart in one sentence, and then what must be known to read it rightly."""
        if not side.games:
            return words.no_games()
        if not self.has_chart(side):
            return words.no_aces()
        return paragraph(_SUMMARIES[self.chart](side), *_caveats(self.chart, side))

    @property
    def verdict(self) -> Conclusion:
        """Whether the difference between two charts could be chance, or if skill matters."""
        if len(self.sides) == 1:
            return self._on_skill(self.sides[0])
        if self.split is None:
            return Conclusion(words.playing())
        if not self.split.deals:
            return Conclusion(words.nothing_to_compare())
        first, second = self.sides
        if first.rules == second.rules and first.skills == second.skills:
            return Conclusion(words.same_rules(), words.same_rules())
        return self._on_aces() if self.chart is Chart.ACES else self._on_split(self.split)

    def _on_aces(self) -> Conclusion:
        """The verdict on aces. It goes by the intervals drawn, as A and B may get other aces."""
        if not all(map(self.has_chart, self.sides)):
            return Conclusion()
        columns = enumerate(zip(*(side.by_aces for side in self.sides), strict=True))
        apart = [aces for aces, (a, b) in columns if a.high < b.low or b.high < a.low]
        brief = words.aces_in_brief(apart)
        return Conclusion(paragraph(brief, words.aces_intervals(apart)), brief)

    def _on_split(self, found: Split) -> Conclusion:
        first, second = (side.rules for side in self.sides)
        of_lengths, differing = self.chart is Chart.LENGTHS, found.first + found.second
        in_brief = words.lengths_in_brief if of_lengths else words.wins_in_brief
        sentences = [
            words.lengths_split(*found) if of_lengths else words.wins_split(*found),
            words.could_it_be_chance(differing, found.too_few, found.rarity),
        ]
        # Decks of one size are shuffled alike, whatever their ranks are called.
        if first.seats != second.seats or len(deck_of(first)) != len(deck_of(second)):
            sentences.append(words.other_hands())
        if first.seats != second.seats and not of_lengths:
            sentences.append(words.even_shares(first.seats, second.seats))
        return Conclusion(paragraph(*sentences), in_brief(differing, found.rarity is not None))

    def _on_skill(self, side: Findings) -> Conclusion:
        """The verdict on skill. The lead goes round, so only skill sets the seats apart."""
        skills = side.skills
        if not skills or not side.games or self.chart is not Chart.WINS:
            return Conclusion()
        if len(set(skills)) == 1:
            return Conclusion(words.same_skills(skills[0]))
        if self.running:
            return Conclusion(words.playing())
        # Picked by their skills and not by their wins, or some pair would stand out by chance.
        seats = [skills.index(end(skills, key=list(Skill).index)) for end in (max, min)]
        found = Split(side.games, *(side.wins[seat] for seat in seats))
        rates = [(seat, skills[seat], side.wins[seat] / side.games) for seat in seats]
        full = paragraph(
            words.does_skill_matter(found.rarity is not None, *rates),
            words.could_it_be_chance(found.first + found.second, found.too_few, found.rarity),
        )
        return Conclusion(full, words.skill_in_brief(found.rarity is not None))

    @property
    def spoken(self) -> str:
        captions = [self.caption(side) for side in self.sides]
        if len(captions) > 1:
            captions = [one_of(words.side(index), each) for index, each in enumerate(captions)]
        return paragraph(*captions, self.verdict.full)


def split_for(chart: Chart, first: Survey, second: Survey) -> Split:
    if chart is Chart.LENGTHS:
        return split(first.lasted(), second.lasted())
    return split(first.first_seat_won(), second.first_seat_won())


def _wins(side: Findings) -> str:
    return words.wins(side.games, side.wins, side.drawn)


def _lengths(side: Findings) -> str:
    half, longest = side.played_out.percentile(50), side.played_out.most
    if half is None or longest is None:
        return words.none_played_out()
    return words.lengths(side.played_out.games, half, longest)


def _aces(side: Findings) -> str:
    rates = [(aces, found.rate) for aces, found in enumerate(side.by_aces) if found.games]
    return words.by_aces(rates[0], rates[-1])


def _settling(side: Findings) -> str:
    now = side.running_rate[-1]
    return words.settling(now.games, now.rate, now.low, now.high)


_SUMMARIES = {
    Chart.WINS: _wins,
    Chart.LENGTHS: _lengths,
    Chart.ACES: _aces,
    Chart.SETTLING: _settling,
}


def _caveats(chart: Chart, side: Findings) -> Iterator[str]:
    rules = side.rules
    if chart is Chart.ACES and ace_rank(rules) == LOW_ACE:
        yield words.low_aces()
    if chart is Chart.ACES and rules.underdog:
        yield options.option("underdog", rules).meaning
    if side.endless:
        yield words.endless_games(side.endless)
    if side.cut_off and rules.limit is not None:
        yield words.cut_off_games(side.cut_off, rules.limit)
