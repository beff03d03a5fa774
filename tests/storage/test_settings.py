import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.storage.helpers import rename, sql
from war import Rules
from war.storage import MAX_NAME, Settings, clean_name

CHANGED = Settings(
    rules=Rules(face_down=0, pickup="shuffled", short="draw", limit=None, ranks=(2, 10)),
    speed="max",
    volume=0,
    muted=True,
    back="forest",
    felt="wine",
    four_colour=True,
    reduced_motion=True,
    show_spoils=False,
    panel=True,
    window_size=(1280, 720),
    fullscreen=True,
    maximised=True,
    speech=True,
    text_size=175,
    high_contrast=True,
    ladder=True,
    child_lock=True,
    language="zh-Hans",
    helped=frozenset({"1", "bard"}),
    children="2 1",
    minutes=10,
    match=5,
    taking_turns=True,
    controllers=True,
    english_letters=True,
)


def test_every_setting_lasts_and_can_be_put_back(store, launch):
    assert all(new != old for new, old in zip(CHANGED, Settings(), strict=True))
    assert store.settings() == Settings()
    for wanted in (CHANGED, Settings()):
        store.save_settings(**wanted._asdict())
        assert launch().settings() == wanted


def test_two_windows_do_not_undo_each_other(launch):
    one, other = launch(), launch()
    assert one.settings() == other.settings()
    one.save_settings(volume=10)
    other.save_settings(felt="blue")
    assert one.settings() == other.settings() == Settings(volume=10, felt="blue")


@pytest.mark.parametrize(
    "name", ["007", "1e5", "none", "on", " Jo ", "O'Neil\"; --", "%s {0}", "李雷", "a\u200cb"]
)
def test_a_name_stays_text(store, launch, name):
    rename(store, name)
    assert launch().players()[0].name == name


def test_a_name_is_cleaned_as_it_is_saved(store):
    rename(store, "\ud800Rene\u0301e\0\u202e\u2028" + "x" * 30)
    assert store.players()[0].name == "Renée" + "x" * 15


@given(st.text(st.characters(exclude_categories=()) | st.sampled_from("e\u0301\n\ud800")))
def test_any_text_cleans_to_a_name(text):
    name = clean_name(text)
    assert len(name) <= MAX_NAME
    assert unicodedata.is_normalized("NFC", name)
    assert not {"Cc", "Cs"} & set(map(unicodedata.category, name))
    assert clean_name(name) == name


@pytest.mark.parametrize("change", [{"volume": 101}, {"speed": "3"}, {"muted": 2}, {"colour": 1}])
def test_an_impossible_setting_is_refused_with_those_beside_it(store, change):
    with pytest.raises(ValueError, match="is not a setting"):
        store.save_settings(felt="blue", **change)
    assert store.settings() == Settings()


@pytest.mark.slow
@pytest.mark.parametrize("field", Settings._fields)
@pytest.mark.parametrize("damage", ["NULL", "CAST(x'ff' AS TEXT)"])
def test_a_damaged_setting_costs_only_itself(store, launch, data_dir, field, damage):
    store.save_settings(**CHANGED._asdict())
    sql(data_dir, f"UPDATE settings SET value = {damage} WHERE name = ?", field)
    later = launch()
    assert later.settings() == CHANGED._replace(**{field: Settings._field_defaults[field]})
    (notice,) = later.take_notices()
    assert field.replace("_", " ") in notice
    again = launch()
    assert (again.settings(), again.take_notices()) == (later.settings(), [])
    assert sql(data_dir, f"SELECT name FROM settings WHERE value IS {damage}") == [(field,)]


def test_a_setting_that_is_damaged_a_second_time_is_mentioned_again(launch, data_dir):
    for _ in range(2):
        store = launch()
        store.save_settings(volume=5)
        sql(data_dir, "UPDATE settings SET value = 'loud' WHERE name = 'volume'")
        assert (store.settings(), len(store.take_notices())) == (Settings(), 1)


@pytest.mark.parametrize(
    ("field", "text"),
    [("rules", "limit=3"), ("volume", "-1"), ("window_size", "0x5"), ("back", "tartan")],
)
def test_a_setting_out_of_range_is_not_used(store, data_dir, field, text):
    sql(data_dir, "INSERT INTO settings VALUES (?, ?)", field, text)
    assert store.settings() == Settings()
    assert len(store.take_notices()) == 1


def test_an_unknown_setting_is_kept_without_a_word(store, data_dir):
    sql(data_dir, "INSERT INTO settings VALUES ('jokers', 'on')")
    store.save_settings(volume=1)
    assert (store.settings(), store.take_notices()) == (Settings(volume=1), [])
    assert sql(data_dir, "SELECT value FROM settings WHERE name = 'jokers'") == [("on",)]
