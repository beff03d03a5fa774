import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from war.cli import main

ROOT = Path(__file__).parents[2]
WAR = [sys.executable, "-m", "war"]


def run_json(capsys, *words):
    assert main(["run", "--json", *words]) == 0
    return json.loads(capsys.readouterr().out)


def test_json_from_standard_input(data_dir):
    command = [sys.executable, "-X", "importtime", "-m", "war", "run", "--json", "--hands", "-"]
    done = subprocess.run(command, input=b"10d\n9c", capture_output=True, cwd=ROOT, check=True)
    assert json.loads(done.stdout) == {
        "winner": "player",
        "reason": "all-cards",
        "rounds": 1,
        "wars": 0,
        "hands": [["10D", "9C"], []],
        "deal": None,
    }
    assert b"pygame" not in done.stderr
    assert b"war.storage" not in done.stderr
    assert not data_dir.exists()


def test_each_round_and_the_result_are_printed(tmp_path, capsys):
    hands = tmp_path / "hands.txt"
    hands.write_text("AC 9C KC\n2C 9D JC")
    assert main(["run", "--hands", str(hands), "--face-down", "0"]) == 0
    assert capsys.readouterr().out.splitlines() == [
        "War - House rules - typed hands",
        "You: AC 9C KC",
        "Computer: 2C 9D JC",
        "Round 1: AC v 2C. You take 2 cards. (4-2)",
        "Round 2: 9C v 9D, war! KC v JC. You take 4 cards. (6-0)",
        "You win. You took all 6 cards.",
        "2 rounds, 1 war.",
    ]


def test_a_doubtful_reading_is_a_warning_and_the_json_stays_clean(tmp_path, capsys):
    hands = tmp_path / "hands.txt"
    hands.write_text("Game 2\nKH\nQS")
    assert main(["run", "--json", "--hands", str(hands)]) == 0
    printed, errors = capsys.readouterr()
    assert json.loads(printed)["hands"] == [["KH", "QS"], []]
    assert errors.startswith(f"war: warning: {hands}: The text '2' on line 1")


def test_an_option_overrides_its_preset_wherever_it_stands(capsys):
    before = run_json(capsys, "--deal", "1", "--limit", "5", "--preset", "Three-Rounds")
    after = run_json(capsys, "--deal", "1", "--preset", "three-rounds", "--limit", "5")
    assert before == after
    assert before["rounds"] == 5


def test_a_random_game_names_the_deal_that_repeats_it(capsys):
    first = run_json(capsys)
    assert run_json(capsys, "--deal", str(first["deal"])) == first


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("run --face-down 5", "face-down must be a whole number from 0 to 4, not '5'"),
        ("run --face-down", "--face-down: expected one argument"),
        ("run --pickup mine", "winner-first, player-first, high-first, shuffled, not 'mine'"),
        ("run --short x", "last-card, lose, draw"),
        ("run --limit 0", "1 to 1,000,000 or none, not '0'"),
        ("run --limit 1.5", "not '1.5'"),
        ("run --ranks A-2", "lower rank to a higher one"),
        ("run --ranks 9-9", "not '9-9'"),
        ("run --preset fast", "classic, three-rounds, traditional, short"),
        ("run --deal 0", "1 to 4,294,967,295"),
        ("run --deal -1", "not '-1'"),
        ("run --deal 4294967296", "not '4294967296'"),
        pytest.param("run --deal " + "9" * 5000, "deal number", id="a huge number"),
        ("run --deal 1 --hands x", "not allowed with"),
        (
            "run --hands missing.txt",
            "missing.txt: It cannot be read, because there is no such file",
        ),
        ("run --hands .", "cannot be read"),
        ("run --colour red", "--colour"),
        ("rnu", "rnu"),
        ("--preset short run", "'run' must come first"),
        ("--size 100x100", "640x480"),
        ("--size big", "not 'big'"),
        ("--limit never", "not 'never'"),
    ],
)
def test_bad_input_gets_status_2_and_one_message(line, cause, capsys):
    assert main(line.split()) == 2
    printed = capsys.readouterr()
    assert cause in printed.err
    assert (printed.out, printed.err.count("\n")) == ("", 1)


@pytest.mark.skipif(os.name != "posix", reason="needs /dev/zero")
def test_an_endless_file_is_refused_without_being_read_through(capsys):
    assert main(["run", "--hands", "/dev/zero"]) == 2
    assert "64 KiB" in capsys.readouterr().err


@pytest.mark.skipif(os.name != "posix", reason="Windows reports a closed pipe differently")
def test_a_closed_pipe_ends_quietly():
    read, write = os.pipe()
    os.close(read)
    done = subprocess.run([*WAR, "run"], stdout=write, stderr=subprocess.PIPE, cwd=ROOT)
    os.close(write)
    assert (done.returncode, done.stderr) == (141, b"")
