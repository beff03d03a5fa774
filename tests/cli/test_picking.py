"""`war run` and `war simulate`, once through the deck and with a choice of card."""

import csv
import json
import shlex

import pytest

from war.cli import main


@pytest.fixture
def war(capsys):
    def war(command):
        assert main(shlex.split(command)) == 0
        printed, errors = capsys.readouterr()
        assert not errors
        return printed

    return war


@pytest.fixture
def run(war, tmp_path):
    def run(piles, options):
        path = tmp_path / "hands.txt"
        path.write_text(piles.replace(" / ", "\n"))
        return war(f"run --pickup score-pile --hands {shlex.quote(str(path))} {options}")

    return run


@pytest.mark.parametrize(
    ("piles", "options", "result", "final"),
    [
        ("KC 2C / 3D 9D", "", ("computer", 2, 0), "KC 3D / 9D 2C"),
        ("9C 2C KC / 9D 3D 4D", "", ("player", 1, 1), "9C 2C KC 9D 3D 4D /"),
        ("KC 9C / 3D 9D", "", ("player", 2, 1), "KC 3D 9C / 9D"),
        ("9C / 9D", "", (None, 1, 1), "9C / 9D"),
        (
            "9C 2C KC / 9D 3D 4D / 5H AH AS",
            "--seats 3 --face-down 1",
            ("player", 1, 1),
            "9C 2C KC 9D 3D 4D 5H / / AH AS",
        ),
        ("KC 2C 7C / 3D 9D 8D", "--choose 3", ("computer", 3, 0), "KC 8D / 3D 2C 9D 7C"),
        (
            "KC 2C 7C / 3D 9D 8D",
            "--choose 3 --skill first",
            ("computer", 3, 0),
            "KC 3D / 9D 2C 8D 7C",
        ),
        (
            "7C 8C 9C 2C KC / 7D 3D 4D 5D 6D",
            "--choose 3 --face-down 1",
            ("player", 3, 1),
            "7C 2C KC 7D 5D 6D 8C 3D 9C 4D /",
        ),
        (
            "7C 8C 9C / 7D 3D 4D",
            "--choose 3 --face-down 0",
            ("player", 2, 1),
            "7C 8C 7D 3D 9C 4D /",
        ),
    ],
)
def test_worked_examples(run, piles, options, result, final):
    end = json.loads(run(piles, f"--json {options}"))
    assert (end["winner"], end["rounds"], end["wars"]) == result
    assert end["reason"] == "played-through"
    assert end["hands"] == [pile.split() for pile in final.split("/")]


@pytest.mark.parametrize(
    ("piles", "options", "result", "final"),
    [
        (
            "7C 8C 9C 2C KC / 7D 3D 4D 5D 6D",
            "",
            ("player", 3, 1),
            "7C 2C 8C 7D 5D 3D 9C 4D KC 6D /",
        ),
        (
            "5C 9C KC 2C 6C / 5D 3D 4D 8D QD",
            "",
            ("computer", 3, 1),
            "9C 3D KC 4D / 5D 8D QD 5C 2C 6C",
        ),
        (
            "5C 9C KC 2C 6C / 5D 3D 4D 8D QD",
            "--skill first",
            ("player", 3, 1),
            "5C 2C 9C 5D 8D 3D KC 4D / QD 6C",
        ),
        ("7C 8C 9C / 7D 3D 4D", "", ("player", 1, 1), "7C 8C 9C 7D 3D 4D /"),
        (
            "4C 6C 9C 2C KC QC / 4D 2D 3D 8D 6D JD",
            "",
            ("player", 2, 2),
            "4C 2C 6C QC 9C 4D 8D 6D JD 2D KC 3D /",
        ),
        (
            "9C 2C KC 3C / 3D 4D 5D 6D / 9H 5H AH 7H",
            "--seats 3 --choose 2 --skill first",
            ("third", 2, 1),
            "/ 5D 6D / 9H AH 5H 9C KC 2C 3D 7H 3C 4D",
        ),
    ],
)
def test_worked_examples_of_picked_wars(run, piles, options, result, final):
    options = f"--face-down 1 --war-card picked --choose 3 {options}"
    test_worked_examples(run, piles, options, result, final)


def test_pick_a_card_with_blind_wars_keeps_its_name_and_its_games(war):
    flags = "--preset pick-a-card --war-card blind --jokers 0 --skill sharp,thrifty"
    lines = war(f"run --deal 7 {flags}").splitlines()
    assert (lines[0], lines[-2:]) == (
        "War - Pick a card - deal 7 - sharp v thrifty",
        ["You win. The cards have run out, at 28 to 24.", "22 rounds, 2 wars."],
    )
    # The flags that it prints must not be those of today's preset.
    assert "--preset" not in war(f"simulate --games 2 {flags}").splitlines()[0]


def test_the_picks_are_told_in_their_order(run):
    assert run("KC 2C 7C / 3D 9D 8D", "--choose 3").splitlines() == [
        "War - House rules - typed hands - thrifty v thrifty",
        "You: KC 2C 7C",
        "Computer: 3D 9D 8D",
        "Round 1: You pick 2C from KC 2C 7C. Computer picks 3D from 3D 9D 8D. "
        "2C v 3D. Computer takes 2 cards. (won 0-2)",
        "Round 2: Computer picks 8D from 9D 8D. You pick KC from KC 7C. "
        "KC v 8D. You take 2 cards. (won 2-2)",
        "Round 3: You play 7C. Computer plays 9D. 7C v 9D. Computer takes 2 cards. (won 2-4)",
        "Computer wins. The cards have run out, at 4 to 2.",
        "3 rounds, 0 wars.",
    ]


def test_a_tie_with_the_last_cards_is_told(run):
    assert run("KC 9C / 3D 9D", "").splitlines()[3:5] == [
        "Round 1: KC v 3D. You take 2 cards. (won 2-0)",
        "Round 2: 9C v 9D, war! The war cannot be fought out, so each keeps its own cards. "
        "(won 3-1)",
    ]


@pytest.mark.parametrize("options", ["quick", "pick-a-card --seats 3 --skill sharp,first"])
def test_a_simulated_game_is_the_one_that_run_plays(war, options):
    rows = list(csv.DictReader(war(f"simulate --games 8 --csv - --preset {options}").splitlines()))
    assert list(rows[0]) == ["deal", "winner", "reason", "rounds", "wars", "aces"]
    for row in rows:
        end = json.loads(war(f"run --json --deal {row['deal']} --preset {options}"))
        assert all(row[key] == str(end[key]) for key in ("winner", "reason", "rounds", "wars"))
    summary = json.loads(war(f"simulate --games 8 --json --preset {options}"))
    assert summary["reasons"]["played-through"] == 8


def test_the_summary_names_the_skills_and_a_command_that_shows_the_same_game(war):
    lines = war("simulate --games 30 --preset pick-a-card --seats 3 --skill ' Sharp, FIRST'")
    lines = lines.splitlines()
    assert lines[0].endswith("--preset pick-a-card --seats 3 --skill sharp,first,first")
    assert [line.split()[-1] for line in lines[3:6]] == ["sharp", "first", "first"]
    shortest, command = next(line for line in lines if "Shortest" in line).split(": war ")
    assert war(command).splitlines()[-1].startswith(f"{shortest.split()[1]} rounds")


def test_workers_play_with_the_skills(war, monkeypatch):
    monkeypatch.setattr("war.odds.workers.BATCH_GAMES", 20)
    command = "simulate --games 40 --json --preset pick-a-card --skill first,thrifty --jobs"
    assert (summary := war(f"{command} 2")) == war(f"{command} 1")
    assert json.loads(summary)["wins"]["computer"] > 26


@pytest.mark.parametrize("command", ["run", "simulate"])
@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--skill clever", "skill must be one of first, thrifty, sharp, not 'clever'"),
        ("--skill first,", "skill must be one of first, thrifty, sharp, not ''"),
        ("--skill first,first,sharp", "--skill names 3 skills, but there are 2 seats"),
        ("--pickup shuffled", "choose 3 needs pickup score-pile, not shuffled"),
        ("--choose 6", "choose must be"),
    ],
)
def test_refusals_name_the_cause(capsys, command, options, cause):
    assert main([command, "--preset", "pick-a-card", *options.split()]) == 2
    printed, errors = capsys.readouterr()
    assert not printed and cause in errors and errors.count("\n") == 1


def test_a_skill_with_nothing_to_pick_changes_nothing_and_is_warned_of(war, capsys):
    command = "run --preset quick --deal 1"
    assert main([*command.split(), "--skill", "sharp"]) == 0
    printed, errors = capsys.readouterr()
    assert "warning: --skill has no effect" in errors
    assert printed == war(command)
