"""The catalogues, each game's words in each language, and names in pictures."""

import ast
import io
from string import Formatter

import pytest
from PIL import Image

import rules
from ops import translations
from ops.checks import languages
from ops.settings import SettingsError
from rules.words import Words, cause_of
from tests import proof
from tests.kit import every_game
from ui.art import paint, scripts
from ui.art.canvas import Canvas
from ui.art.names import tags_of
from ui.languages import LANGUAGES, Language, nearest, read_by, reading
from ui.words import listed, ordinal

SOURCE = """
_("{name} wins.", name=name)
_("Nobody wins.")
_.plural("{number} card", "{number} cards", left)
"""


@every_game
def test_a_game_leaves_no_english_in_a_pseudo_language(game):
    proof.shown_in(
        game, LANGUAGES["en"], 1, hints=0, every=20
    )  # so that a cache which ignores the language shows
    shown = proof.shown_in(game, languages.Pseudo(), 1, hints=1)
    assert {"story", "picture", "lesson", "result", "label"} <= {kind for kind, _ in shown}
    assert not list(languages.faults(shown, pseudo=True)) and not proof.unmarked(game.id)


@every_game
def test_a_game_fits_in_every_language(game):
    for code, reader in LANGUAGES.items():
        shown = proof.shown_in(game, reader, 1, hints=0, every=12)
        assert shown and not list(languages.faults(shown, pseudo=False)), code


def test_the_checks_see_english_and_text_that_does_not_fit():
    canvas = Canvas(200, 50)
    canvas.text("Ада " * 9, 0, 25, fit=100)
    canvas.text("ᏣᎳᎩ", 50, 25)
    found = languages.faults([("picture", canvas.sprite()), ("label", "Pass")], pseudo=True)
    assert {fault.partition(":")[0] for fault in found} == {
        "cut",
        "no glyph",
        "overlap",
        "English in a label",
    }


def test_six_languages_are_whole():
    faults, counts = translations.inspect(translations.domains())
    assert not faults and set(counts) == {"de", "es", "fr", "ja", "pt_BR", "ru"}
    assert all(done == of for done, of in counts.values()), counts


@pytest.fixture
def package(tmp_path, monkeypatch):
    """A package with a Russian catalogue, in which one translation has the wrong blank."""
    (folder := tmp_path / tmp_path.name).mkdir()
    monkeypatch.syspath_prepend(tmp_path)
    (folder / "__init__.py").touch()
    (folder / "look.py").write_text(SOURCE)
    translations.merge(translations.domains(folder), ["ru"])
    catalogue = translations.read(path := folder / "locales" / "ru" / "messages.po")
    catalogue["{name} wins."].string = "{nom} побеждает."
    catalogue["Nobody wins."].string = "Ничья."
    catalogue["{number} card"].string = "{number} карта", "{number} карты", "{number} карт"
    translations.write(path, catalogue)
    return folder


def test_a_wrong_blank_and_a_missing_message_fail_the_check(package):
    (package / "more.py").write_text('_("New.")')
    faults, counts = translations.inspect(translations.domains(package))
    assert faults == ["messages.pot lacks 'New.'", "ru/messages.po has other blanks for '{name} wins.'"]
    assert counts == {"ru": (2, 4)}


def test_a_missing_or_broken_translation_falls_back_to_english(package, logs):
    _ = Words(package.name)
    with read_by(Language("ru")):
        assert [_.plural("{number} card", "{number} cards", n) for n in (21, 3, 11)] == [
            "21 карта",
            "3 карты",
            "11 карт",
        ]
        assert (_("{name} wins.", name="{0}"), _("New."), _("Nobody wins.")) == (
            "{0} wins.",
            "New.",
            "Ничья.",
        )
    (package / "locales" / "ru" / "messages.po").write_bytes(b'msgid "\xff\nnonsense')
    with read_by(Language("ru")):
        assert _("Nobody wins.") == "Nobody wins."
    assert [entry["event"] for entry in logs] == ["catalogue unreadable"]


def test_a_catalogue_may_be_saved_on_windows_but_only_in_utf_8(package):
    text = (path := package / "locales" / "ru" / "messages.po").read_text("utf-8")
    path.write_text(text, "utf-8-sig", newline="\r\n")
    with read_by(Language("ru")):
        assert Words(package.name)("Nobody wins.") == "Ничья."
    for spoilt, cause in (text.encode("utf-16"), "not in UTF-8"), (b"oops\n" + text.encode(), "oops"):
        path.write_bytes(spoilt)
        with pytest.raises(SettingsError, match=cause):
            translations.merge(translations.domains(package))
        assert path.read_bytes() == spoilt


def test_a_refusal_is_english_until_it_is_read():
    game = rules.GAMES["penguin"]
    state = game.start(2, 1)
    (mover,) = game.to_act(state)
    with reading("ru"), pytest.raises(rules.IllegalMove) as refused:
        game.apply(state, 1 - mover, game.moves(state, mover)[0])
    with reading("ru"):
        assert str(refused.value).isascii() and not languages.english_in(cause_of(refused.value))


def test_lists_and_ordinals_follow_the_language():
    assert (listed("abc"), ordinal(22), ordinal(12)) == ("a, b and c", "22nd", "12th")
    with reading("de"):
        assert (listed("abc", last="or"), ordinal(22)) == ("a, b oder c", "22.")
    assert [nearest(each) for each in ("es-419", "pt-BR", "ko", "")] == ["es", "pt_BR", "en", "en"]


def drawn(text):
    canvas = Canvas(300, 60)
    canvas.text(text, 10, 30, 32)
    return Image.open(io.BytesIO(paint.png(canvas.sprite()))).convert("RGB").tobytes()


def test_a_name_is_drawn_in_its_own_script():
    names = (
        "Дмитрий",
        "Ελένη",
        "张伟",
        "はるか",
        "민준",
        "محمد",
        "שלום",
        "น้ำผึ้ง",
        "प्रिया",
        "Kit🔥",
        "Kit🌊",
        "🇧🇷",
    )
    assert tags_of(names) == names and len({drawn(name) for name in ("", *names)}) == len(names) + 1


def test_letters_are_joined_and_ordered_by_their_script():
    assert scripts.width_of("سسس", 32, False) < 0.9 * 3 * scripts.width_of("س", 32, False)
    assert scripts.width_of("क्ष", 32, False) < 0.8 * scripts.width_of("कष", 32, False)
    runs = [(run.text.strip(), run.backwards) for run in scripts._runs("A של 12 ום") if run.text.strip()]
    assert runs == [("A", False), ("ום", True), ("12", False), ("של", True)]


def test_no_two_players_look_alike():
    names = ("𝐖𝐫𝐞𝐧", "Ada", "Аdа", "ᏣᎳᎩ", "#4", "Alexander", "Alexandra")
    assert tags_of(names) == ("Wren", "#2 Ada", "#3 Аdа", "#4", "#5 #4", "#6 Alexander", "#7 Alexandra")


def unfilled_blanks(call):
    """A message with no blanks given may have them filled later."""
    name, given = ast.unparse(call.func), {each.arg for each in call.keywords}
    if name.partition(".")[0] != "_" or None in given or not (given or name.endswith("plural")):
        return set()
    texts = [each.value for each in call.args if isinstance(getattr(each, "value", None), str)]
    wanted = {blank for text in texts for _, blank, _, _ in Formatter().parse(text) if blank}
    return wanted - given - ({"number"} if name.endswith("plural") else set())


def test_every_blank_is_given_a_value():
    assert unfilled_blanks(ast.parse('_.plural("{number} {a}", "{b}", n, a=1)').body[0].value) == {"b"}
    assert not [
        f"{path}:{call.lineno}"
        for domain in translations.domains()
        for path in domain.sources
        for call in ast.walk(ast.parse(path.read_text()))
        if isinstance(call, ast.Call) and unfilled_blanks(call)
    ]
