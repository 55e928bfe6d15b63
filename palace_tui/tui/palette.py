"""The command palette: the screen's own commands, and the stations."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from textual.command import DiscoveryHit, Hit, Hits, Provider
from textual.content import Content

from palace_tui.activities.search import Index
from palace_tui.tui.screens.browsing import BrowsingScreen

_MOVES = ("move", "go_to", "along", "step", "scroll_by", "to_end", "app.command_palette")
_MOST_STATIONS = 40


class Palette(Provider):
    async def discover(self) -> Hits:
        for name, run in self._commands():
            yield DiscoveryHit(Content(name), run, name)

    async def search(self, query: str) -> Hits:
        for name, run in self._commands():
            if query.casefold() in name.casefold():
                yield Hit(1, Content(name), run, name)
        for rank, (station, part) in enumerate(self._index.search(query)[:_MOST_STATIONS], 2):
            name = f"{station.number}  {station.object}"
            shown = Content.assemble(
                name, "\n", (f"{station.concept} · in its {part}".lstrip(" ·"), "not bold dim")
            )
            yield Hit(1 / rank, shown, partial(self._browsing.open_station, station.number), name)

    @property
    def _browsing(self) -> BrowsingScreen:
        assert isinstance(self.screen, BrowsingScreen)
        return self.screen

    @cached_property
    def _index(self) -> Index:
        return Index(self._browsing.study)

    def _commands(self) -> Iterator[tuple[str, Callable[[], object]]]:
        screen = self._browsing
        for key in screen.listed_keys():
            if key.action.partition("(")[0] not in _MOVES:
                yield f"{key.label} ({key.key})", partial(self.app.run_action, key.action, screen)
        yield "Change the theme", self.app.action_change_theme
        yield "Switch ASCII-only drawing", partial(self.app.run_action, "app.ascii")
