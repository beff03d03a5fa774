import pytest

from tests.launch.machine import Machine
from tests.launch.toy import depend_on_toy


@pytest.fixture
def machine(tmp_path):
    return Machine(tmp_path)


@pytest.fixture
def toy(machine):
    depend_on_toy(machine)
    return machine
