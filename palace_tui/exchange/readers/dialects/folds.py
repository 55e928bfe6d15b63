"""Make headings of the questions that fold away their answers: <details>, and Obsidian's callouts."""

import re

_ANSWER_CALLOUT = r"\[!(?:answer|solution|success|check|done)\][-+]?"
_FOLD = re.compile(
    r"^[ \t]*+(?:[-*] |[0-9]++\. )?(?:<details[^<>]*+>)?[ \t]*+<summary[^<>]*+>"
    r"(?P<summary>(?:(?!</?summary)[\s\S])*+)</summary>(?P<details>(?:(?!</?details|<summary)[\s\S])*+)"
    r"|^> ?\[!(?:(?:question|faq|help|quiz|(?:flash)?card)\][-+]?|\w++\][-+](?=.*[?？]))(?P<title>.*)"
    rf"(?P<callout>(?:\n>.*)*+(?:\n++> ?{_ANSWER_CALLOUT}.*(?:\n>.*)*+)?)",
    re.IGNORECASE | re.MULTILINE,
)
_PROMPT = re.compile(
    r"(?i)[^?\n]{0,25}(?:answer|solution|reveal|click|réponse|respuesta|antwort|ответ|答案)[^?\n]{0,25}"
)
_LABEL = re.compile(r"(?i)\s*+(?:(?:question|flashcard|card|q) ?[0-9]*+:?)?\s*+")
_BOLD_ROUND_ANSWER = re.compile(r"\A(?:<br>)?<b>(?=\s*\n)|(?<=\n)[> ]*+</b>\Z")


def unfolded(text: str) -> tuple[str, dict[int, int]]:
    """Return the text with a heading for each fold, and the last line of each fold under its first.

    Every line keeps its number. A fold that only says "Show answer" or the like gets no heading.
    """
    if "<summary" not in text and "[!" not in text:
        return text, {}
    last_lines = {}
    line, position = 1, 0
    for fold in _FOLD.finditer(text):
        line += text.count("\n", position, fold.start())
        position = fold.start()
        last_lines[line] = line + fold[0].count("\n")
    return _FOLD.sub(_as_section, text), last_lines


def _as_section(fold: re.Match[str]) -> str:
    if fold["summary"] is not None:
        title, body = fold["summary"], _BOLD_ROUND_ANSWER.sub("", fold["details"])
    else:
        title, body = (
            fold["title"],
            re.sub(rf"(?im)^[> ]*> ?(?:{_ANSWER_CALLOUT}(?:.{{0,15}}$)?)?", "", fold["callout"]),
        )
        if _LABEL.fullmatch(title):  # The question is on the next line.
            title, _, rest = body.removeprefix("\n").partition("\n")
            body = f"\n\n{rest}"
    lines_of_title = "\n" * title.count("\n")
    title = " ".join(re.sub(r"</?(?:h[1-6]|p)>", "", title).split()).lstrip("# ")
    if _PROMPT.fullmatch(title):
        return f"{lines_of_title}{body}"
    return f"###### {title}{lines_of_title}{body}"
