"""The messages as a translator's tools will find them."""

import ast
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

import war
from tests.strategies import simplest_rules_with
from tests.words.catalogues import KEYWORDS
from war.core.rules import OPTIONS
from war.words import options as rule_words

PACKAGE = Path(war.__file__).parent
MODULES = sorted(set((PACKAGE / "words").glob("*.py")) - {PACKAGE / "words" / "catalogue.py"})


def placeholders(message):
    return {name for _, name, _, _ in Formatter().parse(message) if name is not None}


@pytest.mark.slow
def test_every_message_is_in_one_package_and_names_its_placeholders():
    found = list(extract_from_dir(PACKAGE, keywords=KEYWORDS))
    assert {Path(file).parts[0] for file, *_ in found} == {"words"}
    for _file, _line, message, _comments, _context in found:
        forms = [message] if isinstance(message, str) else [form for form in message if form]
        assert all(name.isidentifier() for form in forms for name in placeholders(form)), message
        assert all(form == form.strip() for form in forms), message


def translating(node):
    return isinstance(node, ast.Call) and getattr(node.func, "id", None) in KEYWORDS


@pytest.mark.parametrize("path", MODULES, ids=lambda path: path.stem)
def test_a_message_is_written_out_whole_and_never_glued_to_another(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if translating(node):
            texts = node.args[:-1] if "ngettext" in node.func.id.replace("np", "n") else node.args
            assert all(isinstance(text, ast.Constant) for text in texts), ast.unparse(node)
        if isinstance(node, ast.BinOp | ast.JoinedStr):
            assert not any(map(translating, ast.walk(node))), ast.unparse(node)


@pytest.mark.parametrize("name", OPTIONS)
def test_each_value_of_each_option_has_words_of_its_own(name):
    option = OPTIONS[name]
    values = option.kind.offered or [option.default]
    said = [rule_words.option(name, simplest_rules_with(option.field, value)) for value in values]
    assert len({each.meaning for each in said}) == len({each.brief for each in said}) == len(values)
    if name != "value":
        names = {rule_words.value_name(name, value) for value in option.kind.offered}
        assert len(names) == len(option.kind.offered)


def test_every_option_that_no_door_sets_is_on_one_tab_of_house_rules():
    shown = [name for _title, names in rule_words.sections().values() for name in names]
    assert sorted([*shown, "seats", "value"]) == sorted(OPTIONS)
