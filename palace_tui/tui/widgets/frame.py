"""The border around a page, and the line at its foot that shows how far a quiz has got."""

from textual.containers import Vertical
from textual.content import Content
from textual.reactive import reactive, var

from palace_tui.tui import themes
from palace_tui.tui.widgets.lines import Lines


class Frame(Vertical):
    heading = var("", init=False)
    """The title in the border. Unlike `border_title`, it is never read as markup."""

    def watch_heading(self, heading: str) -> None:
        self.border_title = Content(heading)


class ProgressLine(Lines):
    """Textual's ProgressBar would animate, and keep a timer running while the learner thinks."""

    counter: reactive[tuple[int, int] | None] = reactive(None)
    """The number of the question on show, and how many there are."""

    def lines(self, width: int) -> list[Content]:
        if not self.counter:
            return [Content()]
        current, total = self.counter
        figure = f" {current}/{total} "
        length = max(width - len(figure), 0)
        filled = length * (current - 1) // total
        bar = ("═" * filled, "$text-primary"), ("─" * (length - filled), "$foreground 20%")
        return [Content.assemble(*bar, (figure, themes.NOTE))]
