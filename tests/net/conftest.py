import contextlib

import pytest
from simulated_relay import SimulatedRelay


@pytest.fixture
def relay(monkeypatch):
    with contextlib.closing(SimulatedRelay(monkeypatch)) as simulated:
        yield simulated
