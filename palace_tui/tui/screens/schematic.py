"""The floor plan, with the landing beneath it."""

from datetime import date
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.content import Content
from textual.widgets import Static

from palace_tui.activities.landing import landing, landing_title, thread_lines
from palace_tui.activities.overlay import LEGEND, progress_overlay
from palace_tui.floorplan.drawing import Overlay, draw_room
from palace_tui.model.days import iso, parse_day
from palace_tui.model.errors import UsageError
from palace_tui.model.progress import Depth
from palace_tui.model.view import Role
from palace_tui.schedule.learner import Learner
from palace_tui.study.choices import set_goal, set_lesson
from palace_tui.tui.screens.base import HELP_KEY
from palace_tui.tui.screens.browsing import BrowsingScreen
from palace_tui.tui.widgets.frame import Frame
from palace_tui.tui.widgets.key_bar import Key, KeyBar
from palace_tui.tui.widgets.plan_view import PlanView
from palace_tui.tui.widgets.prose import Prose
from palace_tui.tui.widgets.room_list import RoomList
from palace_tui.tui.widgets.room_strip import TONES

_INSIDE_WIDTH = 78
_MANY_STATIONS = 1_000
_FOOTER = (
    Key("Space", "Today", "screen.today"),
    Key("Enter", "Step in", "screen.step_in"),
    Key("w", "Walk", "screen.walk"),
    Key("r", "Review", "screen.review"),
    Key("q", "Quit", "app.quit"),
    HELP_KEY,
)


class SchematicScreen(BrowsingScreen):
    HELP = (
        "Each mark is a station: ○ unseen, ▲ fuzzy, ◆ due, ● solid. Brackets show where you stand, "
        "╱ a step where you lost the way, and ✓ a calibrated room. The mouse works too."
    )
    DEFAULT_CSS = """
    SchematicScreen {
        & #heading { height: 1; padding: 0 1; text-wrap: nowrap; text-overflow: ellipsis; }
        & PlanView { height: 1fr; }
        & #inside { height: auto; max-height: 10; margin-bottom: 1; display: none; }
        &.-tall #inside { display: block; }
        & RoomList, &.-tall.-narrow #inside { display: none; }
        & Frame { max-width: 100%; height: auto; max-height: 50%; padding: 0 1; }
        &.-narrow Frame, &.-short Frame { padding: 0; }
        &.-narrow PlanView, &.-short PlanView, &.-short #heading { display: none; }
        &.-narrow RoomList, &.-short RoomList { display: block; }
    }
    """
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left,h", "move(-1, 0)", "Move between rooms (or hjkl)", key_display="←↑↓→"),
        Binding("right,l", "move(1, 0)"),
        Binding("up,k", "move(0, -1)"),
        Binding("down,j", "move(0, 1)"),
        Binding("0", "go_to(0)", "Go to that room", key_display="0-9"),
        *(Binding(str(digit), f"go_to({digit})") for digit in range(1, 10)),
        Binding("tab", "along(1)", "The next room on the route", key_display="Tab"),
        Binding("shift+tab", "along(-1)"),
        Binding("enter", "step_in", "Step into the room", key_display="Enter"),
        Binding("space", "today", "Today's work", key_display="Space"),
        Binding("c", "resume", "Continue the stopped walk"),
        Binding("L", "set_lesson", "Set your current lesson"),
        Binding("g", "set_goal", "Set a goal date"),
        Binding("s", "stats", "Stats"),
        Binding("T", "threads", "Light up a thread"),
        Binding("p", "palaces", "Switch palace"),
        Binding("q", "app.quit", "Quit"),
    ]

    def __init__(self) -> None:
        super().__init__()
        self.here = max(self.study.learner().lesson, self.study.palace.start)
        self._heading = Static(id="heading")
        self._plan, self._rooms = PlanView(self.app.drawing), RoomList()
        self._inside: PlanView | None = None
        self._frame, self._landing, self._footer = Frame(), Prose(tight=True), KeyBar(classes="footer")
        self._overlay = Overlay()
        self._has_figures = False

    def compose(self) -> ComposeResult:
        yield from (self._heading, self._plan, self._rooms)
        with self._frame:
            yield self._landing
        yield self._footer

    def draw(self) -> None:
        study, learner = self.study, self.study.learner()
        self._overlay = progress_overlay(study)._replace(lit=self.app.lit)
        at_once = self._has_figures or (not learner.goal and len(learner.progress) <= _MANY_STATIONS)
        self._draw_landing(figures=at_once)
        if not at_once:  # the first paint need not wait for the figures
            self.call_after_refresh(self._draw_landing, figures=True)
        legend = Content("  ").join(
            Content.assemble((mark, TONES[name]), f" {name}") for mark, name in LEGEND
        )
        depth = study.library.settings.depth
        modes = [f"{depth} depth"] * (depth != Depth.QUICK) + ["typed"] * study.library.settings.typing
        self._frame.entitle(" · ".join([landing_title(study), *modes]), legend)
        self._footer.show(
            [key for key in _FOOTER if key.key not in ("Space", "w", "r") or not self.has_class("-narrow")]
        )
        self._draw_place(learner)

    def on_plan_view_clicked(self, event: PlanView.Clicked) -> None:
        if event.station is not None:
            self.open_station(event.station)
        elif event.workbench:
            self._choose_calibration()
        elif event.room == self.room.id:
            self.action_step_in()
        elif event.room:
            self._enter(event.room)

    def action_move(self, dx: int, dy: int) -> None:
        if self.small:
            self.action_along(dx + dy)
        elif room := self.app.drawing.room_toward(self.room.id, dx, dy):
            self._enter(room)

    def action_along(self, step: int) -> None:
        palace = self.study.palace
        self.action_go_to(palace.rooms.index(self.room) + step + palace.start)

    def action_go_to(self, digit: int) -> None:
        palace = self.study.palace
        if 0 <= digit - palace.start < len(palace.rooms):
            self._enter(palace.rooms[digit - palace.start].id)

    def action_step_in(self) -> None:
        from palace_tui.tui.screens.room import RoomScreen

        self.app.push_screen(RoomScreen(self.here))

    def action_today(self) -> None:
        from palace_tui.activities.today import today

        self.app.sit(today)

    def action_walk(self) -> None:
        """A lit thread is walked in place of the route."""
        from palace_tui.activities.walks import walk_thread

        if thread := self.app.thread:
            self.app.sit(lambda desk: walk_thread(desk, thread.id))
        else:
            super().action_walk()

    def action_stats(self) -> None:
        from palace_tui.tui.screens.stats import StatsScreen

        self.app.push_screen(StatsScreen(self.here))

    def action_set_goal(self) -> None:
        def use(text: str) -> None:
            set_goal(self.study, date.fromordinal(parse_day(text, self.study.today())) if text else None)

        goal = self.study.learner().goal
        question = (
            "By when do you want a flawless walk? Type YYYY-MM-DD, or +90 for days ahead. Empty clears it."
        )
        self.ask("Your goal", question, use, iso(goal) if goal else "")

    def action_threads(self) -> None:
        threads = self.study.palace.threads
        if not threads:
            raise UsageError("This palace has no threads.")

        def use(index: int) -> None:
            self.app.thread = (*threads, None)[index]

        self.pick("Light up a thread", [*(thread.name for thread in threads), "None"], use)

    def action_palaces(self) -> None:
        shelved = self.study.library.palaces.known()

        def use(index: int) -> None:
            self.study.switch_to(self.study.library.palaces.use(shelved[index].name))
            self.app.thread = None
            self.stand_at(self.study.learner().lesson)

        in_use = self.study.palace.path
        self.pick("Palaces", [each.name + " (in use)" * (each.path == in_use) for each in shelved], use)

    def action_resume(self) -> None:
        from palace_tui.activities.walks import resume

        self.app.sit(resume)

    def action_set_lesson(self) -> None:
        def use(text: str) -> None:
            if not text.isdecimal() or len(text) > 9:
                raise UsageError(f"{text!r} is not a station's number. Press L to try again.")
            set_lesson(self.study, int(text))
            self.stand_at(int(text))

        question = f"Which is the furthest station you have reached, from 0 to {self.study.palace.end}?"
        self.ask("Your current lesson", question, use)

    def _choose_calibration(self) -> None:
        rooms = [room for room in self.study.palace.rooms if room.numbers[-1] > 0]

        def use(index: int) -> None:
            self.here = rooms[index].numbers[0]
            self.action_calibrate()

        self.pick("The workbench", [f"{room.calibration} {room.name}".strip() for room in rooms], use)

    def _enter(self, room: str) -> None:
        learner = self.study.learner()
        numbers = learner.palace.find_room(room).numbers
        self.here = learner.lesson if learner.lesson in numbers else numbers[0]
        self._draw_place(learner)

    def _draw_landing(self, figures: bool) -> None:
        with self.app.reporting():
            lines = thread_lines(self.app.thread) if self.app.thread else landing(self.study, figures)
            if self.small or self.study.learner().goal:  # not all may fit, so those with a key go first
                lines.sort(key=lambda line: line.role is not Role.ITEM)
            self._landing.show(lines)
            self._has_figures = figures

    def _draw_place(self, learner: Learner) -> None:
        room = self.room
        overlay = self._overlay._replace(room=room.id, here=self.here)
        self._plan.show(overlay, self.app.drawing)
        self._rooms.show(learner, overlay)
        if self.has_class("-tall"):
            inside = draw_room(learner.palace, room, _INSIDE_WIDTH)
            if not self._inside:
                self._inside = PlanView(inside, id="inside")
                self.mount(self._inside, after=self._plan)
            self._inside.show(overlay._replace(room=""), inside)
        first, last = room.numbers[0], room.numbers[-1]
        facts = [
            room.subject,
            room.phase and f"phase {room.phase}",
            f"station {first}" if first == last else f"{first} to {last}",
        ]
        detail = "".join(f" · {fact}" for fact in facts if fact)
        self._heading.update(Content.assemble((room.name, "bold"), (detail, "$foreground 65%")), layout=False)
