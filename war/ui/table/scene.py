"""The table, where the game is played."""

from weakref import proxy

from war.storage import SPEEDS, Plan
from war.ui.actions import (
    AT_THE_TABLE,
    Action,
    Command,
    Keymap,
    Play,
    SetSpeed,
)
from war.ui.geometry import TOP_BAR, Box
from war.ui.motion.layout import PANEL_NEEDS, Layout
from war.ui.motion.timeline import Arrangement
from war.ui.play.game import Game
from war.ui.scenes.corner import GAP, corner_width, draw_corner
from war.ui.scenes.scene import Context, Scene
from war.ui.table import prompts
from war.ui.table.commentator import Commentator
from war.ui.table.lying_cards import top_of_pile
from war.ui.table.pacing import Pacer
from war.ui.table.sand_glass import GLASS_WIDTH, SandGlass
from war.ui.table.variant import Kind
from war.ui.table.view import TableView
from war.ui.widgets.blocks import Block, Picture
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Lull
from war.ui.widgets.emblems import BECKONING
from war.words import dialogs, keys
from war.words import table as words
from war.words.game import window_title


class TableScene(Scene):
    arrows_start_focus = False
    explains_keys = True
    mirrors = False

    def __init__(self, context: Context, game: Game, kind: Kind) -> None:
        super().__init__(context)
        self.game = game
        self.kind = kind
        self.pacer = Pacer(game, self.settings, kind.speeds)
        # A circle of references would keep a finished game in memory.
        self.variant = kind.variant(proxy(self), self.pacer)
        self.view = TableView(game.history, game.plan, kind, self.household.named_rules)
        self.sand_glass = None if game.finish_line is None else SandGlass(game)
        self._commentator = Commentator(self.variant, kind.number_cards)
        self._seat_caps = context.seat_caps
        self._arrival: str | None = None
        """What is said on coming to the table; None until the next update with speech on."""
        self._last_bounds: Box | None = None
        self._lull = Lull(pause=0)
        self._steering: int | None = None
        """The game controller that last moved the focus."""
        self._waited = 0.0
        self._awaited = self.pacer.to_play()

    @property
    def window_title(self) -> str:
        readout = self.pacer.playback.readout
        return window_title(self.game.seating, readout.round, readout.scores)

    @property
    def about(self) -> Plan:
        return self.game.plan

    @property
    def number_cards(self) -> bool:
        return self.kind.number_cards

    @property
    def keymap(self) -> Keymap:
        own = {**AT_THE_TABLE, **self.variant.keymap}
        if self.kind.side_panel:
            own["p"] = Command.SIDE_PANEL
        if self.controls.focused is None and self.game.can_rewind and self.variant.deciding is None:
            own["left"] = Command.STEP_BACK
        return own

    @property
    def _caps(self) -> dict[int, str]:
        return self._seat_caps(self.game.seating)

    @property
    def _offers_to_finish(self) -> bool:
        return self.pacer.waiting and self.game.people_are_out and not self.settings.child_lock

    @property
    def _caption(self) -> words.Caption | None:
        """What is said in place of the readout's caption."""
        if self._offers_to_finish:
            return words.Caption("", "")
        if self.pacer.under_way and not self.settings.child_lock:
            return words.waiting_for(self.game.seating, self._awaited)
        return self.variant.caption

    def refresh(self) -> None:
        self.view.seating = self.game.seating = self.household.current(self.game.seating)
        # A new size is no arrival.
        if self._last_bounds in (None, self.bounds):
            self._arrival = None
        self._last_bounds = self.bounds

    def _play(self, seat: int | None) -> None:
        if self.variant.deciding is not None and not self.pacer.asking:
            self._commentator.say_turn()
            return
        if self.pacer.playback.holding_breath:
            self.sounds.stop("roll")
        self._waited = 0
        self.pacer.click(self.settings, seat)
        self._awaited = self.pacer.to_play()

    def press(self, x: float, y: float) -> Action | None:
        # The answers come up over the piles, where a quick hand is still clicking.
        if not self.pacer.asking:
            self._lull = Lull()
        elif not self._lull.has_come():
            return None
        return super().press(x, y)

    def action_at(self, x: float, y: float) -> Action | None:
        layout = self.view.layout(self.bounds, self.settings)
        piles = {seat: layout.areas[seat].station.box.inset(-12) for seat in self._caps}
        own = next((seat for seat, pile in piles.items() if pile.holds(x, y)), None)
        return Play(own) if layout.felt.holds(x, y) else None

    def from_pad(self, pad: int, command: Command) -> Action | None:
        """Each pad plays its own seat. The focus is only for the one that moved it."""
        seating, confirms = self.game.seating, command is Command.CONFIRM
        if confirms:
            if len(self.pads.likely_seats(seating)) > 1 and pad not in self.pads.seats:
                from war.ui.scenes.whose_pad import WhosePadScene

                self.navigator.open(WhosePadScene, seating)
                return None
            self.pads.take_seat(pad, seating)
        seat = self.pads.seats.get(pad) if seating.you is None else seating.you
        focus = self.controls.focused is not None
        if (deciding := self.variant.deciding) is not None and command is not Command.BACK:
            if seat != deciding and deciding in self.pads.seats.values():
                return None
            asking = self.pacer.asking or self.game.over
            return Command.RIGHT if confirms and not asking and not focus else command
        if not confirms:
            self._steering = pad
            return command
        if focus and pad == self._steering:
            return command
        return None if seat is None else Play(seat if seating.you is None else None)

    def do(self, action: Action) -> bool:
        if self.variant.do(action):
            return True
        match action:
            case Play(seat):
                self._play(seat)
            case Command.CONFIRM:
                self._play(None)
            case SetSpeed(speed):
                self.live_settings.change(speed=speed)
                self.speech.say(words.speed_spoken(speed))
            case Command.SAY_COUNTS:
                self._commentator.say_counts()
                if self.sand_glass is not None:
                    self.speech.say(self.sand_glass.left, interrupt=False)
            case Command.SIDE_PANEL if self.speech.on or self.bounds.w < PANEL_NEEDS:
                self._open_side_panel()
            case Command.SIDE_PANEL:
                self.live_settings.toggle("panel")
            case Command.SKIP:
                self.navigator.ask(dialogs.skip(), self._skip)
            case Command.STEP_BACK:
                self._rewind()
            case _:
                return super().do(action)
        return True

    def _skip(self) -> None:
        self.pacer.skipping = True

    def _open_side_panel(self) -> None:
        from war.ui.table.side_panel_page import SidePanelScene

        self.navigator.open(SidePanelScene, self.game, self.pacer.playback.readout.steps)

    def _rewind(self) -> None:
        from war.ui.table.replay import ReplayScene

        self.pacer.stop()
        self.pacer.playback.finish()
        self.navigator.open(ReplayScene, self.game.history, self.game.plan, self.kind, rewind=True)

    def _next_speed(self) -> None:
        self.live_settings.change(
            speed=SPEEDS[(SPEEDS.index(self.settings.speed) + 1) % len(SPEEDS)]
        )

    def update(self, seconds: float) -> bool:
        pacer, settings, speech = self.pacer, self.settings, self.speech
        self._lull.update(seconds)
        moving = not pacer.asking and (not pacer.waiting or self._waited < BECKONING)
        if moving:
            steps, hold = self.game.history.steps, speech.speaking and pacer.speed(settings) == "1"
            for sound in pacer.update(seconds, settings, hold or self.variant.deciding is not None):
                self.sounds.play(*sound)
                if sound.name.startswith("war") and not settings.reduced_motion:
                    self.pads.rumble()
            if self.game.history.steps != steps or (pacer.waiting and not self._waited):
                self._awaited = pacer.to_play()
            self._waited = self._waited + seconds if pacer.waiting else 0
        moving |= self.variant.update(seconds)
        if not speech.on:
            self._arrival = None
        elif self._arrival is None:
            self._arrival = self._commentator.introduction(self._caps, settings.child_lock)
        else:
            self._commentator.follow(pacer.speed(settings), self._awaited)
        if self.sand_glass is not None:
            moving |= self._run_glass(self.sand_glass, seconds)
        if pacer.finished and self.variant.deciding is None:
            self.navigator.finale(pacer.auto)
        return self.view.update(seconds, pacer.playback, settings) or moving

    def _run_glass(self, glass: SandGlass, seconds: float) -> bool:
        changed, sound = glass.update(seconds)
        if sound is not None:
            self.sounds.play(sound)
            self.speech.say(glass.left, interrupt=False)
        return changed

    def spare(self, seconds: float) -> bool:
        return self.view.spare(seconds, self.pacer.playback, self.settings, self.bounds)

    def content(self, canvas: Canvas) -> Block:
        return Picture(self._draw)

    def _draw(self, canvas: Canvas, bounds: Box) -> None:
        settings = self.settings
        layout = self.view.layout(bounds, settings)
        own = self.variant.buttons(canvas)
        pace = own or prompts.pace_buttons(canvas, self.pacer, settings.speed, self._next_speed)
        buttons = corner_width(layout.top) + pace.width(canvas) + 2 * GAP
        glass = 0 if self.sand_glass is None else GLASS_WIDTH
        taken = buttons + glass
        arrangement = self.view.draw(canvas, self.pacer.playback, settings, taken, self._caption)
        canvas.name = words.the_table()
        canvas.tell("arrival", self._arrival or "")
        self._draw_prompts(canvas, layout, arrangement)
        self.variant.draw(canvas, layout)
        if self.sand_glass is not None:
            room = bounds.w - (GAP if settings.child_lock else buttons)
            self.sand_glass.draw(
                canvas, bounds.topmost(TOP_BAR).leftmost(room), not settings.child_lock
            )
        if settings.child_lock:
            if own is not None:
                own.draw(canvas, layout.top.inset(14, 7).rightmost(own.width(canvas)))
            return
        row = layout.top.inset(0, 7).rightmost(buttons - GAP)
        pace.draw(canvas, row.leftmost(pace.width(canvas)))
        draw_corner(canvas, self, layout.top)
        canvas.keys["ctrl+e"] = keys.skip()
        if self.kind.side_panel:
            prompts.draw_handle(canvas, layout, Command.SIDE_PANEL)

    def _draw_prompts(self, canvas: Canvas, layout: Layout, arrangement: Arrangement) -> None:
        waited = BECKONING if self.settings.reduced_motion else self._waited
        piles = [top_of_pile(layout, arrangement, seat) for seat in range(len(layout.areas))]
        if self.game.history.state.chooser is None:
            canvas.keys |= keys.to_play(self.game.seating, self._caps)
            held = (seat for seat in self.game.seating.people if seat in self.pads.seats.values())
            caps = {**self._caps, **dict.fromkeys(held)}
            prompts.draw_keys(canvas, layout, piles, self.pacer, caps, self._awaited)
        if self._offers_to_finish:
            prompts.draw_offer_to_finish(canvas, layout.caption, self._skip, waited)
        elif self.pacer.waiting and self.variant.deciding is None:
            prompts.draw_invitations(canvas, layout, piles, self.pacer, self._awaited, waited)
