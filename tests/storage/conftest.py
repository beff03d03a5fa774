import pytest

from war.storage import Store, files, job_runner


@pytest.fixture
def launch(data_dir):
    """Opens a store on the test's folder, as another window or a later launch would."""
    opened = []

    def open_store(folder=data_dir):
        opened.append(Store(folder))
        return opened[-1]

    yield open_store
    for store in opened:
        store.close()


@pytest.fixture
def store(launch):
    return launch()


@pytest.fixture
def wait(monkeypatch):
    """Stops the store's clock, and returns a function that moves it on by some seconds."""
    waits = []
    monkeypatch.setattr(job_runner, "monotonic", lambda: sum(waits))
    return waits.append


@pytest.fixture
def connections(monkeypatch):
    """Those that are opened to write a store."""
    opened, open_to_write = [], files.open_to_write

    def open_and_note(*arguments):
        opened.append(open_to_write(*arguments))
        return opened[-1]

    monkeypatch.setattr(files, "open_to_write", open_and_note)
    return opened
