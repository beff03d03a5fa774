import csv
import json
import os
import shlex
import statistics
import sys
from collections import Counter

import pytest

from war import Pickup, Reason, Rules, new_game, play
from war.cli import main, simulate
from war.cli.arguments import Parser, rules_from, setup_from
from war.core.shuffle import MAX_DEAL
from war.odds.games import play_deals

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links, modes or named pipes")


def output(capsys, *words):
    assert main(list(map(str, words))) == 0
    printed, errors = capsys.readouterr()
    assert not errors
    return printed


def summary(capsys, *words):
    return json.loads(output(capsys, "simulate", "--json", *words))


def test_the_json_sums_up_the_rows_and_a_row_is_what_run_plays(tmp_path, capsys):
    rules = ["--pickup", "player-first", "--limit", "none", "--ranks", "8-A"]
    path = tmp_path / "games.csv"
    total = summary(capsys, "--games", 200, "--deal", 50, "--csv", path, *rules)
    rows = list(csv.DictReader(path.read_text().splitlines()))
    assert list(tmp_path.iterdir()) == [path]
    assert list(rows[0]) == ["deal", "winner", "reason", "rounds", "wars", "aces"]
    assert [int(row["deal"]) for row in rows] == list(range(50, 250))

    winners = [row["winner"] for row in rows]
    ended = [row for row in rows if row["reason"] != "endless"]
    rounds = [int(row["rounds"]) for row in ended]
    assert total["games"] == 200
    assert total["wins"] == {seat: winners.count(seat) for seat in ("player", "computer")}
    assert total["draws"] == winners.count("")
    assert total["endless"] == 200 - len(ended) > 0
    assert total["rounds"]["mean"] == pytest.approx(statistics.mean(rounds))
    assert total["rounds"]["median"] == statistics.median(rounds)
    assert total["rounds"]["max"] == total["longest"]["rounds"] == max(rounds)
    assert total["wars"]["mean"] == pytest.approx(statistics.mean(int(r["wars"]) for r in ended))
    for aces in total["by_aces"]:
        assert aces["games"] == sum(row["aces"] == str(aces["aces"]) for row in rows)

    for row in rows[:20]:
        game = json.loads(output(capsys, "run", "--json", "--deal", row["deal"], *rules))
        for key in ("winner", "reason", "rounds", "wars"):
            assert row[key] == str("" if game[key] is None else game[key])


@pytest.mark.parametrize("seats", [3, 4])
def test_every_seat_is_in_the_summary_the_json_and_the_rows(seats, capsys):
    names = ["player", "computer", "third", "fourth"][:seats]
    words = ["--games", 60, "--seats", seats, "--ranks", "A-6", "--pickup", "side-pile"]
    total = summary(capsys, *words)
    rows = list(csv.DictReader(output(capsys, "simulate", "--csv", "-", *words).splitlines()))
    assert list(rows[0]) == ["deal", "winner", "reason", "rounds", "wars", "aces"]
    assert total["wins"] == {name: sum(row["winner"] == name for row in rows) for name in names}
    assert all(total["wins"].values())
    assert sum(aces["wins"] for aces in total["by_aces"]) == total["wins"]["player"]
    assert total["by_aces"][1]["games"] == sum(row["aces"] == "1" for row in rows) > 0

    title, results, *_ = output(capsys, "simulate", *words).split("\n\n")
    assert f"--seats {seats}" in title
    verdicts = ["You win", "Computer wins", "Third wins", "Fourth wins"][:seats]
    expected = [*zip(verdicts, total["wins"].values(), strict=True), ("Draws", total["draws"])]
    assert [(line[:15].strip(), int(line[15:17])) for line in results.splitlines()] == expected


@pytest.mark.slow
def test_any_number_of_jobs_gives_the_same_bytes(tmp_path, capsys):
    results = set()
    for jobs in (1, 2, 3):
        path = tmp_path / f"{jobs}.csv"
        words = ["--games", 5500, "--preset", "short", "--jobs", jobs, "--csv", path]
        results.add((output(capsys, "simulate", *words), path.read_bytes()))
    [(_, rows)] = results
    assert rows.count(b"\n") == 5501


@pytest.mark.parametrize(
    "rules",
    [
        "",
        "--preset short",
        "--preset traditional --pickup shuffled",
        "--seats 3",
        "--preset short --seats 4",
        "--seats 4 --fight all --jokers 2 --ranks A-K --underdog on --wars-to-win 5",
    ],
)
def test_the_summary_says_how_to_watch_the_shortest_and_the_longest(rules, capsys):
    text = output(capsys, "simulate", "--games", 100, *rules.split())
    total = summary(capsys, "--games", 100, *rules.split())
    assert "100 games, deals 1 to 100" in text
    assert "#" * 40 in text
    for name in ("shortest", "longest"):
        [line] = [line for line in text.splitlines() if line.lower().startswith(name)]
        flags = shlex.split(line.partition(": war ")[2])
        parser = Parser("war", "")
        parser.add_game_options()
        args = parser.parse_args(flags)
        setup = setup_from(args, rules_from(args))
        assert setup.rules == rules_from(parser.parse_args(rules.split()))
        assert {"deal": setup.deal, "rounds": play(setup.start()).rounds} == total[name]


def rules_of(flags):
    parser = Parser("war", "")
    parser.add_rule_options()
    return rules_from(parser.parse_args(shlex.split(flags)))


@pytest.mark.parametrize(
    "flags",
    [
        "",
        "--preset three-rounds --seats 3",
        "--preset traditional --ranks 9-A --pickup player-first",
        "--ranks 9-A --limit 30",
        "--ranks A-6 --seats 4 --fight all --jokers 2 --underdog on --wars-to-win 3 --short draw",
    ],
)
def test_the_summary_names_its_rules_and_which_games_each_figure_is_of(flags, capsys):
    rules = rules_of(flags)
    text = output(capsys, "simulate", "--games", 30, *flags.split())
    assert rules_of(text.splitlines()[0].partition(": ")[2]) == rules
    ends = [play(new_game(rules, deal=deal)) for deal in range(1, 31)]
    reasons = Counter(end.outcome.reason for end in ends)
    counted = summary(capsys, "--games", 30, *flags.split())["reasons"]
    assert counted == {reason.value: reasons[reason] for reason in Reason}

    endless, cut_off = reasons[Reason.ENDLESS], reasons[Reason.ROUND_LIMIT]
    assert (f"{endless} games would never end." in text) == bool(endless)
    assert (f"{cut_off} games were cut off at round {rules.limit}," in text) == bool(cut_off)
    ended = [end for end in ends if end.outcome.reason is not Reason.ENDLESS]
    played_out = [end for end in ended if end.outcome.reason is not Reason.ROUND_LIMIT]
    for games in filter(None, (ended, played_out)):
        rounds = [end.rounds for end in games]
        figures = f"mean {statistics.mean(rounds):,.1f}, median {statistics.median(rounds):g},"
        assert figures in text.partition(f"Of the {len(games)} game")[2].splitlines()[1]
    [histogram] = [part for part in text.split("\n\n") if "#" in part]
    bars = {}
    for line in histogram.splitlines()[1:]:
        name, games = line.rstrip("# ").rsplit(maxsplit=1)
        bars[name.strip()] = int(games)
    assert (bars.pop("endless", 0), bars.pop("cut off", 0)) == (endless, cut_off)
    assert sum(bars.values()) == len(played_out)


def test_a_million_rounds_are_written_out(capsys):
    rules = ["--pickup", "player-first", "--ranks", "9-A", "--limit", 1_000_000]
    text = output(capsys, "simulate", "--games", 9, *rules)
    assert "cut off at round 1,000,000" in text
    assert "e+" not in text


def test_when_every_game_is_endless(capsys):
    games = filter(None, play_deals(Rules(pickup=Pickup.PLAYER_FIRST, limit=None), range(1, 50)))
    deal = next(deal for deal, _, result in games if result[1] == "endless")
    words = ["--games", 1, "--deal", deal, "--pickup", "player-first", "--limit", "none"]
    total = summary(capsys, *words)
    assert (total["draws"], total["endless"], total["longest"]) == (1, 1, None)
    assert {*total["rounds"].values(), total["wars"]["mean"]} == {None}
    text = output(capsys, "simulate", *words)
    assert "Every game was endless" in text
    assert "None" not in text


def test_a_deck_without_aces_has_no_table_of_them(capsys):
    assert "aces" in output(capsys, "simulate", "--games", 20, "--ranks", "J-A")
    assert "aces" not in output(capsys, "simulate", "--games", 20, "--ranks", "2-5")
    assert "Aces are the lowest" in output(capsys, "simulate", "--games", 20, "--ranks", "A-5")
    assert "Aces are the lowest" not in output(capsys, "simulate", "--games", 20)


def test_the_last_deal_can_be_played_and_a_dash_prints_the_rows(capsys):
    lines = output(capsys, "simulate", "--games", 2, "--deal", MAX_DEAL - 1, "--csv", "-").split()
    assert [line.split(",")[0] for line in lines] == ["deal", str(MAX_DEAL - 1), str(MAX_DEAL)]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--games 0", "from 1 to 100,000,000"),
        ("--games 100000001", "from 1 to 100,000,000"),
        ("--games many", "'many'"),
        ("--jobs 0", "jobs must be"),
        ("--deal 0", "deal number"),
        (f"--deal {MAX_DEAL} --games 2", "past the last deal number"),
        ("--limit 0", "limit must be"),
        ("--hands file", "--hands"),
        ("--csv - --json", "standard output"),
        ("--csv missing/games.csv", "missing/games.csv: cannot be written"),
        ("--csv .", "folder"),
        ("--csv new/", "folder"),
        ("--csv ''", "empty"),
        (f"--csv {'x' * 300}", "cannot be written: the name is too long"),
        ("--games 0 --csv games.csv", "number of games"),
    ],
)
def test_bad_input_is_refused_before_any_work(words, cause, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(simulate, "play_batches", lambda *_, **__: pytest.fail("work began"))
    assert main(["simulate", *shlex.split(words)]) == 2
    printed, errors = capsys.readouterr()
    assert not printed
    assert cause in errors
    assert errors.count("\n") == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(sys.platform != "win32" and os.geteuid() == 0, reason="root may write to it")
def test_a_read_only_file_is_refused(tmp_path):
    path = tmp_path / "games.csv"
    path.write_text("kept")
    path.chmod(0o444)
    assert main(["simulate", "--csv", str(path)]) == 2
    assert path.read_text() == "kept"


def test_a_failed_write_keeps_the_old_file(tmp_path, monkeypatch, capsys):
    def full(_descriptor):
        raise OSError("No space left on device")

    path = tmp_path / "games.csv"
    path.write_text("kept")
    monkeypatch.setattr(os, "fsync", full)
    assert main(["simulate", "--games", "5", "--csv", str(path)]) == 1
    assert "No space" in capsys.readouterr().err
    assert path.read_text() == "kept"
    assert list(tmp_path.iterdir()) == [path]


@posix
def test_a_link_is_followed_and_the_file_keeps_its_mode(tmp_path, capsys):
    real, link = tmp_path / "real.csv", tmp_path / "link.csv"
    real.touch(0o600)
    link.symlink_to(real)
    summary(capsys, "--games", 3, "--csv", link)
    assert link.is_symlink()
    assert len(real.read_text().split()) == 4
    assert real.stat().st_mode & 0o777 == 0o600


@posix
def test_a_named_pipe_is_written_to_and_not_replaced(tmp_path, capsys):
    path = tmp_path / "pipe"
    os.mkfifo(path)
    with os.fdopen(os.open(path, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        summary(capsys, "--games", 3, "--csv", path)
        assert len(reader.read().split()) == 4
    assert path.is_fifo()
