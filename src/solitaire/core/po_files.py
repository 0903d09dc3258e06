"""Compiling a translation, `TAG.po`, for Python and for the page.

The server does that when a language is first wanted, and the static site's build does it ahead.
"""

import io
import re
from collections.abc import Iterator
from functools import cache
from gettext import c2py
from pathlib import Path

from babel import Locale
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol, get_group_symbol

TEMPLATE = "messages.pot"
COUNTS = range(1000)
"""Enough numbers to meet each of a language's plural forms, but that which some have for millions."""
_PLACE = re.compile(r"\{(\w+)[:}]")


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return read_po(file, None if path.name == TEMPLATE else path.stem.replace("-", "_"), abort_invalid=True)


def forms(texts: object) -> list[str]:
    """A message's `id` or `string` as a list, whether or not it has plural forms."""
    return [*texts] if isinstance(texts, tuple | list) else [str(texts or "")]


def translated(catalog: Catalog, template: Catalog) -> Iterator[Message]:
    """The template's messages that have a translation which is neither fuzzy nor of other English."""
    for message in template:
        found = catalog.get(forms(message.id)[0], message.context) if message.id else None
        if found and not found.fuzzy and forms(found.id) == forms(message.id) and any(forms(found.string)):
            yield Message(message.id, found.string, message.locations, context=message.context)


def for_python(source: Path, kinds: tuple[str, ...] = (".py", ".html")) -> bytes:
    """A `.mo` file, with the messages of these kinds of file."""
    catalog, messages = _load(source, kinds)
    kept = Catalog(fuzzy=False)
    kept.mime_headers = [*catalog.mime_headers]
    for message in messages:
        kept[message.id] = message
    for name, pattern in _conventions(Locale.parse(source.stem, sep="-")).items():
        kept.add(name, pattern, context="CLDR")
    write_mo(binary := io.BytesIO(), kept)
    return binary.getvalue()


def for_page(source: Path) -> dict[str, str | dict[str, str]]:
    """The scripts' messages, as web/app/language.js looks them up. Plural forms go by the names that `Intl` gives."""
    catalog, messages = _load(source, (".js",))
    form_of, name_of = c2py(catalog.plural_expr), Locale.parse(source.stem, sep="-").plural_form
    numbers = {name_of(count): form_of(count) for count in (1_000_000, *COUNTS)}
    page: dict[str, str | dict[str, str]] = {}
    for message in messages:
        key, texts = "\x04".join(filter(None, (message.context, forms(message.id)[0]))), forms(message.string)
        page[key] = {name: texts[number] for name, number in numbers.items()} if message.pluralizable else texts[0]
    return page


def _conventions(locale: Locale) -> dict[str, str]:
    """How a language writes numbers and lists. Its catalog holds that, since the static site's Python has no Babel."""
    lists = locale.list_patterns["standard"]
    signs = {"group": get_group_symbol(locale), "decimal": get_decimal_symbol(locale)}
    return signs | {"comma": lists["middle"], "and": lists["end"]}


def _load(source: Path, kinds: tuple[str, ...]) -> tuple[Catalog, list[Message]]:
    catalog = read(source)
    messages = filter(_can_be_filled, translated(catalog, _template(source.parent)))
    return catalog, [message for message in messages if any(name.endswith(kinds) for name, _ in message.locations)]


def _can_be_filled(message: Message) -> bool:
    """Whether the translation has no place that the English lacks. A corrector may not have run the check."""
    english, own = ({*_PLACE.findall("".join(forms(texts)))} for texts in (message.id, message.string))
    return own <= english | ({"count"} if message.pluralizable else set())


@cache
def _template(folder: Path) -> Catalog:
    return read(folder / TEMPLATE)
