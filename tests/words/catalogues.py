"""Keeps the catalogues in step with the code: python -m tests.words.catalogues --help"""

import argparse
import ast
import sys
from functools import cache
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages.catalog import Catalog
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_file
from babel.messages.plurals import get_plural
from babel.numbers import format_decimal

import war.words
from war.words import languages, po
from war.words.translation import Translation

WORDS = Path(war.words.__file__).parent
KEYWORDS = DEFAULT_KEYWORDS | {"phrase": None, "phrase_in": ((1, "c"), 2)}
TAG = "Translators:"
DIRECTION = ("direction of writing", ("ltr",))
# CLDR's minimumGroupingDigits is 2 for these. Babel does not carry it.
GROUPED_LATE = {"be", "bg", "es", "et", "hu", "it", "ka", "lv", "pl", "pt-PT", "sl", "sq"}
OWN_NAMES = {"zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
ENGLISH_NAMES = {"zh-Hans": "Simplified Chinese", "zh-Hant": "Traditional Chinese"}
NOTICE = """\
# The card game War in {name}.
#
# This translation is model-written, and has not yet been checked by native speakers.
# To correct it, change the text after msgstr, keep each {{placeholder}} as it is, and start War
# again. docs/translating.md has the rest.
"""


def modules():
    return sorted(WORDS.rglob("*.py"))


def comments_in(path):
    """Each comment for translators, by the line that follows it."""
    found, comment = {}, []
    for number, line in enumerate(path.read_text(encoding="utf-8").split("\n"), 1):
        line = line.strip()
        if line.startswith(f"# {TAG}") or (comment and line.startswith("#")):
            comment.append(line.removeprefix("#").strip())
        elif comment:
            found[number], comment = " ".join(comment), []
    return found


def calls_in(path):
    """The first line of each message's call, with the lines that the call spans."""
    calls = (node for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Call))
    named = (call for call in calls if getattr(call.func, "id", None) in KEYWORDS)
    return {line: call.lineno for call in named for line in range(call.lineno, call.end_lineno + 1)}


@cache
def template():
    """Every message. A comment goes with the next one below it, however the call is wrapped."""
    messages = Catalog()
    for path in modules():
        comments, starts = comments_in(path), calls_in(path)
        file = path.relative_to(WORDS.parents[1]).as_posix()
        for line, message, _, context in extract_from_file("python", path, KEYWORDS):
            above = [comments.pop(at) for at in list(comments) if at <= max(line, starts[line])]
            flags = ["python-brace-format"] if "{" in "".join(message) else []
            messages.add(message, None, [(file, None)], flags, above, context=context)
        if comments:
            raise ValueError(f"{file}: no message follows the comment above line {min(comments)}")
    return {(each.context, english_of(each)): each for each in messages if each.id}


def english_of(message):
    return tuple(message.id) if message.pluralizable else (message.id,)


def path_of(code):
    return languages.FOLDER / f"{code}.po"


def codes():
    return sorted(path.stem for path in languages.FOLDER.glob("*.po"))


def field(keyword, text):
    escaped = text.translate({ord("\\"): "\\\\", ord('"'): '\\"', 10: "\\n", 9: "\\t"})
    return f'{keyword} "{escaped}"'


def own_comments(text):
    """What translators have written above each entry, which a rewrite must keep."""
    found = {}
    for block in text.split("\n\n"):
        lines = block.split("\n")
        for entry in po.entries(lines):
            own = [line for line in lines if line == "#" or line.startswith("# ")]
            found[entry.context, entry.english] = own
    return found


def update(code, changes=None):
    """Rewrite a catalogue with today's messages, and with `changes` to their forms.

    Babel's writer is not used, as it replaces the header and drops the lines that War adds to it.
    """
    path, changes = path_of(code), changes or {}
    old, text = Translation(path), path.read_text(encoding="utf-8-sig")
    comments = own_comments(text)
    header = next(po.entries(text.split("\n"))).forms[0].splitlines(keepends=True)
    lines = [*comments[None, ("",)], 'msgid ""', 'msgstr ""']
    lines += (field("", line).lstrip() for line in header)
    for key, message in template().items():
        context, english = key
        entry = old.entries.get(key)
        blank = ("",) * (old.plurals if message.pluralizable else 1)
        forms = changes.get(key) or (entry.forms if entry else blank)
        flags = ["fuzzy"] if entry and entry.fuzzy and key not in changes else []
        flags += ["python-brace-format"] if "{" in "".join(english) else []
        lines += ["", *comments.get(key, ()), *(f"#. {each}" for each in message.auto_comments)]
        lines += [f"#: {' '.join(file for file, _line in message.locations)}"]
        lines += [f"#, {', '.join(flags)}"] if flags else []
        lines += [field("msgctxt", context)] if context else []
        lines += map(field, ("msgid", "msgid_plural"), english)
        if message.pluralizable:
            lines += (field(f"msgstr[{index}]", form) for index, form in enumerate(forms))
        else:
            lines.append(field("msgstr", forms[0]))
    path.write_bytes("\n".join([*lines, ""]).encode())


def plural_forms(locale):
    plural = get_plural(locale)
    # The Romance languages' third form is for whole millions, which a game of War can do without.
    if "1000000" in plural.plural_expr and plural.num_plurals == 3:
        return f"nplurals=2; plural=({'n > 1' if locale.plural_form(0) == 'one' else 'n != 1'});"
    return f"nplurals={plural.num_plurals}; plural={plural.plural_expr};"


def add(code):
    if path_of(code).exists() or code == languages.ENGLISH:
        raise ValueError("that language is there already")
    try:
        locale = Locale.parse(code, sep="-")
    except (UnknownLocaleError, ValueError):
        raise ValueError("that is not a language code such as it, pt-BR or zh-Hant") from None
    own = OWN_NAMES.get(code, locale.display_name)
    name = ENGLISH_NAMES.get(code, locale.english_name)
    headers = {
        "Project-Id-Version": "War",
        "Language": code.replace("-", "_"),
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plural_forms(locale),
        "X-Own-Name": own[0].upper() + own[1:],
        "X-English-Name": name,
        "X-Number": format_decimal(1234567.8, locale=locale),
        "X-Grouped-From": 10000 if code in GROUPED_LATE else 1000,
    }
    lines = "".join(f'"{key}: {value}\\n"\n' for key, value in headers.items())
    path_of(code).write_bytes(f'{NOTICE.format(name=name)}msgid ""\nmsgstr ""\n{lines}'.encode())
    update(code, {DIRECTION: (locale.text_direction,)})


def check(code):
    """All that is wrong with a catalogue, a line each."""
    try:
        translation = Translation(path_of(code))
    except (OSError, ValueError) as error:
        return [f"cannot be read: {error}"]
    needed = ("X-Own-Name", "X-English-Name", "X-Number")
    faults = [f"the header lacks {h}" for h in needed if not translation.info().get(h.lower())]
    entries = translation.entries
    faults += (f"{named(key)} is missing" for key in template() if key not in entries)
    for key, entry in entries.items():
        found = translation.faults(entry) if key in template() else ["is stale"]
        faults += (f"{named(key)} {fault}" for fault in found)
    if DIRECTION in entries and entries[DIRECTION].forms not in (("ltr",), ("rtl",)):
        faults.append(f"{named(DIRECTION)} must be ltr or rtl")
    return faults


def named(key):
    context, english = key
    return f"{english[0]!r} ({context})" if context else repr(english[0])


def main(arguments):
    parser = argparse.ArgumentParser("python -m tests.words.catalogues")
    commands = parser.add_subparsers(dest="command", required=True)
    commands.add_parser("add", help="start a new language").add_argument("code")
    for name, summary in (("update", "merge in the code's messages"), ("check", "list faults")):
        commands.add_parser(name, help=summary).add_argument("code", nargs="?")
    args = parser.parse_args(arguments)
    command = {"add": add, "update": update, "check": check}[args.command]
    status = 0
    for code in [args.code] if args.code else codes():
        try:
            faults = command(code) or []
        except (OSError, ValueError) as error:
            faults = [error]
        for fault in faults:
            print(f"{code}: {fault}")
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
