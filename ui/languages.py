"""The languages that there are catalogues for, and reading in one of them."""

import gettext
import io
import os
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import AbstractContextManager, contextmanager, suppress
from functools import cache, lru_cache, wraps
from importlib import import_module
from pathlib import Path
from string import Formatter
from typing import ParamSpec, TypeVar

import structlog
from babel import Locale, UnknownLocaleError
from babel.messages import Catalog
from babel.messages import Message as Entry
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from babel.numbers import get_decimal_symbol

from rules.words import ENGLISH, READER, Domain, Message, Reader, Text, _

P = ParamSpec("P")
T = TypeVar("T")


def folder_of(package: str) -> Path:
    return Path(next(iter(import_module(package).__path__))) / "locales"


def blanks_in(text: str) -> set[str]:
    """Each with its format, as in `chance:.1f`, and with any of Discord's markup that holds one."""
    blanks = {
        f"{name}!{how}:{spec}" for _text, name, spec, how in Formatter().parse(text) if name is not None
    }
    return blanks | set(re.findall(r"<[^<>]*\{\w+\}[^<>]*>|\]\(\{\w+\}\)", text))


def fits(entry: Entry) -> bool:
    """Whether a translation has the blanks of its English. A plural's form may follow either of the two."""
    sources, forms = ([each] if isinstance(each, str) else each or () for each in (entry.id, entry.string))
    try:
        return all(blanks_in(form) in [blanks_in(source) for source in sources] for form in forms if form)
    except ValueError:
        return False


def is_whole(entry: Entry) -> bool:
    forms = [entry.string] if isinstance(entry.string, str) else entry.string or [""]
    return all(forms) and not entry.fuzzy and fits(entry)


def read_catalogue(path: Path) -> Catalog:
    return read_po(io.StringIO(path.read_text("utf-8-sig")), abort_invalid=True)


def _compile(path: Path) -> bytes:
    catalogue = read_catalogue(path)
    for entry in [each for each in catalogue if each.id and not is_whole(each)]:
        catalogue.delete(entry.id, entry.context)
    write_mo(compiled := io.BytesIO(), catalogue)
    return compiled.getvalue()


def _compiled(path: Path) -> bytes:
    """It is kept beside its source where that can be written, as Python keeps its own."""
    stat = path.stat()
    kept = path.with_name("__pycache__") / f"{path.stem}.{stat.st_mtime_ns}.{stat.st_size}.mo"
    with suppress(OSError):
        return kept.read_bytes()
    data, partial = _compile(path), kept.with_suffix(f".{os.getpid()}")
    with suppress(OSError):
        kept.parent.mkdir(exist_ok=True)
        for older in kept.parent.glob(f"{path.stem}.*.mo"):
            older.unlink()
        partial.write_bytes(data)
        partial.replace(kept)
    return data


class _Decimal:
    def __init__(self, number: float, point: str) -> None:
        self._number, self._point = number, point

    def __format__(self, spec: str) -> str:
        return format(self._number, spec).replace(".", self._point)


class Language(Reader):
    def __init__(self, code: str) -> None:
        self.code, self._point = code, get_decimal_symbol(code)
        self._catalogues: dict[Domain, gettext.NullTranslations] = {}
        self._translated = lru_cache(8192)(self.translate)

    def _catalogue(self, domain: Domain) -> gettext.NullTranslations:
        if domain not in self._catalogues:
            self._catalogues[domain] = gettext.NullTranslations()
            try:
                if (path := folder_of(domain.package) / self.code / f"{domain.name}.po").exists():
                    self._catalogues[domain] = gettext.GNUTranslations(io.BytesIO(_compiled(path)))
            except Exception as error:  # a broken catalogue never stops a match
                log = structlog.get_logger("cardroom")
                log.warning(
                    "catalogue unreadable", language=self.code, name=domain.name, error=type(error).__name__
                )
        return self._catalogues[domain]

    def translate(self, message: Message, number: int) -> str:
        if not message.text:
            return ""  # gettext would give the catalogue's header
        catalogue = self._catalogue(message.domain)
        if message.plural:
            return catalogue.ngettext(message.text, message.plural, abs(number))
        return (
            catalogue.pgettext(message.context, message.text)
            if message.context
            else catalogue.gettext(message.text)
        )

    def say(self, message: Message, blanks: Mapping[str, object]) -> str:
        try:
            number = blanks["number"] if message.plural else 0
            text = self._translated(message, number if type(number) is int else 0)
            if not blanks:
                return text
            filled = dict(blanks)
            for name, each in blanks.items():
                if type(each) is Text:
                    filled[name] = self.say(each.message, each.blanks)
                elif type(each) is float:
                    filled[name] = _Decimal(each, self._point)
            return text.format_map(filled)
        except (ArithmeticError, LookupError, ValueError):
            return ENGLISH.say(message, blanks)


def _installed() -> Iterator[tuple[str, Reader]]:
    for path in sorted(folder_of(_.domain.package).glob(f"*/{_.domain.name}.po")):
        with suppress(UnknownLocaleError, ValueError):
            yield path.parent.name, Language(path.parent.name)


LANGUAGES: dict[str, Reader] = {"en": ENGLISH, **dict(_installed())}
"""By their codes, as in `pt_BR`."""


@cache
def digest_of(texts: frozenset[str]) -> int:
    """Changes with any catalogue of Cardroom's, or of the packages that these texts are from."""
    packages = {_.domain.package, *(each.message.domain.package for each in texts if type(each) is Text)}
    paths = sorted(path for package in packages for path in folder_of(package).glob("*/*.po"))
    return zlib.crc32(b"".join(path.read_bytes() for path in paths))


@lru_cache(256)
def nearest(locale: str) -> str:
    """The language for one of Discord's locales, such as `es-419`."""
    code = locale.replace("-", "_")
    return next((each for each in (code, code.partition("_")[0]) if each in LANGUAGES), "en")


def name_of(code: str) -> str:
    """In that language itself."""
    name = Locale.parse(code).display_name or code
    return name[:1].upper() + name[1:]


def current() -> str:
    return READER.get().code


@cache
def _locale(code: str) -> Locale:
    return Locale.parse("en_GB" if code == "en" else code)


def locale() -> Locale:
    return _locale(READER.get().code)


@contextmanager
def read_by(reader: Reader) -> Iterator[None]:
    token = READER.set(reader)
    try:
        yield
    finally:
        READER.reset(token)


def reading(code: str) -> AbstractContextManager[None]:
    return read_by(LANGUAGES.get(code, ENGLISH))


def cached_by_language(most: int = 4096) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """In place of `lru_cache`, for whatever has words in it."""

    def decorate(function: Callable[P, T]) -> Callable[P, T]:
        kept: dict[Reader, Callable[..., T]] = {}

        @wraps(function)
        def recall(*arguments: P.args, **named: P.kwargs) -> T:
            reader = READER.get()
            return (kept.get(reader) or kept.setdefault(reader, lru_cache(most)(function)))(
                *arguments, **named
            )

        return recall

    return decorate
