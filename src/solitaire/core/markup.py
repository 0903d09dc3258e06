"""What forums, mail and spreadsheets put round a text: quoting, bullets, emphasis, fences and tags."""

import re

from solitaire.core.record_text import INVISIBLE_SPACES

_NAMES = "b|i|u|em|strong|code|pre|tt|p|div|span|font|color|size|quote|blockquote|spoiler|list|ul|ol|li|url|br|\\*"
_COLOUR = r"\x1b\[[\d;]{0,20}m"
TAG = rf"(?:\[/?(?:{_NAMES})(?:[= ][^\[\]]{{0,200}})?\]|</?(?:{_NAMES})(?: [^<>]{{0,200}})?/?>|{_COLOUR})"
"""A pattern for a tag of BBCode or HTML, or a terminal's colour."""
BREAK = re.compile(r"<br ?/?>|</(?:p|div|li)>", re.IGNORECASE)
QUOTING = re.compile(r"[ \t]*+(?:(?:>|&gt;) ?)++")
LONGEST_MARKED = 50_000
"""The longest line whose markup is removed. A longer one can only be moves."""

_TAG = re.compile(TAG, re.IGNORECASE)
_FENCE = re.compile(r"^\s*+(?:```|~~~)[a-z]*+\s*$|`+")
_EMPHASIS = re.compile(r"(?<![\w*])(\*{1,3}+|_{1,3}+)(?![\s*_])([^*_]{1,400}+)(?<!\s)\1(?![\w*])")
_BULLET = re.compile(r"\s*+[-*+•·‣◦–—]\s++")
_ENTITY = re.compile(r"&#?\w{1,8};")
_SUIT_CODE = re.compile(r":(spade|heart|diamond|club)s?:")
_OPENER = re.compile(r"[*_`\"]{1,3}(?=[\w(\[#])")


def plain(line: str) -> str:
    """The line without tags, fences, emphasis and escapes. Spacing stays, since it may line up columns."""
    if len(line) > LONGEST_MARKED:
        return line
    line = _FENCE.sub("", _TAG.sub("", line))
    if "&" in line:
        # Imported late, since its table of names is large and few texts need it.
        from html import unescape

        line = _ENTITY.sub(lambda entity: unescape(entity[0]), line)
    line = _SUIT_CODE.sub(r" \1s ", _EMPHASIS.sub(r"\2", line))
    return re.sub(r"\\(?=\W|_|$)", "", line).translate(INVISIBLE_SPACES)


def without_bullet(line: str) -> str:
    bullet = _BULLET.match(line)
    return line[bullet.end() :] if bullet else line


def without_closers(head: str, rest: str) -> str:
    """What follows a key's colon, less the marks that close those before it, as in `**Seed:** 1` or `**Seed: 1**`."""
    if _TAG.search(head) and len(rest) <= LONGEST_MARKED:
        rest = _TAG.sub("", rest)
    if head.lstrip().startswith("|"):
        rest = rest.strip().removesuffix("|").removeprefix("|")
    if (opener := _OPENER.search(head)) and (closer := opener[0][::-1]) not in head[opener.end() :]:
        if rest.lstrip().startswith(closer) and (rest.startswith(closer) or rest.count(closer) == 1):
            return rest.lstrip().removeprefix(closer)
        return "".join(rest.rsplit(closer, 1))
    return rest
