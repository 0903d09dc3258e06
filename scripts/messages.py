"""Extract the messages of Python and the page, and compile their translations. With --check, fail if any is stale."""

import gettext
import io
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).parents[1]
_KEYWORDS = {"gettext": None, "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
_OPTIONS: Any = {"parse_template_string": True}
_CALL = re.compile(r"(?<![\w.])(?<!def )(?<!function )[np]?gettext\(")
_PLACE = re.compile(r"\{[^{}]*\}|[{}]")


class MessageError(Exception):
    """A message or a translation that would go wrong in front of a player."""


def extract(package: Path) -> Catalog:
    template = Catalog(project="Solitaire")
    for path in sorted((*package.rglob("*.py"), *package.rglob("*.js"))):
        name, calls = path.relative_to(package).as_posix(), len(_CALL.findall(path.read_text(encoding="utf-8")))
        kind = "python" if path.suffix == ".py" else "javascript"
        found = extract_from_file(kind, path, _KEYWORDS, ("Translators:",), _OPTIONS, True) if calls else []
        if len(found) != calls:
            raise MessageError(f"{name}: a message is not a plain string, so it cannot be extracted")
        for _, message, comments, context in found:
            template.add(message, None, [(name, 0)], auto_comments=comments, context=context)
    return template


def compiled(source: Path, template: Catalog) -> tuple[bytes, bytes]:
    """One language's catalog for Python and for the page. A message that is missing or outdated is left out."""
    with source.open("rb") as file:
        catalog = read_po(file, source.stem.replace("-", "_"))
    catalog.update(template, no_fuzzy_matching=True)
    form_of, name_of = gettext.c2py(catalog.plural_expr), Locale.parse(source.stem, sep="-").plural_form
    forms = {name_of(count): form_of(count) for count in (1_000_000, *range(200, -1, -1))}
    page: dict[str, str | dict[str, str]] = {}
    for message in [*catalog][1:]:
        texts = _texts(message.string)
        if message.fuzzy or not any(texts):
            catalog.delete(_texts(message.id)[0], message.context)
            continue
        _check(source.name, message, catalog.num_plurals if message.pluralizable else 1)
        if any(name.endswith(".js") for name, _ in message.locations):
            key = "\x04".join(filter(None, (message.context, _texts(message.id)[0])))
            page[key] = {name: texts[form] for name, form in forms.items()} if message.pluralizable else texts[0]
    write_mo(binary := io.BytesIO(), catalog)
    return binary.getvalue(), json.dumps(page, ensure_ascii=False, separators=(",", ":"), sort_keys=True).encode()


def outputs(root: Path) -> Iterator[tuple[Path, bytes]]:
    """Each file that is made, with what it should hold."""
    package = root / "src" / "solitaire"
    template = extract(package)
    write_po(text := io.BytesIO(), template, width=120, omit_header=True, include_lineno=False)
    yield root / "translations" / "messages.pot", text.getvalue()
    for source in sorted((root / "translations").glob("*.po")):
        targets = package / "locale" / f"{source.stem}.mo", package / "web" / "locale" / f"{source.stem}.json"
        yield from zip(targets, compiled(source, template), strict=True)


def _texts(forms: object) -> list[str]:
    return [*forms] if isinstance(forms, tuple | list) else [str(forms or "")]


def _check(name: str, message: Message, forms: int) -> None:
    """Each form has the English message's places, though one that is for a single number may do without `{count}`."""
    english, texts = _texts(message.id), _texts(message.string)
    places = {*_PLACE.findall(english[-1])}
    if len(texts) != forms or not all(texts):
        raise MessageError(f"{name}: {english[0]!r} needs {forms} forms")
    for text in texts:
        if not places - ({"{count}"} if message.pluralizable else set()) <= {*_PLACE.findall(text)} <= places:
            raise MessageError(f"{name}: {text!r} does not have the places of {english[-1]!r}")


def main() -> None:
    for path, content in outputs(ROOT):
        if "--check" not in sys.argv:
            path.parent.mkdir(exist_ok=True)
            path.write_bytes(content)
        elif not path.exists() or path.read_bytes() != content:
            raise MessageError(f"{path.name} is stale; run 'uv run python -m scripts.messages'")


if __name__ == "__main__":
    try:
        main()
    except MessageError as error:
        sys.exit(str(error))
