import codecs
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.strategies import typed_setups
from war import Card, InputError, Rules, new_game, parse_hands

PLAIN = "AS 10H 10D QC\n2C 3C KC 9C\n"
ACCENTED = "# café\nZoë: AS 10H 10D QC\nRené: 2C 3C KC 9C\n"

FORMS = {
    "lower case": PLAIN.lower(),
    "tabs": PLAIN.replace(" ", "\t"),
    "commas": PLAIN.replace(" ", ", "),
    "semicolons": PLAIN.replace(" ", ";"),
    "no-break spaces": PLAIN.replace(" ", "\xa0"),
    "T for ten": PLAIN.replace("10", "t"),
    "symbols": "A♠ 10♥ 10♦ Q♣\n2♧ 3♣ K♣ 9♣",
    "emoji": "A♠\ufe0f 10♥\ufe0f 10♦\ufe0e Q♣\ufe0f\n2C 3C KC 9C",
    "no suits": "AS 10H 10D Q\n2 3 K 9",
    "full-width letters": "".join(chr(ord(c) + 0xFEE0) if c > " " else c for c in PLAIN),
    "ideographic commas": PLAIN.replace(" ", "、"),
    "Arabic commas": PLAIN.replace(" ", "، "),
    "labels": "Player 1: AS 10H 10D QC\nA:2C 3C KC 9C",
    "spreadsheet": '"My game",,,\n"You:","AS","10H","10D","QC",,\n,,,\n"Me:",2C,3C,KC,9C,"",\n',
    "comments": '\n"# AS KS",,\nAS 10H 10D QC # mine\n\n  \n2C 3C KC 9C\n#',
    "title": "The game from the train\n" + PLAIN,
    "title with a colon": "Our game:\nDate: 2020-01-02\n" + PLAIN,
    "CRLF": PLAIN.replace("\n", "\r\n"),
    "CR": PLAIN.replace("\n", "\r"),
    "UTF-8": ACCENTED.encode(),
    "UTF-8 with BOM": PLAIN.encode("utf-8-sig"),
    "UTF-16 LE": codecs.BOM_UTF16_LE + ACCENTED.encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + ACCENTED.encode("utf-16-be"),
    "UTF-32": ACCENTED.encode("utf-32"),
    "Windows-1252": ACCENTED.replace("AS", "“AS”").encode("cp1252"),
    "a few symbols in UTF-8": "♠A ♥10 ♦10 ♣Q\n♣2 ♣3 ♣K ♣9".encode(),
    "a name in another code page": ACCENTED.replace("Z", "É").encode("cp850"),
    "a name in Shift JIS": f"はなこ\u3000: {PLAIN}".encode("shift_jis"),
    "a comment that names an encoding": f"# coding: latin-1\nA♠{PLAIN[2:]}".encode(),
    "the end-of-file mark of DOS": f"{ACCENTED}\x1a".encode("cp1252"),
    "exactly 64 KiB": PLAIN.ljust(64 * 1024).encode(),
}


def written(hands):
    return "".join(" ".join(map(str, pile)) + "\n" for pile in hands)


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_alike(form):
    assert written(parse_hands(FORMS[form])) == PLAIN


def test_suit_symbols_that_look_like_a_mess_are_still_utf_8():
    with pytest.raises(InputError, match="unknown card '♠A♠K'"):
        parse_hands("2 ♠A♠K\n♣2".encode())


def test_a_start_does_not_wait_for_the_reader():
    code = "import sys, war.cli.window; sys.exit('chardet' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[2]).returncode == 0
    )


def test_a_missing_suit_avoids_those_named_later():
    assert written(parse_hands("9 9\n9C 9H")) == "9D 9S\n9C 9H\n"


REFUSED = {
    "AS 1X\n2": "unknown card '1X' on line 1",
    "AS 1H\n2": "'1H' on line 1 is ambiguous",
    "AS\nfoo bar": "unknown card 'foo' on line 2",
    "You: foo\nMe: 2": "'foo' on line 1 is not a card",
    "A fine game\nAS\n2": "unknown card 'fine' on line 1.*start other text with #",
    "AS\n\n2 as": "'as' on line 3 appears twice, first on line 1",
    "9 9 9\n9 9": "'9' on line 2 makes five of a rank",
    "You:\nMe: 2": "pile 'You' on line 1 is empty",
    "You: 2\nMe: ,,": "pile 'Me' on line 2 is empty",
    "2\n3\n4H 5": "Pile 3 starts at '4H' on line 3.*--seats 3",
    "2\n3\n4\n5": "--seats 4",
    "2 3 4 5 6\n7\n8\n9\nT": "Pile 5 starts at 'T' on line 5, but a game has 4 piles at most",
    "2 3": "only 1 pile, from line 1",
    "ASS\n2 3": "'ASS' on line 1 is not a card",
    "# nothing": "no cards",
    "2 \x1bc\n3♥": r"'\\x1bc'",
    "2\0\n\0003\0": "not plain text",
}


@pytest.mark.parametrize("text", REFUSED)
def test_a_bad_file_is_refused_with_its_line_and_word(text):
    with pytest.raises(InputError, match=REFUSED[text]):
        parse_hands(text.encode())


def test_a_card_outside_the_ranks_is_refused():
    with pytest.raises(InputError, match="'8h' on line 2 is outside the ranks in play, 9-A"):
        parse_hands("9\n8h", Rules(ranks=(9, 14)))


@pytest.mark.parametrize("joker", ["JOKER", "joker", "JK", "jk", "🃏", "🂿", "Red Joker"])
def test_a_joker_is_played_or_refused_for_being_one(joker):
    text = f"{joker} 2C\nAS {joker}"
    rules = Rules(jokers=2)
    assert written(new_game(rules, hands=parse_hands(text, rules)).piles) == "JOKER 2C\nAS JOKER\n"
    with pytest.raises(InputError, match=f"'{joker}' on line 1 is a joker.*--jokers 2"):
        parse_hands(text)


def test_a_third_joker_is_refused():
    with pytest.raises(InputError, match="'jk' on line 2 makes three jokers"):
        parse_hands("JK JK\njk", Rules(jokers=2))


@pytest.mark.parametrize("ace", ["AS", "1S", "1 ♠", "14s", "one of spades", "🂡"])
def test_a_low_ace_has_rank_1_however_it_is_written(ace):
    hands = parse_hands(f"{ace} A 1\n2", Rules(ranks=(1, 5)))
    assert hands[0] == (Card(1, "S"), Card(1, "C"), Card(1, "D"))


@pytest.mark.parametrize(
    ("text", "cause"),
    [("AS\n1S", "appears twice"), ("A 1 A\n1 A", "five of a rank"), ("A\n6", "in play, A-5")],
)
def test_low_aces_come_from_one_deck(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_hands(text, Rules(ranks=(1, 5)))


@given(typed_setups())
def test_any_hands_can_be_written_and_read(setup):
    # The jokers are written alike, and so may change places.
    assert written(parse_hands(written(setup.hands), setup.rules)) == written(setup.hands)


marks = st.sampled_from([b"", codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE])
nearly_cards = st.text('29TAKshC♥10 ,:=[]/.-#"\n\n\r\ufe0f').map(str.encode)


@pytest.mark.slow
@settings(max_examples=600)
@given(marks, st.binary() | nearly_cards)
def test_any_bytes_give_a_playable_game_or_one_printable_message(mark, data):
    try:
        hands = parse_hands(mark + data)
    except InputError as error:
        assert str(error).isprintable()
    else:
        assert new_game(hands=hands).piles == hands
