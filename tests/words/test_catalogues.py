"""The catalogues that ship, and the tool that keeps them."""

import pytest
from babel.messages.pofile import read_po

from tests.words import catalogues
from war.words.translation import Translation

TEN = {"es", "fr", "de", "pt-BR", "pl", "ru", "zh-Hans", "ja", "hi", "ar"}


def test_the_ten_languages_are_there():
    assert set(catalogues.codes()) >= TEN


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


def test_babel_reads_a_new_catalogue_as_we_do(add_language):
    path = add_language("pl", {"Menu": 'a "b"\\\n\tc', "{count} card": ("1", "2", "5")})
    with path.open("rb") as file:
        theirs = read_po(file, abort_invalid=True)
    ours = Translation(path).entries
    assert ours[None, ("Menu",)].forms == ('a "b"\\\n\tc',)
    assert {key: entry.forms for key, entry in ours.items()} == {
        (m.context, catalogues.english_of(m)): tuple(m.string) if m.pluralizable else (m.string,)
        for m in theirs
        if m.id
    }
    assert theirs["{number}%"].locations == [("war/words/numbers.py", None)]
    assert "python-brace-format" in theirs["{number}%"].flags


def test_updating_keeps_a_translators_work_and_drops_what_is_stale(add_language):
    path = add_language("fr", {"Rules": "Règles"})
    good = path.read_text(encoding="utf-8").replace(
        '#: war/words/controls.py\nmsgid "Rules"',
        '# Du jeu.\n#: war/words/controls.py\n#, fuzzy\nmsgid "Rules"',
    )
    path.write_text(good.replace('msgid "Menu"', 'msgid "Carte"'), encoding="utf-8")
    faults = set(catalogues.check("fr"))
    assert faults >= {"'Menu' is missing", "'Carte' is stale", "'Rules' is marked fuzzy"}
    assert catalogues.main(["update"]) == 0
    assert path.read_text(encoding="utf-8") == good
    assert "'Menu' is not translated" in catalogues.check("fr")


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
        ("ru", "{count} card", ("{count}", "{count}"), ["has 2 plural forms, and needs 3"]),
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
