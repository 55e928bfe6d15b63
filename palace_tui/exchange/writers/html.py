"""Write a palace as one web page to print: the plan, then each room's stations."""

from html import escape

from palace_tui.floorplan.drawing import Overlay, draw_palace, plain_rows
from palace_tui.model.palace import Palace, Room, Station

_PAGE = """\
<!doctype html>
<html>
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
body {{ font: 11pt/1.4 Georgia, serif; max-width: 52em; margin: 2em auto; padding: 0 1em; }}
pre {{ font: 9pt/1.15 "DejaVu Sans Mono", Menlo, Consolas, monospace; margin: 0; }}
h2 {{ margin-top: 1.6em; break-after: avoid; }}
p {{ margin: 0 0 0.4em; white-space: pre-line; }}
table {{ width: 100%; border-collapse: collapse; }}
tr {{ break-inside: avoid; }}
th, td {{ border-top: 1px solid #bbb; padding: 0.4em 0.6em; text-align: left; vertical-align: top; }}
td {{ overflow-wrap: break-word; }}
.number {{ width: 2em; text-align: right; }}
.object {{ width: 16em; }}
.concept {{ font-weight: bold; }}
@media print {{ body {{ margin: 0; max-width: none; }} }}
</style>
</head>
<body>
<h1 dir="auto">{title}</h1>
{about}
<pre>
{plan}</pre>
{rooms}
</body>
</html>
"""
_TABLE_HEAD = '<tr><th class="number">No.</th><th class="object">Object</th><th>Concept and image</th></tr>'


def render(palace: Palace) -> bytes:
    rooms = (_room(palace, room, number) for number, room in enumerate(palace.rooms, palace.start))
    return _PAGE.format(
        title=escape(palace.title),
        about=_paragraph(palace.about),
        plan=escape("\n".join(plain_rows(draw_palace(palace), Overlay()))),
        rooms="\n".join(rooms),
    ).encode()


def _room(palace: Palace, room: Room, number: int) -> str:
    heading = f'<h2 dir="auto">{number} {escape(room.name)}</h2>{_paragraph(room.about)}'
    rows = "\n".join(map(_row, palace.stations_in(room)))
    return f"{heading}\n<table>\n<thead>{_TABLE_HEAD}</thead>\n{rows}\n</table>\n{_paragraph(room.onward)}"


def _row(station: Station) -> str:
    # A browser drops the line break that opens a <pre>.
    picture = f"<pre>\n{escape(station.picture)}</pre>" if station.picture else ""
    return (
        f'<tr><td class="number">{station.number}</td><td>{_paragraph(station.object)}{picture}</td>'
        f"<td>{_paragraph(station.concept, 'concept')}{_paragraph(station.image)}</td></tr>"
    )


def _paragraph(text: str, css_class: str = "text") -> str:
    if not text:
        return ""
    return f'<p class="{css_class}" dir="auto">{escape(text)}</p>'
