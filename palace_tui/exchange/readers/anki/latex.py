"""Tidy the LaTeX in a field. A formula stays as it was written, since a terminal cannot typeset it."""

import re

_ANKI_TAG = re.compile(r"\[/?(?:latex|(\$\$?))\]")
_FORMULA = re.compile(r"(?s)\\[(\[]((?:(?!\\[()\[\]]).)*+)\\[)\]]")
_DEFINES = r"\\(?:(?:re)?newcommand|DeclareMathOperator|def)\b"
_ONLY_DEFINITIONS = re.compile(rf"(?:\s*+{_DEFINES}\*?\s*+(?:\{{\}}|\\\w++)(?:\[\d\]|#\d|\s)*+\{{\}})++\s*+")
"""It is matched against a formula whose braces have been emptied."""


def without_anki_tags(html: str) -> str:
    """Return "$x$" for "[$]x[/$]" or "[latex]$x$[/latex]"."""
    return _ANKI_TAG.sub(lambda tag: tag[1] or "", html)


def without_macros(text: str) -> str:
    """Return the text less any formula that only defines macros, and so shows nothing."""
    if "\\" not in text or not re.search(_DEFINES, text):
        return text
    return _FORMULA.sub(_unless_only_definitions, text).strip()


def _unless_only_definitions(formula: re.Match[str]) -> str:
    return "" if _ONLY_DEFINITIONS.fullmatch(_with_braces_emptied(formula[1])) else formula[0]


def _with_braces_emptied(formula: str) -> str:
    kept, depth = [], 0
    for piece in re.split(r"(\\[{}]|[{}])", formula):
        if piece == "}":
            depth -= 1
        if depth <= 0:
            kept.append(piece)
        if piece == "{":
            depth += 1
    return "".join(kept)
