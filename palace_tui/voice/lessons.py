"""A lesson's Markdown as paragraphs that can be read aloud."""

from itertools import pairwise

from markdown_it import MarkdownIt
from markdown_it.token import Token

_ONLY_SEEN = {"fence": "a diagram", "code_block": "a diagram", "table_open": "a table"}


def paragraphs_to_read(markdown: str) -> list[str]:
    """Return each paragraph or item, with any heading above it. What cannot be said is only mentioned."""
    tokens = MarkdownIt().enable("table").parse(markdown)
    paragraphs, lead = [], ""
    for token, following in pairwise([*tokens, Token("end", "", 0)]):
        if token.type in _ONLY_SEEN:
            mention = f"The screen shows {_ONLY_SEEN[token.type]} here. "
            lead = lead.removesuffix(mention) + mention
        elif token.type == "heading_open":
            lead += f"{_text_of(following)}. "
        elif token.type == "paragraph_open":
            paragraphs.append(lead + _text_of(following))
            lead = ""
    return [paragraph for paragraph in [*paragraphs, lead] if paragraph.strip()]


def _text_of(inline: Token) -> str:
    """Return the words, without marks, pictures and the addresses of links."""
    parts = []
    for child in inline.children or ():
        if child.type == "text":
            parts.append(child.content)
        elif child.type == "code_inline":  # the voice would drop a formula's stars
            parts.append(child.content.replace("**", " to the power ").replace("*", " times "))
        elif child.type in ("softbreak", "hardbreak"):
            parts.append(" ")
    return "".join(parts)
