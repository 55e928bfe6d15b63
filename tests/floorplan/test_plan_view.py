import pytest
from textual.app import App

from palace_tui.floorplan.drawing import Overlay, draw_palace, draw_room
from palace_tui.tui.widgets.plan_view import PlanView


class Host(App):
    def __init__(self, drawing, ansi_color=False):
        super().__init__(ansi_color=ansi_color)
        self.view = PlanView(drawing)
        self.clicks = []

    def compose(self):
        yield self.view

    def on_plan_view_clicked(self, message):
        self.clicks.append((message.room, message.station, message.workbench))

    def rows(self):
        return [self.view.render_line(y).text for y in range(self.view.scrollable_content_region.height)]

    def find(self, text):
        return next((row.index(text), y) for y, row in enumerate(self.rows()) if text in row)

    def style_at(self, x, y):
        return next(iter(self.view.render_line(y).crop(x, x + 1))).style


async def test_a_small_drawing_is_centred_and_takes_clicks(drawn_workshop):
    app = Host(draw_palace(drawn_workshop))
    async with app.run_test(size=(100, 30)) as pilot:
        assert (app.view.size.height, app.find("┌─ 2")) == (16, (11, 0))
        x, y = app.view.drawing.position(42)
        for offset in ((x + 11, y), app.find("Roof"), app.find("workbench"), (0, 0)):
            await pilot.click(PlanView, offset=offset)
        assert app.clicks == [("drafting-table", 42, False), ("roof", None, False), (None, None, True)]


async def test_a_large_drawing_scrolls_to_where_you_stand_or_to_the_room(palace_of):
    app = Host(draw_palace(palace_of([20] * 500)))
    async with app.run_test(size=(40, 12)) as pilot:
        app.view.overlay = Overlay(room="room-1", here=9_000)
        await pilot.pause()
        x, y = app.find("[○]")
        await pilot.click(PlanView, offset=(x + 1, y))
        assert app.clicks == [("room-450", 9_000, False)]
        app.view.overlay = Overlay(room="room-7")
        await pilot.pause()
        assert any(" 7 Room" in row for row in app.rows())


async def test_height_and_scrolling_follow_a_new_drawing(palace_of):
    palace = palace_of([3, 500], name="[/b] [sic]")
    app = Host(draw_room(palace, palace.rooms[0], 78))
    async with app.run_test() as pilot:
        assert app.view.size.height == 7
        assert "[/b] [sic]" in app.rows()[0]
        app.view.overlay = Overlay(here=400)
        app.view.drawing = draw_room(palace, palace.rooms[1], 78)
        await pilot.pause()
        await pilot.pause()
        assert app.view.size.height == 24
        assert any("[○]" in row for row in app.rows())


@pytest.mark.parametrize("ansi_color", [False, True])
async def test_emphasis_needs_no_colour(drawn_workshop, ansi_color):
    app = Host(draw_palace(drawn_workshop), ansi_color)
    async with app.run_test(size=(78, 16)):
        app.view.overlay = Overlay(room="roof", here=3, lit=frozenset({5}))
        here, plain, lit = (app.style_at(*app.view.drawing.position(number)) for number in (3, 4, 5))
        assert here.reverse and lit.underline and not (plain.reverse or plain.underline)
        assert here.color == plain.color
        assert app.style_at(*app.find("Roof")).reverse
        assert not app.style_at(*app.find("Foundry")).reverse


async def test_a_new_theme_repaints(drawn_workshop):
    app = Host(draw_palace(drawn_workshop))
    async with app.run_test() as pilot:
        dark = app.style_at(*app.find("Roof"))
        app.theme = "textual-light"
        await pilot.pause()
        assert app.style_at(*app.find("Roof")).color != dark.color
