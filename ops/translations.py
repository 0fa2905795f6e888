"""`cardroom translations`: extracts what players read into templates, and merges those into each
catalogue."""

import ast
import io
import tokenize
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.pofile import PoFileError, write_po

from ops.settings import SettingsError
from ui.languages import fits, is_whole, read_catalogue

ROOT = Path(__file__).parents[1]
LAYERS = ("cogs", "host", "ops/cluster", "rules", "storage", "ui", "web")
_ARGUMENTS = {
    "_": ("text",),
    "_.later": ("text",),
    "_.plural": ("text", "plural"),
    "_.later_plural": ("text", "plural"),
    "_.within": ("context", "text"),
    "_.later_within": ("context", "text"),
}
_NOTE = "Translators:"


class Domain(NamedTuple):
    name: str
    root: Path
    sources: list[Path]
    folder: Path


def domains(package: Path | None = None) -> list[Domain]:
    """Cardroom's own; or the one of a game's package."""
    if package:
        return [Domain("messages", package, sorted(package.rglob("*.py")), package / "locales")]
    sources: dict[str, list[Path]] = {}
    for path in sorted(path for layer in LAYERS for path in (ROOT / layer).rglob("*.py")):
        parts = path.relative_to(ROOT).parts
        sources.setdefault(parts[2] if parts[1] == "games" and len(parts) > 3 else "cardroom", []).append(
            path
        )
    return [Domain(name, ROOT, paths, ROOT / "ui" / "locales") for name, paths in sources.items()]


def _notes(source: str) -> dict[int, str]:
    """By the line that each comment for translators ends on."""
    found: dict[int, str] = {}
    for token in tokenize.generate_tokens(io.StringIO(source).readline) if _NOTE in source else ():
        text, line = token.string.lstrip("# "), token.start[0]
        if token.type == tokenize.COMMENT and (text.startswith(_NOTE) or line - 1 in found):
            found[line] = f"{found.pop(line - 1, '')} {text.removeprefix(_NOTE).strip()}".strip()
    return found


def _messages(source: str) -> Iterator[tuple[dict[str, str], str]]:
    """With the note on each. Babel's own reader would miss those inside an f-string on Python 3.11."""
    notes = _notes(source)
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda each: (each.lineno, each.col_offset)):
        names = (
            _ARGUMENTS.get(ast.unparse(call.func), ())
            if isinstance(call.func, ast.Name | ast.Attribute)
            else ()
        )
        given = {
            name: str(each.value)
            for name, each in zip(names, call.args, strict=False)
            if isinstance(each, ast.Constant)
        }
        if names and len(given) == len(names):
            above = [line for line in notes if line < (call.args[0].lineno or 0) + 1]
            yield given, " ".join(notes.pop(line) for line in above)


def template(domain: Domain) -> Catalog:
    found = Catalog(project="Cardroom", header_comment="", fuzzy=False)
    for path in domain.sources:
        for given, note in _messages(path.read_text("utf-8")):
            text = (given["text"], given["plural"]) if "plural" in given else given["text"]
            place = [(path.relative_to(domain.root).as_posix(), None)]
            found.add(text, locations=place, auto_comments=[note] * bool(note), context=given.get("context"))  # type: ignore[arg-type]
    return found


def read(path: Path) -> Catalog:
    try:
        return read_catalogue(path)
    except UnicodeDecodeError:
        raise SettingsError(f"{path} is not in UTF-8. Save it as that.") from None
    except PoFileError as error:
        raise SettingsError(f"Line {error.lineno + 1} of {path} is not valid: {error.line!r}") from None
    except (OSError, ValueError) as error:
        raise SettingsError(f"{path} cannot be read: {error}") from None


def write(path: Path, catalogue: Catalog) -> None:
    """With no dates and no placeholders for people, so that it changes only when its words do."""
    for entry in catalogue:
        entry.flags.discard("python-format")
    write_po(written := io.BytesIO(), catalogue, width=0, ignore_obsolete=True, include_lineno=False)
    unwanted = (
        b'"POT-Creation',
        b'"PO-Revision',
        b'"Last-Translator',
        b'"Language-Team',
        b'"Report-Msgid',
        b'"Generated-By',
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(
        b"".join(
            line for line in written.getvalue().splitlines(True) if not line.startswith(unwanted)
        ).lstrip()
    )


def languages_of(domain: Domain) -> list[str]:
    return sorted({path.parent.name for path in domain.folder.glob("*/*.po")})


def merge(chosen: Iterable[Domain], adding: Iterable[str] = ()) -> None:
    """A translation of words that have changed a little is kept, marked fuzzy, and not used until it is
    checked."""
    for domain in chosen:
        write(domain.folder / f"{domain.name}.pot", wanted := template(domain))
        for language in {*languages_of(domain), *adding}:
            path = domain.folder / language / f"{domain.name}.po"
            catalogue = (
                read(path)
                if path.exists()
                else Catalog(language, project="Cardroom", header_comment="", fuzzy=False)
            )
            catalogue.update(wanted)
            write(path, catalogue)


def inspect(chosen: Iterable[Domain]) -> tuple[list[str], dict[str, tuple[int, int]]]:
    """What is wrong; and for each language, how many messages are translated, and of how many."""
    faults, counts = list[str](), dict[str, tuple[int, int]]()
    for domain in chosen:
        wanted, path = template(domain), domain.folder / f"{domain.name}.pot"
        stored = {(each.id, each.context) for each in (read(path) if path.exists() else ())}
        faults += [
            f"{path.name} lacks {each.id!r}"
            for each in wanted
            if each.id and (each.id, each.context) not in stored
        ]
        for language in languages_of(domain):
            path = domain.folder / language / f"{domain.name}.po"
            catalogue = read(path) if path.exists() else Catalog()
            entries = [
                found for each in wanted if each.id and (found := catalogue.get(each.id, each.context))
            ]
            faults += [
                f"{language}/{path.name} has other blanks for {each.id!r}"
                for each in entries
                if not (each.fuzzy or fits(each))
            ]
            done, of = counts.get(language, (0, 0))
            counts[language] = done + sum(map(is_whole, entries)), of + len(wanted)
    return faults, counts


def translations(package: Path | None, adding: list[str], *, only_checking: bool) -> int:
    if not only_checking:
        merge(domains(package), adding)
    faults, counts = inspect(domains(package))
    for language, (done, of) in counts.items():
        print(f"{language}: {done:,} of {of:,} messages ({100 * done // max(of, 1)}%)")
    print(
        *faults,
        *["Mend any blanks, and run cardroom translations."] * bool(faults),
        sep="\n",
        end="\n" * bool(faults),
    )
    return int(bool(faults))
