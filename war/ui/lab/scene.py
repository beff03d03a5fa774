"""Playing thousands of games, to see what chance looks like."""

from dataclasses import replace
from functools import partial

from war.core.rules import OPTIONS, PRESETS, Rules, preset_of
from war.core.skills import Skill
from war.desktop.language import list_separator
from war.odds.games import CSV_HEADER, csv_rows
from war.storage import SavedGame
from war.ui.actions import Command
from war.ui.lab.inks import on_screen
from war.ui.lab.lab import Lab
from war.ui.lab.poster import Poster, slide
from war.ui.lab.projector import fits, is_cramped, overflow, projected, with_notes_below
from war.ui.lab.report import Chart, Report, split_for
from war.ui.lab.survey import Survey, findings_of
from war.ui.render.png import as_png
from war.ui.render.text import BOLD, SEMIBOLD
from war.ui.render.theme import CREAM, GOLD, SOFT, Look
from war.ui.scenes.house_rules import HouseRulesScene
from war.ui.scenes.scene import Context, Scene
from war.ui.widgets.blocks import (
    AtMost,
    Block,
    Column,
    FirstThatFits,
    Panel,
    Paragraph,
    Picture,
    Row,
    Text,
    icon,
    space,
)
from war.ui.widgets.buttons import Button, Style, Tile, choice
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Control
from war.ui.widgets.page import Page
from war.ui.widgets.portraits import portrait
from war.ui.widgets.shares import progress_bar
from war.words import controls, options, people
from war.words import odds as words
from war.words.game import preset_name

_SLICE = 0.008
_REFRESH = 0.35
"""Seconds between redraws of the charts while games are played, so that they do not flicker."""
_RUNS = {10: "1", 100: "2", 1000: "3", 10_000: "enter"}
"""The games that a button adds, and its key."""
_NAMES_NEW_DEALS = 740
"""In a narrower window that button is only an icon."""
_UPRIGHT = 860
"""In a window taller than this, one side is above the other."""


class OddsScene(Scene):
    def __init__(self, context: Context, lab: Lab, rules: Rules) -> None:
        """`rules` are those to start from, unless the lab has results to come back to."""
        super().__init__(context)
        self.lab = lab
        if not self._in_use:
            lab.choose(rules)
        self._last_game = _to_point_out(self.store.last_finished())
        self._update_report()

    def _update_report(self) -> None:
        lab, self._stale = self.lab, 0.0
        # A verdict on a run that is under way would come and go.
        split = split_for(lab.chart, *lab.surveys) if lab.comparing and not lab.running else None
        sides = [findings_of(each) for each in lab.surveys]
        self.report = Report(lab.chart, sides, split, lab.running)

    def update(self, seconds: float) -> bool:
        if not self.lab.running:
            return False
        self.lab.work(_SLICE)
        self._stale += seconds
        if self._stale >= _REFRESH or not self.lab.running:
            self._update_report()
        return True

    def choose(self, rules: Rules) -> None:
        self.lab.choose(rules)
        self._update_report()

    def _choose_preset(self, name: str | None) -> None:
        if name is None:
            self.navigator.open(HouseRulesScene, self.lab.rules, self.choose)
        else:
            self.choose(replace(PRESETS[name], seats=self.lab.rules.seats))

    def _choose_seats(self, seats: int) -> None:
        self.choose(replace(self.lab.rules, seats=seats))

    def _change_skill(self, seat: int) -> None:
        self.lab.change_skill(seat)
        self._update_report()

    def _choose_side(self, side: int) -> None:
        self.lab.side = side

    def _choose_chart(self, chart: Chart) -> None:
        self.lab.chart = chart
        self._update_report()

    def _compare(self) -> None:
        self.lab.compare()
        self._update_report()

    def _add(self, games: int) -> None:
        self.lab.add(games)
        self.scroller.do(Command.FIRST)  # Where the chart is.
        self.update(_REFRESH)

    def _stop(self) -> None:
        self.lab.stop()
        self._update_report()

    def _ask_for_new_deals(self) -> None:
        if self.lab.tried.issubset(self.lab.sides):
            self._deal_afresh()
        else:
            self.navigator.ask(words.clear_results(), self._deal_afresh)

    def _deal_afresh(self) -> None:
        self.lab.deal_afresh()
        self._update_report()

    def _save_picture(self) -> None:
        canvas = slide(self.report, Look.of(self.settings))
        self.save_file(f"war-{self.lab.chart}.png", as_png(canvas.size, canvas.sprites))

    def _save_games(self) -> None:
        lab = self.lab
        # A file for each side, since the columns have no place for the rules.
        names = ("war-games-a.csv", "war-games-b.csv") if lab.comparing else ("war-games.csv",)
        # The last dialog is the first to be read.
        for name, survey in reversed(list(zip(names, lab.surveys, strict=True))):
            if survey.games:
                self.save_file(name, _as_csv(survey))

    @property
    def _in_use(self) -> bool:
        """Whether any games have been asked for. Until then there is only an invitation."""
        return self.lab.comparing or self.lab.running or bool(self.lab.tried)

    def content(self, canvas: Canvas) -> Block:
        """The first layout that keeps the chart, its verdict and the buttons in view."""
        upright, cramped = canvas.window.h > _UPRIGHT, is_cramped(canvas.window)
        if not self._in_use:
            return self._page(canvas, _invitation(brief=cramped))
        headings = [self._heading(side) for side in range(len(self.report.sides))]
        poster = Poster(self.report, headings, on_screen(canvas.look), upright, self._last_game)
        canvas.tell("chart", words.playing() if self.lab.running else self.report.spoken)
        if cramped:
            return self._projected(canvas, poster)
        page = self._page(canvas, poster.whole(canvas))
        if page.height(canvas, canvas.window.w) <= canvas.window.h:
            return page
        brief = with_notes_below(canvas, self._page(canvas, poster.charts()), poster.notes())
        return brief or self._projected(canvas, poster)

    def _page(self, canvas: Canvas, results: Block) -> Block:
        upright, charts, new_deals = canvas.window.h > _UPRIGHT, None, None
        if self._in_use:
            charts = Row(icon("chart", 20, SOFT), self._tabs(), self._compare_button())
            new_deals = self._new_deals(named=self.bounds.w > _NAMES_NEW_DEALS)
        body = Column(self._choices(canvas, charts), results, gap=6)
        runs = Row(new_deals, self._runs(), gap=12)
        page = Page(words.title(), AtMost(body, height=1000 if upright else 640), runs)
        if self._in_use:
            named = self._saving()
            icons = (replace(button, shown="") for button in named)
            page.corner = FirstThatFits(Row(space(), *named, gap=6), Row(space(), *icons, gap=6))
        return page

    def _projected(self, canvas: Canvas, poster: Poster) -> Block:
        canvas.name = words.title()
        back = Button("back", controls.back(), Command.BACK, icon="back", shown="")
        tools = Row(
            self._compare_button(), self._new_deals(named=True), *self._saving(), wraps=True
        )
        first = [Row(back, self._tabs(), gap=12), poster.whole(canvas), self._runs()]
        rest = [self._choices(canvas, None), tools]
        if not fits(canvas, first, roomily=True):
            first[1], rest = poster.charts(), [poster.notes(), *rest]
        if not fits(canvas, first):
            rest.insert(0, first.pop())
            first[1] = poster._replace(squeeze=max(0, overflow(canvas, first))).charts()
        return projected(canvas, first, rest)

    def _choices(self, canvas: Canvas, charts: Block | None) -> Block:
        """The buttons that choose the rules and the number of seats."""
        rules = self.lab.rules
        names = {name: preset_name(name) for name in PRESETS} | {None: words.house_rules()}
        about = {preset_of(rules): words.rules_in_full(rules, range(0))}
        presets = choice(
            "preset", controls.rules(), names, preset_of(rules), self._choose_preset, about=about
        )
        counts = {count: str(count) for count in OPTIONS["seats"].kind.offered}
        label = options.option("seats", rules).name
        buttons = choice("seats", label, counts, rules.seats, self._choose_seats)
        seats, skills = Row(icon("people", 20, SOFT), buttons, gap=4), self._skills(canvas)
        line = partial(Row, gap=10, wraps=True)
        return FirstThatFits(
            Column(line(presets, seats), line(skills, charts) if skills or charts else None, gap=6),
            Column(presets, line(seats, skills, charts), gap=6),
        )

    def _skills(self, canvas: Canvas) -> Block | None:
        """A button for each seat that picks, which gives it to the next computer."""
        # One width for every name, so that a button stays under the pointer.
        widest = max(canvas.measure(words.skill_name(each), 14, SEMIBOLD) for each in Skill)

        def button(seat: int, skill: Skill) -> Block:
            computer, change = words.computer_with(skill), partial(self._change_skill, seat)
            name = words.skill_name(skill)
            state = controls.one_of(name, people.strength(computer))
            control = Control(f"skill:{seat}", words.seat(seat), change, state=state)
            label = Picture(Text(name, 14, CREAM, SEMIBOLD).draw, widest + 6, 20).widened()
            face = portrait(computer, 30, seat).heightened(0)
            return Tile(control, Row(face, label, gap=4), padding=3)

        buttons = [button(*each) for each in enumerate(self.lab.trial.skills)]
        return Row(*buttons, gap=5, wraps=True) if buttons else None

    def _tabs(self) -> Block:
        names = {chart: words.tab(chart) for chart in Chart}
        return choice("chart", words.chart(), names, self.lab.chart, self._choose_chart)

    def _compare_button(self) -> Block:
        on = self.lab.comparing
        button = Button("compare", words.compare(), self._compare, "c", "scales")
        return replace(button, style=Style.lit(on), state=controls.on_or_off(on))

    def _heading(self, side: int) -> Block:
        chosen, label = side == self.lab.side, self.report.heading(side)
        if not self.lab.comparing:
            return Text(label, 17, CREAM, SEMIBOLD)
        return Button(
            f"side:{side}",
            label,
            partial(self._choose_side, side),
            "ab"[side],
            "pencil" if chosen else None,
            style=Style.lit(chosen),
            state=controls.chosen(chosen),
            about=words.side_hint() if chosen else "",
        )

    def _new_deals(self, named: bool) -> Block | None:
        if self.lab.running:
            return None
        action = self._ask_for_new_deals if self.lab.tried else None
        shown = None if named else ""
        return Button("new-deals", words.new_deals(), action, "n", "shuffle", shown=shown)

    def _saving(self) -> tuple[Button, ...]:
        report, still = self.report, not self.lab.running
        picture = self._save_picture if still and any(map(report.has_chart, report.sides)) else None
        games = self._save_games if still and any(side.games for side in report.sides) else None
        return (
            Button("save-picture", words.save_picture(), picture, "p", "picture", size=14),
            Button("save-games", words.save_games(), games, "g", "table", size=14),
        )

    def _runs(self) -> Block:
        lab = self.lab
        if lab.running:
            stop = Button("stop", words.stop(), self._stop, "s", "close")
            count = Picture(Text(words.progress(lab.games, lab.goal), align="right").draw, 140, 20)
            return Row(progress_bar(lab.games / lab.goal), count, stop, gap=12)

        def button(games: int, brief: bool) -> Block:
            key = _RUNS[games]
            return Button(
                f"add:{games}",
                words.play(games, more=lab.games > 0),
                partial(self._add, games) if lab.has_room_for(games) else None,
                key,
                style=Style.MAIN if key == "enter" else Style.PLAIN,
                shown=words.play_briefly(games, games == max(_RUNS)) if brief else None,
            ).widened()

        rows = (Row(*(button(games, brief) for games in _RUNS), gap=6) for brief in (False, True))
        return FirstThatFits(*rows)


def _to_point_out(last: SavedGame | None) -> dict[Rules, int]:
    """The rounds of the player's last game, under its rules, if it was surely played out."""
    if last is None or last.gave_up or last.time_called or last.winner is None:
        return {}
    rules = last.setup.rules
    return {} if last.rounds == rules.limit or last.setup.deal is None else {rules: last.rounds}


def _as_csv(survey: Survey) -> bytes:
    """The terminal's rows, in which no field has a comma, for this region's spreadsheets."""
    return (CSV_HEADER + csv_rows(survey.played())).replace(",", list_separator()).encode()


def _invitation(brief: bool) -> Block:
    heading = Paragraph(words.invitation_heading(), 20, CREAM, BOLD, "centre")
    more = Paragraph(words.invitation(), 16, SOFT, align="centre")
    text = heading if brief else Column(icon("dice", 60, GOLD), heading, more, gap=12)
    return Panel(AtMost(text, 420), 14).heightened()
