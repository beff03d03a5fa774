"""Catalogues made for a test, in a folder of their own."""

import pytest

from tests.words import catalogues
from war.words import catalogue, languages


@pytest.fixture
def add_language(tmp_path, monkeypatch):
    """Adds a language, with translations by their English, and gives its file."""
    folder = tmp_path / "languages"
    folder.mkdir()
    monkeypatch.setattr(languages, "FOLDER", folder)

    def add(code, translations=()):
        catalogues.add(code)
        changes = {
            key: forms if isinstance(forms, tuple) else (forms,)
            for key in catalogues.template()
            if (forms := dict(translations).get(key[1][0]))
        }
        catalogues.update(code, changes)
        languages._files.cache_clear()
        return catalogues.path_of(code)

    with catalogue.using(catalogue.English()):
        yield add
