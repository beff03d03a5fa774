"""Three and four piles, and the cards that only some rules have."""

from pathlib import Path

import pytest

from war import InputError, Rules
from war.hands.reader import read

THREE = "KH 10S 3D / QS 7H AC / 2C 4C 5C"


def reading(text, any_seats=False, **options):
    hands, notes = read(text, Rules(**options), any_seats)
    return " / ".join(" ".join(map(str, pile)) for pile in hands), " ".join(notes)


@pytest.mark.parametrize(
    "text",
    [
        "KH 10S 3D\nQS 7H AC\n2C 4C 5C",
        "Third: 2C 4C 5C\nComputer: QS 7H AC\nYou: KH 10S 3D",
        "The third seat: 2C 4C 5C\nAnn: KH 10S 3D\nBo: QS 7H AC",
        "Player 1 KH 10S 3D\nPlayer 2 QS 7H AC\nPlayer 3 2C 4C 5C",
        "Ann\nKH 10S\n3D\nBo\nQS 7H AC\nCy\n2C\n4C 5C",
        "Ann,Bo,Cy\nKH,QS,2C\n10S,7H,4C\n3D,AC,5C",
        "3\nKH 10S 3D\n3\nQS 7H AC\n3\n2C 4C 5C",
    ],
)
def test_three_piles_need_three_seats_unless_any_will_do(text):
    assert reading(text, seats=3) == (THREE, "")
    for seats in (2, 4):
        assert reading(text, any_seats=True, seats=seats) == (THREE, "")
        with pytest.raises(InputError, match=r"To play it as 3 piles, use --seats 3\.$"):
            reading(text, seats=seats)


@pytest.mark.parametrize("seats", [3, 4])
def test_two_named_columns_are_two_piles_however_many_rows_they_have(seats):
    text = "Ann,Bo\nKH,QS\n10S,7H\n3D,AC"
    assert reading(text, any_seats=True, seats=seats) == ("KH 10S 3D / QS 7H AC", "")
    with pytest.raises(InputError, match=r"^There are only 2 piles.*--seats 2"):
        reading(text, seats=seats)


def test_two_rows_under_three_names_are_two_piles_with_a_warning():
    text = "Ann,Bo,Cy\nKH,QS,2C\n10S,7H,4C"
    assert reading(text, seats=3) == ("KH 10S / QS 7H / 2C 4C", "")
    piles, notes = reading(text)
    assert (piles, "suggests columns" in notes) == ("KH QS 2C / 10S 7H 4C", True)


def test_numbered_rows_are_columns_unless_there_is_one_for_each_seat():
    text = "Round,Ann,Bo,Cy\n1,KH,QS,2C\n2,10S,7H,4C\n3,3D,AC,5C"
    piles, notes = reading(text, seats=3)
    assert (piles[:8], "suggests columns" in notes) == ("KH QS 2C", True)
    longer = reading(f"{text}\n4,6C,7C,8C", any_seats=True)
    assert longer == ("KH 10S 3D 6C / QS 7H AC 7C / 2C 4C 5C 8C", "")


def test_counts_are_not_taken_for_piles_of_one_card():
    text = "3\nKH 10S 3D\n3\nQS 7H AC"
    assert reading(text, any_seats=True, seats=4) == ("KH 10S 3D / QS 7H AC", "")


def test_the_seats_in_force_decide_between_two_readings():
    text = "KH 10S\n3D\n\nQS 7H"
    assert reading(text, any_seats=True, seats=2)[0] == "KH 10S 3D / QS 7H"
    assert reading(text, any_seats=True, seats=3)[0] == "KH 10S / 3D / QS 7H"


def test_a_place_that_the_table_lacks_is_a_name_like_any_other():
    assert reading("Fourth: KH\nThird: QS") == ("KH / QS", "")


@pytest.mark.parametrize(
    ("text", "seats", "cause"),
    [
        ("KX\nQS\n7H", 3, "'KX' on line 1 is not a card"),
        ("KH\nQS\nKH", 2, "'KH' on line 3 appears twice"),
        ("KH\nQS\n7H 1X", 2, "unknown card '1X' on line 3"),
        ("Ann,Bo\nNaN,12\n10,7\n3,14\n4,9", 2, "unknown card 'NaN'"),
    ],
)
def test_a_slip_is_not_got_round_by_changing_the_seats(text, seats, cause):
    with pytest.raises(InputError, match=cause):
        reading(text, any_seats=True, seats=seats)


def test_a_joker_is_a_name_only_where_it_cannot_be_a_card():
    piles, notes = reading("Joker,KH\nBatman,QS")
    assert (piles, "'Joker' on line 1" in notes) == ("KH / QS", True)
    assert reading("Ann: Joker  Bo: QS", jokers=2) == ("JOKER / QS", "")
    assert reading("JOKER\nAC\n2C", any_seats=True, jokers=2) == ("JOKER / AC / 2C", "")


def test_with_low_aces_a_1_is_never_dropped_in_silence():
    sample = Path(__file__).with_name("files") / "one-for-ace.txt"
    assert reading(sample.read_bytes(), ranks=(1, 13)) == ("KC 10C 3C / QC 7C AC", "")
    piles, notes = reading("1 KH\n1 QS", ranks=(1, 13))
    assert (piles, "was read as a card" in notes) == ("AC KH / AD QS", True)
    assert "'1' on line 1" in reading("Game 1\nKH\nQS", ranks=(1, 13))[1]
    assert reading("Player 1: KH\nPlayer 2: QS", ranks=(1, 13)) == ("KH / QS", "")
    assert reading("Ann,Bo,Cy\n1,K,Q\n2,J,9", ranks=(1, 13), seats=3)[0] == "AC 2C / KC JC / QC 9C"


@pytest.mark.parametrize(
    "text", ["AC\n\nAD AH AS 2C 2D\n    2H", "Computer: AD AH AS 2C 2D\n    2H\nYou: AC"]
)
def test_two_wrapped_piles_dropped_on_a_table_of_four_are_still_two(text):
    assert [len(pile) for pile in read(text, Rules(seats=4), any_seats=True).hands] == [1, 6]
