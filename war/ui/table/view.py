"""The whole table as a playback shows it. The scenes add their own buttons."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from war.core.cards import Card
from war.core.history import History
from war.core.readout import Moment, Readout
from war.core.rules import Rules
from war.storage import Plan, Settings
from war.ui.geometry import Box, clamp
from war.ui.motion.layout import Furniture, Layout, layout_for
from war.ui.motion.playback import Playback
from war.ui.motion.spots import Spot, Zone
from war.ui.motion.timeline import LONG_AGO, Ages, Arrangement, Timeline
from war.ui.render import card_pictures
from war.ui.render.theme import SHADE
from war.ui.table import drama
from war.ui.table.bar import HEADING, SHORTEST_LEAD, draw_heading, draw_lead
from war.ui.table.caption import draw_caption, draw_round_stake
from war.ui.table.chips import draw_chip, draw_stake, stake_size
from war.ui.table.ladder import draw_ladder
from war.ui.table.lying_cards import draw_cards, draw_places
from war.ui.table.pairs import draw_pair
from war.ui.table.pips import draw_pips
from war.ui.table.stations import draw_station, mood_of
from war.ui.table.variant import Kind
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.portraits import portrait_of
from war.words import match as match_words
from war.words import table as words
from war.words.catalogue import listing, right_to_left
from war.words.table import Caption

if TYPE_CHECKING:
    from war.ui.table.side_panel import SidePanel

_LEAD_RATE = 9
_OLD_PHOTOGRAPH = (62, 52, 40, 235)


class TableView:
    def __init__(
        self,
        history: History,
        plan: Plan,
        kind: Kind,
        named: Mapping[str, Rules],
        past: bool = False,
    ) -> None:
        """With `past` it looks unlike play, and leaves room for a bar at the bottom."""
        self.history = history
        self.seating = plan.seating
        self.plan = plan
        self.kind = kind
        self._named = named
        self._past = past
        rules = history.setup.rules
        # A small hand, as in a puzzle, needs fewer places for open cards than the rules allow.
        places = min(rules.choose, max(2, *history.dealt.counts))
        self._laid_out_for = replace(rules, choose=places)
        self._shares: tuple[float, ...] = ()
        self._flourishing = False

    @cached_property
    def panel(self) -> "SidePanel":
        """The side panel, which is loaded when first wanted since most games never open it."""
        from war.ui.table.side_panel import SidePanel

        return SidePanel(self.history)

    def layout(self, bounds: Box, settings: Settings) -> Layout:
        free = not settings.child_lock
        furniture = Furniture(
            panel=settings.panel and free and self.kind.side_panel,
            footer=self._past,
            ladder=settings.ladder,
            top_bar=free,
            caption=free or self.kind.locked_caption,
        )
        return layout_for(bounds, self._laid_out_for, furniture)

    def update(self, seconds: float, playback: Playback, settings: Settings) -> bool:
        """Returns whether anything moved that may outlast the playback's timeline."""
        flourished, self._flourishing = self._flourishing, bool(playback.banner or playback.chips)
        return self._slide_lead(seconds, playback.readout, settings) or flourished

    def _slide_lead(self, seconds: float, readout: Readout, settings: Settings) -> bool:
        dealt, scores = self.history.dealt.counts, readout.scores
        if readout.moment is Moment.DEALING:
            scores = dealt
        # Cards that are still to be won are shared out evenly.
        rest = max(0, sum(dealt) - sum(scores)) / len(scores)
        goal = tuple((score + rest) / (sum(scores) + rest * len(scores)) for score in scores)
        if self._shares == goal:
            return False
        pairs = list(zip(self._shares or goal, goal, strict=True))
        if settings.reduced_motion or max(abs(now - then) for now, then in pairs) < 0.002:
            self._shares = goal
        else:
            step = min(1, seconds * _LEAD_RATE)
            self._shares = tuple(now + (then - now) * step for now, then in pairs)
        return True

    def spare(self, seconds: float, playback: Playback, settings: Settings, bounds: Box) -> bool:
        if self.layout(bounds, settings).panel is None:
            return False
        return self.panel.work(playback.readout.steps, settings.show_spoils, seconds)

    def draw(
        self,
        canvas: Canvas,
        playback: Playback,
        settings: Settings,
        buttons: float,
        caption: Caption | None = None,
        heading: str | None = None,
    ) -> Arrangement:
        """Draw the table, leaving `buttons` of the top bar free. Given texts replace the usual."""
        layout, timeline = self.layout(canvas.bounds, settings), playback.timeline
        readout, rules = playback.readout, self.history.setup.rules
        calm = settings.reduced_motion or playback.done or not timeline.lively
        ages = Ages() if calm else timeline.ages_at(playback.time)
        if self._past:
            canvas.wash(canvas.bounds, _OLD_PHOTOGRAPH)
        else:
            drama.draw_gloom(canvas, readout.depth, ages.depth)
        arrangement = playback.sample(layout)
        winner = readout.winner
        marked = [arrangement.table[card] for card in readout.marked]
        if winner is not None and marked and readout.depth:
            drama.draw_triumph(canvas, marked[0], winner, readout.depth, ages.marked)
        if layout.panel is not None:
            with canvas.running(layout.panel, right_to_left()) as box:
                self.panel.draw(canvas, box, readout.steps, self.seating)
        if not settings.child_lock:
            self._draw_top(canvas, layout.top, readout, buttons, heading)
            caption = caption or words.caption(readout, rules, self.seating, self.kind.number_cards)
        if playback.banner is not None:
            caption = None
        shown = (layout, readout, playback.scores, caption)
        key = (self.history, self.seating, *shown)
        canvas.reuse("setting", key, lambda: self._draw_setting(canvas, *shown))

        draw_cards(canvas, layout, arrangement, readout, ages.marked)
        # While a question is open, the results are for whoever asks it to show.
        if rules.value.cards > 1 and readout.moment is not Moment.ASKING:
            for each in readout.compared:
                age = ages.marked if self.kind.questions is None else LONG_AGO
                draw_pair(canvas, layout.areas[each.seat], rules.value, each, age)
        if readout.callout is not None:
            drama.draw_callout(canvas, layout, readout.callout, ages.callout)
        if readout.at_war:
            draw_stake(canvas, layout, readout.stake, ages.stake)
        elif readout.moment is Moment.TIED and marked:
            drama.draw_clash(canvas, marked, ages.marked)
        still = settings.reduced_motion or not timeline.lively
        for chip, age in playback.chips:
            draw_chip(canvas, layout, chip, age, still)
        if playback.banner is not None:
            banner, age = playback.banner
            drama.draw_banner(canvas, layout, banner, None if still else age)
        soon = (timeline, len(timeline.moves), layout)
        canvas.reuse("soon", soon, lambda: self._ask_for_faces(canvas, layout, timeline))
        return arrangement

    def _draw_top(
        self, canvas: Canvas, top: Box, readout: Readout, buttons: float, heading: str | None
    ) -> None:
        setup, room = self.history.setup, top.leftmost(top.w - buttons)
        title = heading or words.heading(readout, setup.rules.limit)
        width = clamp(room.w * 0.45, *HEADING)
        has_lead = room.w >= width + SHORTEST_LEAD
        box = room.leftmost(width) if has_lead else room

        def draw() -> None:
            canvas.wash(top, SHADE)
            name = self.kind.name(self.plan, self._named)
            if (match := self.plan.match) is not None:
                name = listing(name, match_words.game_number(match))
                name = match_words.match_point() if match.at_match_point else name
            draw_heading(canvas, box, title, name)

        canvas.reuse("heading", (title, self.plan, top, box), draw)
        if has_lead:
            draw_lead(canvas, room.indented(width), self._shares)

    def _draw_setting(
        self,
        canvas: Canvas,
        layout: Layout,
        readout: Readout,
        scores: tuple[int, ...],
        caption: Caption | None,
    ) -> None:
        """Draw all that stays still while cards move."""
        setup = self.history.setup
        for seat, place in enumerate(layout.areas):
            draw_station(
                canvas, place.station, seat, self.seating, readout, setup.rules, scores[seat]
            )
            if (match := self.plan.match) is not None:
                face = place.station.portrait
                # The wars won, if they are counted, have the portrait's foot.
                y = face.bottom - 3 if setup.rules.wars_to_win is None else face.y + 3
                room = Box.around(face.cx, y, face.w + 8, clamp(face.w * 0.26, 15, 24))
                draw_pips(canvas, room, seat, match.wins(seat), match.goal)
        draw_places(canvas, layout, readout, setup.rules, self.seating)
        if layout.ladder is not None:
            draw_ladder(canvas, layout.ladder, setup.rules, readout)
        if caption is not None and readout.at_war and len(scores) > 2:
            gap = stake_size(layout, readout.stake) + 6
            draw_round_stake(canvas, layout.caption, readout.depth, caption, gap)
        elif caption is not None:
            draw_caption(canvas, layout.caption, readout, caption)

    def _ask_for_faces(self, canvas: Canvas, layout: Layout, timeline: Timeline) -> None:
        """Ask for the pictures that this step and the next are likely to need."""
        shown = (move for move in timeline.moves if move.target.face_up)
        faces: list[tuple[Card | None, float]] = [
            (move.card, layout.pose(move.target).width) for move in shown
        ]
        front = layout.areas[0].front.width
        faces += [(pile[0], front) for pile in self.history.state.piles if pile]
        faces.append((None, front))
        if self.history.state.depth:
            faces.append((None, layout.pose(Spot(Zone.HEAP)).width))
        # A card can move several times in a step, and is asked for once at each size.
        sized = dict.fromkeys((card, canvas.px(width)) for card, width in faces)
        canvas.soon += (card_pictures.picture_of(card, canvas.look, width) for card, width in sized)
        moods = (
            (seat, mood_of(cue, seat, canvas.look.numbers))
            for _at, cue in timeline.readouts
            for seat in self.history.state.seats
        )
        for seat, mood in dict.fromkeys(moods):
            size = layout.areas[seat].station.portrait.w
            canvas.soon.append(portrait_of(canvas, self.seating.players[seat], size, True, mood))
