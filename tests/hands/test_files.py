import os
import subprocess
import sys
from pathlib import Path

import pytest

from war import InputError, Rules, parse_hands
from war.hands.files import read_dropped, read_file

HANDS = parse_hands("KH\nQS")
posix = pytest.mark.skipif(os.name != "posix", reason="needs named pipes and devices")
either = pytest.mark.parametrize("reader", [read_file, read_dropped])


def test_notes_and_refusals_name_the_file(tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text("Game 2\nKH\nQS")
    hands, [note] = read_dropped(str(path), Rules())
    assert (hands, note.startswith("deal.txt: The text '2'")) == (HANDS, True)
    path.write_text("KH")
    with pytest.raises(InputError, match=r"^Sunday: There is only 1 pile"):
        read_file(str(path), Rules(), name="Sunday")


@either
@pytest.mark.parametrize(
    ("name", "cause"), [("gone", "no such file"), (".", "a folder"), ("a\0b", "no such file")]
)
def test_what_cannot_be_read_is_refused(reader, name, cause, tmp_path):
    with pytest.raises(InputError, match=cause):
        reader(str(tmp_path / name), Rules())


def test_a_file_that_windows_has_locked_is_named_as_such(monkeypatch):
    def locked(*_):
        error = PermissionError(13, "Permission denied")
        error.winerror = 33
        raise error

    monkeypatch.setattr(Path, "open", locked)
    with pytest.raises(InputError, match="another program has it open"):
        read_file("deal.csv", Rules())


@posix
def test_a_dropped_pipe_or_device_is_refused_at_once(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path / "pipe", os.devnull):
        with pytest.raises(InputError, match="a pipe or a device"):
            read_dropped(str(path), Rules())


@posix
def test_a_pipe_that_is_asked_for_by_name_is_read():
    reading, writing = os.pipe()
    os.write(writing, b"KH\nQS")
    os.close(writing)
    try:
        assert read_file(f"/dev/fd/{reading}", Rules()) == (HANDS, ())
    finally:
        os.close(reading)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems have no such names")
def test_a_name_that_is_not_utf_8_is_read_and_can_be_shown(tmp_path):
    path = tmp_path / os.fsdecode(b"caf\xe9.txt")
    path.write_text("KH\nQS")
    assert read_dropped(str(path), Rules()).hands == HANDS
    path.write_text("KH")
    with pytest.raises(InputError, match=r"^caf.*\.txt: There is only") as refusal:
        read_dropped(str(path), Rules())
    assert str(refusal.value).isprintable()


def test_importing_war_does_not_load_the_reader():
    code = "import sys, war; print(*sys.modules)"
    root = Path(__file__).parents[2]
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True).split()
    assert "war.core.setup" in loaded
    assert not [name for name in loaded if name.startswith(("war.hands.", "war.words"))]


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("piles", [2, 3, 4])
def test_a_dropped_file_has_as_many_seats_as_piles(piles, seats, tmp_path):
    path = tmp_path / "deal.txt"
    path.write_text("\n".join(["Sunday", "KH 2C", "QS", "7H", "AC"][: piles + 1]))
    hands, notes = read_dropped(str(path), Rules(seats=seats))
    assert (len(hands), hands[1], notes) == (piles, HANDS[1], ())
