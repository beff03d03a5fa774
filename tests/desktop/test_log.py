import re

from war.desktop.log import MAX_BYTES, log_and_locate, log_error


def raised(message):
    try:
        raise ValueError(message)
    except ValueError as error:
        return error


def test_tracebacks_are_appended_in_the_data_folder(data_dir):
    log_error(raised("first"))
    path = log_error(raised("second"))
    text = path.read_text(encoding="utf-8")
    assert path.parent == data_dir
    assert text.count("Traceback") == 2
    assert text.index("ValueError: first") < text.index("ValueError: second")


def test_the_log_stays_small_and_keeps_the_newest_entries_whole(data_dir):
    for number in range(40):
        path = log_error(raised("x" * 20_000 + f" end of {number}"))
    older = data_dir / "war.log.1"
    assert set(data_dir.iterdir()) == {path, older}
    for log in (older, path):
        assert log.stat().st_size <= MAX_BYTES
        assert log.read_text(encoding="utf-8").startswith("--- ")
    text = older.read_text(encoding="utf-8") + path.read_text(encoding="utf-8")
    kept = [int(number) for number in re.findall(r"end of (\d+)", text)]
    assert kept == list(range(min(kept), 40))
    assert len(kept) >= MAX_BYTES // 21_000


def test_a_file_name_that_is_not_text_is_logged():
    assert "caf\\udce9" in log_error(raised("caf\udce9")).read_text(encoding="utf-8")


def test_a_log_that_cannot_be_written_is_not_a_second_error(data_dir):
    data_dir.write_text("a file where the folder should be")
    assert log_error(raised("lost")) is None


def test_a_log_that_cannot_be_rotated_is_not_named(data_dir, capsys):
    log_error(raised("x" * (MAX_BYTES - 1000)))
    (data_dir / "war.log.1").mkdir()
    assert log_error(raised("y" * 2000)) is None
    assert capsys.readouterr().err == ""


def test_a_message_ends_with_where_the_log_is(data_dir):
    assert log_and_locate(raised("found")) == f" The details are in {data_dir / 'war.log'}"
