from war.desktop.log import MAX_BYTES, log_error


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


def test_the_log_stays_small_and_keeps_the_newest_entry():
    for number in range(40):
        path = log_error(raised("x" * number * 10_000 + f" end of {number}"))
        assert path.stat().st_size <= MAX_BYTES
        assert path.read_text(encoding="utf-8").rstrip().endswith(f"end of {number}")


def test_a_file_name_that_is_not_text_is_logged():
    assert "caf\\udce9" in log_error(raised("caf\udce9")).read_text(encoding="utf-8")


def test_a_log_that_cannot_be_written_is_not_a_second_error(data_dir):
    data_dir.write_text("a file where the folder should be")
    assert log_error(raised("lost")) is None
