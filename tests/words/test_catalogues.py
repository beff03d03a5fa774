"""The catalogues that ship, and the tool that keeps them."""

import pytest

from tests.words import catalogues
from war.words import catalogue, languages

TRANSLATED = {"es", "fr", "de", "pt-BR", "pl", "ru", "zh-Hans", "zh-Hant", "ja", "hi", "ar"}


def test_every_released_language_is_there():
    assert set(catalogues.codes()) >= TRANSLATED


@pytest.mark.parametrize("code", catalogues.codes())
def test_a_catalogue_has_every_message_and_no_other_with_the_right_placeholders(code):
    assert catalogues.check(code) == []


@pytest.mark.parametrize("code", catalogues.codes())
def test_a_catalogue_says_who_wrote_it(code):
    assert "native speaker" in catalogues.path_of(code).read_text(encoding="utf-8")[:500]


def test_every_comment_for_translators_reaches_a_message():
    written = {
        text for path in catalogues.modules() for text in catalogues.comments_in(path).values()
    }
    messages = catalogues.template()
    assert {text for each in messages.values() for text in each.auto_comments} == written
    assert "Drop the space" in messages[None, ("{sentence} {next_sentence}",)].auto_comments[0]


@pytest.mark.parametrize("code", catalogues.codes())
def test_a_compiled_catalogue_is_fresh(code):
    fresh = catalogues.path_of(code).with_suffix(".mo").read_bytes() == catalogues.compiled(code)
    assert fresh, "run: python -m tests.words.catalogues update"


def test_each_compiled_catalogue_has_its_source_and_knows_its_code():
    assert list(languages.LANGUAGES) == ["en", *catalogues.codes()]
    for code in languages.LANGUAGES:
        with catalogue.using(languages.load(code)):
            assert catalogue.language() == code


def test_quotes_and_line_breaks_reach_the_game(add_language):
    add_language("pl", {"Menu": 'a "b"\\\n\tc'})
    catalogues.update("pl")
    assert languages.load("pl").gettext("Menu") == 'a "b"\\\n\tc'


@pytest.mark.slow
@pytest.mark.parametrize(
    "damage",
    [
        lambda text: b"",
        lambda text: text.decode().encode("utf-16"),
        lambda text: text.replace(b'msgid "Rules"', b'<<<<<<< HEAD\nmsgid "Rules"'),
        lambda text: text.replace(b"Plural-Forms", b"Plural"),
        lambda text: text.replace(b"Language: de", b"Language: nl"),
        lambda text: text.replace(b"(n != 1)", b"n"),
        lambda text: text.replace(b"(n != 1)", b"1/n"),
        lambda text: text.replace(b"(n != 1)", b"exit()"),
    ],
)
def test_a_damaged_source_is_refused_and_nothing_is_overwritten(add_language, damage, capsys):
    path = add_language("de", {"Menu": "Menü"})
    path.write_bytes(damaged := damage(path.read_bytes()))
    assert catalogues.main(["update"]) == 1
    assert len(capsys.readouterr().out.splitlines()) == 1
    assert (path.read_bytes(), languages.load("de").gettext("Menu")) == (damaged, "Menü")


def test_updating_keeps_a_translators_work_and_drops_what_is_stale(add_language):
    path = add_language("fr", {"Rules": "Règles"})
    good = path.read_text(encoding="utf-8").replace(
        '#: war/words/controls.py\nmsgid "Rules"',
        '# Du jeu.\n#: war/words/controls.py\n#, fuzzy\nmsgid "Rules"',
    )
    path.write_text(good.replace('msgid "Menu"', 'msgid "Carte"'), encoding="utf-8")
    faults = set(catalogues.check("fr"))
    assert faults >= {"'Menu' is missing", "'Carte' is stale", "'Rules' is marked fuzzy"}
    assert catalogues.main(["update"]) == 1
    assert path.read_text(encoding="utf-8") == good
    assert "'Menu' is not translated" in catalogues.check("fr")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("code", "english", "forms", "faults"),
    [
        ("ar", "{count} card", ("a", "b", "c", *["{count}"] * 3), []),
        (
            "ar",
            "{count} card",
            ("a", "b", "c", "d", "{count}", "{count}"),
            ["lacks {count} in form 3"],
        ),
        ("ru", "{count} card", ("a", "{count}", "{count}"), ["lacks {count} in form 0"]),
        ("ru", "{count} card", ("{count}", "{count}"), ["is not translated"]),
        ("de", "{name} took the {most} card.", ("{name}", "{name}{most}"), []),
        (
            "de",
            "{name} took the {most} card.",
            ("{most}", "{name}{most}"),
            ["lacks {name} in form 0"],
        ),
        ("fr", "That file cannot be played", ("{count}",), ["has an unknown {count}"]),
        ("fr", "{name} wins", ("{nom}",), ["has an unknown {nom}", "lacks {name}"]),
        ("fr", "{name} wins", ("{name} }",), ["has a stray brace"]),
        ("fr", "Menu", ("Men\\303",), ["has a character's number; type the character itself"]),
    ],
)
def test_placeholders_and_plural_forms_are_checked(add_language, code, english, forms, faults):
    add_language(code, {english: forms})
    said = [fault for fault in catalogues.check(code) if fault.startswith(repr(english))]
    assert said == [f"{english!r} {fault}" for fault in faults]


def test_adding_refuses_a_bad_code_and_overwrites_nothing(add_language, capsys):
    path = add_language("de", {"Menu": "Menü"})
    assert [catalogues.main(["add", code]) for code in ("de", "pt_BR", "xx")] == [1, 1, 1]
    assert "de: that language is there already" in capsys.readouterr().out
    assert "Menü" in path.read_text(encoding="utf-8")
    assert catalogues.codes() == ["de"]
