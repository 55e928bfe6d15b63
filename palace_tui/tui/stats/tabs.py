"""The names of the pages, in a row. Where they do not all fit, only the open one is named."""

from collections.abc import Sequence

from textual.content import Content
from textual.style import Style

from palace_tui.tui.widgets.prose import Lines


class PageTabs(Lines):
    ALLOW_SELECT = False
    DEFAULT_CSS = "PageTabs { height: 1; max-width: 120; }"

    def __init__(self, names: Sequence[str]) -> None:
        super().__init__()
        self.auto_links = False
        self._names, self._open = names, 0

    def show(self, index: int) -> None:
        self._open = index
        self.refresh()

    def lines(self, width: int) -> list[Content]:
        named = self._row(all_named=True)
        return [named if named.cell_length <= width else self._row(all_named=False)]

    def _row(self, all_named: bool) -> Content:
        tabs = []
        for index, name in enumerate(self._names):
            if index == self._open:
                tab = Content.styled(f" {index + 1} {name} ", "bold reverse $text-primary")
            else:
                label = f"{name} " if all_named else ""
                tab = Content.assemble((f" {index + 1} ", "bold $text-primary"), (label, "$foreground 65%"))
            tabs.append(tab.stylize(Style.from_meta({"@click": f"screen.open({index})"})))
        return Content().join(tabs)
