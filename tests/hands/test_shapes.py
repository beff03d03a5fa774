"""The ways in which people lay out a deal, and what the reader says of each."""

from pathlib import Path

import pytest

from war import InputError, Rules
from war.hands.reader import read

FILES = Path(__file__).with_name("files")
DEAL = "KH 10S 3D / QS 7H AC"
SUITLESS = "KC 10C 3C / QC 7C AC"


def reading(text):
    hands, notes = read(text, Rules())
    return " / ".join(" ".join(map(str, pile)) for pile in hands), " ".join(notes)


# The piles, or None for a refusal, and what must be said.
NOT_SIMPLY_THE_DEAL = {
    "columns-two-rows.csv": ("KH QS / 10S 7H", "header on line 1 suggests columns"),
    "count-on-line.txt": ("3C KH 10S 3D / 3H QS 7H AC", "first word '3' on line 1 has no suit"),
    "note-with-colon.txt": (None, "second label, 'then', among the cards on line 1"),
    "numbers-11-14.txt": (SUITLESS, ""),
    "one-for-ace.txt": (None, "'1' on line 2 is ambiguous.*Write A"),
}


@pytest.mark.parametrize("name", sorted(path.name for path in FILES.iterdir()))
def test_each_sample_file(name):
    piles, said = NOT_SIMPLY_THE_DEAL.get(name, (DEAL, ""))
    data = (FILES / name).read_bytes()
    if piles is None:
        with pytest.raises(InputError, match=said):
            reading(data)
    else:
        found, notes = reading(data)
        assert (found, bool(notes)) == (piles, bool(said))
        assert said in notes


@pytest.mark.parametrize(
    "text",
    [
        "Ann\nKH\n10S\n3D\nBo\nQS\n7H\nAC",
        "Sunday\n\nAnn's pile\n-----\nKH 10S\n3D\n\nBo's pile\n-----\nQS 7H AC",
        "Player A (3 cards):\nKH 10S 3D\nPlayer B (3 cards):\nQS 7H AC",
        "[Player 1]\nKH 10S 3D\n[Player 2]\nQS 7H AC",
        "Ann:\n  - KH\n  - 10S\n  - 3D\nBo:\n  - QS\n  - 7H\n  - AC",
        "Ann:\n1. KH\n2. 10S\n3. 3D\nBo:\n1. QS\n2. 7H\n3. AC",
        "1) KH 10S 3D\n2) QS 7H AC",
        "KH\n10S\n3D\n\nQS\n7H\nAC",
        "KH\n  10S\n  3D\nQS\n  7H\n  AC",
        "3\nKH 10S 3D\n3\nQS 7H AC",
        "KH 10S 3D / QS 7H AC",
        '[["KH", "10S", "3D"], ["QS", "7H", "AC"]]',
        '{"hands": [["KH", "10S", "3D"], ["QS", "7H", "AC"]]}',
        '{"computer": ["QS", "7H", "AC"], "player": ["KH", "10S", "3D"]}',
        '[\n [\n "KH",\n "10S",\n "3D"\n ],\n [\n "QS",\n "7H",\n "AC"\n ]\n]',
        "p1 = [(13, 'H'), (10, 'S'), (3, 'D')]\np2 = [(12, 'S'), (7, 'H'), (14, 'C')]",
        "Player 1 KH 10S 3D\nPlayer 2 QS 7H AC",
        "Ann - KH, 10S, 3D.\nBo - QS, 7H, AC.",
        "1,KH,10S,3D\n2,QS,7H,AC",
        "name,card\nAnn,KH\nBo,QS\nAnn,10S\nBo,7H\nAnn,3D\nBo,AC",
        "Ann: KH\nBo: QS\nAnn: 10S\nBo: 7H\nAnn: 3D\nBo: AC",
        "Computer\tYou\nQS\tKH\n7H\t10S\n\nAC\t3D",
        "A,B\nKH,QS\n10S,7H\n3D,AC",
        "Round,Player 1,Player 2\n1,KH,QS\n2,10S,7H\n3,3D,AC",
        ",Ann,Bo\n0,KH,QS\n1,10S,7H\n2,3D,AC",
        "| Ann | Bo |\n|---|---|\n| KH | QS |\n| 10S | 7H |\n| 3D | AC |",
        "♥ K ♠ 10 ♦ 3\n♠Q ♥7 ♣A",
        "K h 10 s 3 d\nQ s 7 h A c",
        "king_of_hearts 10-S 3 of diamonds\nqueen spades, Hearts 7, C14",
        "🂾 🂪 🃃\n🂭 🂷 🃑",
        "The computer's hand: QS 7H AC\nAnn: KH 10S 3D",
        "Bo: QS 7H AC\nYour cards: KH 10S 3D",
    ],
)
def test_a_clear_layout_is_read_without_a_word(text):
    assert reading(text) == (DEAL, "")


@pytest.mark.parametrize(
    ("text", "piles"),
    [
        ("Ann,Bo\nKH,QS\n10S,7H\n,AC\n,2C", "KH 10S / QS 7H AC 2C"),
        ("Ann,Bo\n13.0,12\n10.0,7\n3.0,14", SUITLESS),
        ("Ann:\n13\n10\n3\nBo:\n12\n7\n14", SUITLESS),
        ("Ann:\n13\nBo:\n10\n3", "KC / 10C 3C"),
        ("Ann,K,10,3\nBo,Q,7,A", SUITLESS),
        ("Player A K 3\nComputer Q 7 2", "AC KC 3C / QC 7C 2C"),
        ("King Ten Three\nQueen Seven Ace", SUITLESS),
        ("1\nKH\n2\nQS\n7H", "KH / QS 7H"),
    ],
)
def test_uneven_and_suitless_layouts(text, piles):
    assert reading(text) == (piles, "")


@pytest.mark.parametrize(
    ("text", "piles", "said"),
    [
        ("Game 2\nKH 10S 3D\nQS 7H AC", DEAL, "'2' on line 1 was read as part of a name or title"),
        ("Jack,KH,10S,3D\nJill,QS,7H,AC", DEAL, "'Jack' on line 1 was read as part of a name"),
        ("Jack,Jill\nKH,QS\n10S,7H\n3D,AC", DEAL, "'Jack' on line 1"),
        ("KH then: 4C\nQS", "4C / QS", "'KH' on line 1"),
        ("Ann: KH 10S 3D\nBo: QS 7H\nAC", DEAL, "line 3 were read as more of the pile above"),
        ("KH 10S\n3D\n\nQS 7H AC", DEAL, "line 2 were read as more of the pile above"),
        ("3\nK\n10\n3\n3\nQ\n7\nA", SUITLESS, "'3' on line 5 was read as a count"),
        ("Ann:\n3\nKH 10S 3D\nBo:\n3\nQS 7H AC", DEAL, "'3' on line 2 was read as a count"),
        ("1 KH\n3 QS 7H AC", "KH / QS 7H AC", "'3' on line 2 was read as a count"),
        ("Ann  Bo\nKH   QS\n     7H\n     AC", "KH / QS 7H AC", "Each column from line 2"),
        ("2 3\n4 5\n6 7\n8 9\nT J", "2C 4C 6C 8C 10C / 3C 5C 7C 9C JC", "Each column from line 1"),
        ("Them: KH 10S 3D\nMe: QS 7H AC", DEAL, "Your pile is the one on line 1, and not 'Me'"),
        ("Me: KH 10S 3D\nYou: QS 7H AC", DEAL, "and not 'You' on line 2"),
        ("Player 2: KH 10S 3D\nPlayer 1: QS 7H AC", DEAL, "and not 'Player 1'"),
        ("Game 2\n" * 50 + "KH 10S 3D\nQS 7H AC", DEAL, "47 more lines"),
    ],
)
def test_of_two_readings_the_one_taken_is_named(text, piles, said):
    found, notes = reading(text)
    assert found == piles
    assert said in notes


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("KH 10S 3D then: 4C\nQS", "cards from 'KH' on line 1 come before a colon"),
        ("Ann: K 10\nBo: Q then: 4", "second label, 'then', among the cards on line 2"),
        ("Ann: KH  Bo: QS\n     10S     7H", "second label, 'Bo'"),
        ("4\nKH\n10S\n3D\n3\nQS\n7H\nAC", "count on line 1 is '4', but 3 cards follow"),
        ("26 KH 10S\n26 QS 7H", "count on line 1 is '26', but 2 cards follow"),
        ("KC 2C\n5C 3C\n5D 4C", "Pile 3 starts at '5D' on line 3"),
        ("KC 2C / 5C 3C / 5D 4C", "Pile 3 starts at '5D' on line 1"),
        ("Ann\nKH\nBo\nQS\nCy\n2C", "Pile 3 starts at 'Cy' on line 5"),
        ("Ann\nKH\n1OS\nBo\nQS", "unknown card '1OS' on line 3"),
        ("Ann\nKH\nTen of Spdes\nBo\nQS", "unknown card 'of' on line 3"),
        ("KX 10S\nQX 7H", "unknown card 'KX' on line 1"),
        ("Ann,KH,1X\nBo,QS,7H", "unknown card '1X' on line 1"),
        ("Ann,Bo\nNaN,12\n10,7\n3,14\n4,9", "unknown card 'NaN' on line 2"),
        ("Ann,Bo\n13,12\n#N/A,7\n3,14", "unknown card '#N/A' on line 3"),
        ("KH,#REF!,3D\nQS,7H", "unknown card '#REF!' on line 1"),
        ("KH\n10S\n3D\nQS\n7H\nAC", "only 1 pile"),
        ("Ann:\nKH\nBo:", "pile 'Bo' on line 3 is empty"),
        ("{\\rtf1 KH\nQS}", "not plain text"),
    ],
)
def test_a_refusal_names_the_real_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        reading(text)


@pytest.mark.slow
@pytest.mark.parametrize(
    "title",
    [
        *("Jack", "Jack v King", "King of Hearts night", "HA HA that was fun", "Game two", "26"),
        *("Rounds: 14\nWars: 11", "Rounds: 5 Winner: Ann", "Game #2: 5 rounds", "Game,12,,"),
        *("limit=3\nseed=12", "(2 players)", "Deal (AS first)", "Date 12 11 2020", "Time: 10:30"),
    ],
)
@pytest.mark.parametrize(
    "labels",
    [
        *(("", ""), ("Pile:", "Pile:"), ("JD:", "AS:"), ("J K Smith:", "Jack:"), ("Me:", "You:")),
        *(("10:10 Ann:", "10:12 Bo:"), ("Game 1: Jack:", "Game 1: Jill:"), ("Ann:", "")),
        ("Ann (plays the computer):", "Bo:"),
    ],
)
def test_titles_and_labels_that_version_1_0_passed_over_are_still_not_cards(title, labels):
    assert reading(f"{title}\n{labels[0]} KH 10S 3D\n{labels[1]} QS 7H AC")[0] == DEAL
