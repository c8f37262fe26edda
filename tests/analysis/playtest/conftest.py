import pytest

from stepladder.analysis.playtest import traps, unreached


@pytest.fixture(autouse=True)
def short_solver_runs(monkeypatch):
    monkeypatch.setattr(traps, "SOLVER_TICKS", 300)
    monkeypatch.setattr(unreached, "SOLVER_TICKS", 200)
    monkeypatch.setattr(unreached, "_GOAL_TICKS", 300)
    monkeypatch.setattr("stepladder.analysis.playtest.explorer._FIRST_SOLVE_TICKS", 300)
    monkeypatch.setattr("stepladder.analysis.playtest.planner._WAIT_AT_START", 1)
