"""Programs keep working: all that the last release showed a program, it is still shown."""

import json
from pathlib import Path

from tests.promises.probe import observe

RECORDING = Path(__file__).with_name("recording.json")


def as_far_as(recorded, now):
    """`now` without the keys that have been added since, which the promise allows."""
    if isinstance(recorded, dict) and isinstance(now, dict):
        return {key: as_far_as(recorded[key], now[key]) for key in recorded if key in now}
    if isinstance(recorded, list) and isinstance(now, list) and len(recorded) == len(now):
        return list(map(as_far_as, recorded, now))
    return now


def test_only_added_keys_are_overlooked():
    assert as_far_as({"a": [{"b": 1}]}, {"a": [{"b": 1, "c": 2}], "d": 3}) == {"a": [{"b": 1}]}
    assert as_far_as({"a": [1], "b": 2}, {"a": [1, 2]}) == {"a": [1, 2]}


def test_a_program_sees_what_it_saw():
    today = json.loads(json.dumps(observe()))
    for part, recorded in json.loads(RECORDING.read_text(encoding="utf-8")).items():
        assert as_far_as(recorded, today[part]) == recorded, part
