"""The table, where the game is played."""

from functools import partial

from war.core.number_games import Level
from war.core.rules import Rules
from war.storage import SPEEDS
from war.ui.actions import (
    AMONG_OPEN_CARDS,
    AT_THE_TABLE,
    DIRECTIONS,
    IN_A_NUMBER_GAME,
    Action,
    Command,
    Keymap,
    PickCard,
    Play,
    SetSpeed,
)
from war.ui.games.numbers.variant import NumberVariant
from war.ui.games.pick.advice import Advice, Adviser
from war.ui.games.pick.open_cards import NUDGE, draw_choices
from war.ui.geometry import TOP_BAR, Box
from war.ui.motion.layout import PANEL_NEEDS, Layout
from war.ui.motion.timeline import LONG_AGO, Arrangement
from war.ui.play.game import Game
from war.ui.scenes.corner import GAP, corner_width, draw_corner
from war.ui.scenes.navigation import Start, ToDialog, ToFinale, ToReplay, ToSidePanel, ToWhosePad
from war.ui.scenes.scene import Context, Scene
from war.ui.table import prompts
from war.ui.table.commentator import Commentator
from war.ui.table.lying_cards import top_of_pile
from war.ui.table.pacing import Pacer
from war.ui.table.sand_glass import GLASS_WIDTH, SandGlass
from war.ui.table.view import TableView
from war.ui.widgets.blocks import Block, Picture
from war.ui.widgets.canvas import Canvas
from war.ui.widgets.controls import Lull
from war.ui.widgets.emblems import BECKONING
from war.words import dialogs, keys, picking
from war.words import table as words
from war.words.controls import on_or_off
from war.words.game import window_title
from war.words.speech import sentences


class TableScene(Scene):
    arrows_start_focus = False
    explains_keys = True
    mirrors = False

    def __init__(self, context: Context, game: Game, start: Start) -> None:
        super().__init__(context)
        self.game = game
        self.pacer = Pacer(game, self.settings)
        self.pacer.auto, self.pacer.skipping = start.auto, start.skip
        if start.deal:
            self.pacer.show_deal(self.settings)
        self.view = TableView(game.history, game.seating, game.level, self.household.named_rules)
        self.quiz: NumberVariant | None = None
        if game.questions is not None:
            self.quiz = NumberVariant(game.questions, self.controls, self.sounds, self.speech)
        self.finish_line = None if game.finish_line is None else SandGlass(game)
        self._commentator = Commentator(self.speech, self.pacer, self.live_settings)
        self._seat_caps = context.seat_caps
        self._arrival: str | None = None
        """What is said on coming to the table; None until the next update with speech on."""
        self._last_bounds: Box | None = None
        self._lull = Lull(pause=0)
        self._steering: int | None = None
        """The game controller that last moved the focus."""
        self._waited = 0.0
        self._awaited = self.pacer.to_play()
        self._adviser = Adviser(game, self.live_settings)
        self._advice: Advice | None = None
        self._nudged = LONG_AGO
        """Seconds since a click that picked no card."""

    @property
    def window_title(self) -> str:
        readout = self.pacer.playback.readout
        return window_title(self.game.seating, readout.round, readout.scores)

    @property
    def rules(self) -> Rules:
        return self.game.history.setup.rules

    @property
    def level(self) -> Level | None:
        return self.game.level

    @property
    def keymap(self) -> Keymap:
        own = AT_THE_TABLE if self.game.level is None else IN_A_NUMBER_GAME
        if self.rules.choose > 1 and not self.pacer.auto:
            own = AMONG_OPEN_CARDS
        rewinds = self.controls.focused is None and self.game.can_rewind and not self.pacer.picking
        return {**own, "left": Command.STEP_BACK} if rewinds else own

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
        readout, advice = self.pacer.playback.readout, self._advice
        if advice is not None and advice.lesson and readout.chooser is not None:
            tip = picking.tip(readout, readout.open_cards[readout.chooser][advice.place])
            return words.Caption(picking.whose_turn(self.game.seating, readout.chooser), tip)
        if self.pacer.under_way and not self.settings.child_lock:
            return words.waiting_for(self.game.seating, self._awaited)
        return None

    def refresh(self) -> None:
        self.view.seating = self.game.seating = self.household.current(self.game.seating)
        # A new size is no arrival.
        if self._last_bounds in (None, self.bounds):
            self._arrival = None
        self._last_bounds = self.bounds

    def _pick(self, place: int) -> None:
        if (seat := self.game.history.state.chooser) is not None and self.pacer.picking:
            self._adviser.picked(seat)
            self.pacer.pick(self.settings, place)
            # Or the next Enter, meant for a war, would pick a card too.
            self.controls.focused, self._advice, self._nudged = None, None, LONG_AGO

    def _toggle_help(self, seat: int) -> None:
        self._adviser.toggle(seat)
        self._advice = self._adviser.advice() if self.pacer.picking else None
        self._waited = 0

    def _toggle_help_by_key(self) -> None:
        """For whoever's turn it is."""
        seating, chooser = self.game.seating, self.game.history.state.chooser
        seat = chooser if chooser is not None and chooser in seating.people else seating.people[0]
        self._toggle_help(seat)
        state = on_or_off(self._adviser.helps(seat))
        self.speech.say(sentences(picking.helping_hand(seating.players[seat]), state))

    def _play(self, seat: int | None) -> None:
        if self.pacer.picking:
            self._nudged = 0 if self._nudged >= NUDGE else self._nudged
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
                self.navigator.go(ToWhosePad(seating))
                return None
            self.pads.take_seat(pad, seating)
        seat = self.pads.seats.get(pad) if seating.you is None else seating.you
        focus = self.controls.focused is not None
        if (deciding := self._deciding) is not None and command is not Command.BACK:
            if seat != deciding and deciding in self.pads.seats.values():
                return None
            return Command.RIGHT if confirms and self.pacer.picking and not focus else command
        if not confirms:
            self._steering = pad
            return command
        if focus and pad == self._steering:
            return command
        return None if seat is None else Play(seat if seating.you is None else None)

    @property
    def _deciding(self) -> int | None:
        """The seat that has a card to pick, or a question to answer."""
        asked = None if self.game.questions is None else self.game.questions.asked
        if self.pacer.asking and asked is not None:
            return asked.seat
        return self.game.history.state.chooser if self.pacer.picking else None

    def do(self, action: Action) -> bool:
        if self.quiz is not None and self.pacer.asking and self.quiz.do(action, self.game.seating):
            return True
        match action:
            case Play(seat):
                self._play(seat)
            case PickCard(place):
                self._pick(place)
            case Command() if action in DIRECTIONS and self.pacer.picking:
                cards = [each for each in self.controls.all if isinstance(each.action, PickCard)]
                self.controls.steer(action, cards)
            case Command.HELPING_HAND:
                self._toggle_help_by_key()
            case Command.CONFIRM:
                self._play(None)
            case SetSpeed(speed):
                self.live_settings.change(speed=speed)
                self.speech.say(words.speed_spoken(speed))
            case Command.SAY_COUNTS:
                self._commentator.say_counts()
                if self.finish_line is not None:
                    self.speech.say(self.finish_line.left, interrupt=False)
            case Command.SIDE_PANEL if self.speech.on or self.bounds.w < PANEL_NEEDS:
                self.navigator.go(ToSidePanel(self.game, self.pacer.playback.readout.steps))
            case Command.SIDE_PANEL:
                self.live_settings.toggle("panel")
            case Command.SKIP:
                self.navigator.go(ToDialog(dialogs.skip(), self._skip))
            case Command.STEP_BACK:
                self._rewind()
            case _:
                return super().do(action)
        return True

    def _skip(self) -> None:
        self.pacer.skipping = True

    def _rewind(self) -> None:
        self.pacer.stop()
        self.pacer.playback.finish()
        self.navigator.go(ToReplay(self.game, rewind=True))

    def _next_speed(self) -> None:
        self.live_settings.change(
            speed=SPEEDS[(SPEEDS.index(self.settings.speed) + 1) % len(SPEEDS)]
        )

    def update(self, seconds: float) -> bool:
        pacer, settings, speech = self.pacer, self.settings, self.speech
        self._lull.update(seconds)
        lively = self._waited < BECKONING or self._nudged < BECKONING
        moving = not pacer.asking and (not pacer.waiting or lively)
        self._nudged += seconds
        if moving:
            steps, hold = self.game.history.steps, speech.speaking and pacer.speed(settings) == "1"
            for sound in pacer.update(seconds, settings, hold):
                self.sounds.play(*sound)
                if sound.name.startswith("war") and not settings.reduced_motion:
                    self.pads.rumble()
            if self.game.history.steps != steps or (pacer.waiting and not self._waited):
                self._awaited = pacer.to_play()
                self._advice = self._adviser.advice() if pacer.picking else None
            self._waited = self._waited + seconds if pacer.waiting else 0
        if not speech.on:
            self._arrival = None
        elif self._arrival is None:
            self._arrival = self._commentator.introduction(self._caps, settings.child_lock)
        else:
            self._commentator.follow(pacer.speed(settings), self._awaited, self._advice)
        if self.finish_line is not None:
            moving |= self._run_glass(self.finish_line, seconds)
        if pacer.finished:
            self.navigator.go(ToFinale(self.game))
        if self.quiz is not None:
            moving |= self.quiz.update(seconds, pacer.playback.readout)
        return self.view.update(seconds, pacer.playback, settings) or moving

    def _run_glass(self, line: SandGlass, seconds: float) -> bool:
        changed, sound = line.update(seconds)
        if sound is not None:
            self.sounds.play(sound)
            self.speech.say(line.left, interrupt=False)
        return changed

    def spare(self, seconds: float) -> bool:
        return self.view.spare(seconds, self.pacer.playback, self.settings, self.bounds)

    def content(self, canvas: Canvas) -> Block:
        return Picture(self._draw)

    def _draw(self, canvas: Canvas, bounds: Box) -> None:
        settings = self.settings
        layout = self.view.layout(bounds, settings)
        readout = self.pacer.playback.readout
        pace = prompts.pace_buttons(canvas, self.pacer, settings.speed, self._next_speed)
        buttons = corner_width(layout.top) + pace.width(canvas) + 2 * GAP
        glass = 0 if self.finish_line is None else GLASS_WIDTH
        taken = buttons + glass
        arrangement = self.view.draw(canvas, self.pacer.playback, settings, taken, self._caption)
        canvas.name = words.the_table()
        canvas.tell("arrival", self._arrival or "")
        self._draw_prompts(canvas, layout, arrangement)
        if self.finish_line is not None:
            room = bounds.w - (GAP if settings.child_lock else buttons)
            self.finish_line.draw(
                canvas, bounds.topmost(TOP_BAR).leftmost(room), not settings.child_lock
            )
        if self.quiz is not None:
            self.quiz.draw(canvas, layout, readout, self.game.seating, settings.reduced_motion)
        if settings.child_lock:
            return
        for seat in self.game.seating.people if self.rules.choose > 1 else ():
            player, toggle = self.game.seating.players[seat], partial(self._toggle_help, seat)
            switch = prompts.help_switch(seat, player, self._adviser.helps(seat), toggle)
            switch.draw(canvas, layout.areas[seat].station.switch)
        row = layout.top.inset(0, 7).rightmost(buttons - GAP)
        pace.draw(canvas, row.leftmost(pace.width(canvas)))
        draw_corner(canvas, self, layout.top)
        canvas.keys["ctrl+e"] = keys.skip()
        if self.game.level is None:
            prompts.draw_handle(canvas, layout, Command.SIDE_PANEL)

    def _draw_prompts(self, canvas: Canvas, layout: Layout, arrangement: Arrangement) -> None:
        waited = BECKONING if self.settings.reduced_motion else self._waited
        piles = [top_of_pile(layout, arrangement, seat) for seat in range(len(layout.areas))]
        if self.game.history.state.chooser is None:
            canvas.keys |= keys.to_play(self.game.seating, self._caps)
            held = (seat for seat in self.game.seating.people if seat in self.pads.seats.values())
            caps = {**self._caps, **dict.fromkeys(held)}
            prompts.draw_keys(canvas, layout, piles, self.pacer, caps, self._awaited)
        if self.pacer.picking:
            self._draw_choices(canvas, layout, waited)
        elif self._offers_to_finish:
            prompts.draw_offer_to_finish(canvas, layout.caption, self._skip, waited)
        elif self.pacer.waiting:
            prompts.draw_invitations(canvas, layout, piles, self.pacer, self._awaited, waited)

    def _draw_choices(self, canvas: Canvas, layout: Layout, waited: float) -> None:
        advice = self._advice
        good = None if advice is None else advice.place
        nudged = self._nudged
        if self.settings.reduced_motion:
            nudged = NUDGE / 2 if nudged < NUDGE else LONG_AGO
        draw_choices(canvas, layout, self.pacer.playback.readout, good, waited, nudged)
