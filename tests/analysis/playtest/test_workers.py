import subprocess
import sys

from planted_faults import PIT, game_of

from stepladder import Game, playtest
from stepladder.analysis.playtest import workers

SCRIPT = """
from dataclasses import dataclass
import stepladder as sl
from stepladder.analysis.playtest import workers

workers._CAN_FORK = False

@dataclass(slots=True)
class Limit:
    x: float = 10.0

class Edge(sl.System):
    def process(self, tick):
        print("noise")
        for _, (_, at) in tick.world.query(sl.Player, sl.Position):
            assert at.x > tick.world.resource(Limit).x

print("started")
game = sl.Game("Script", levels=[".@.E"], mode="topdown", systems=[Edge()], carry=[Limit])
report = sl.playtest(game, workers=2)
print([finding.kind for finding in report.findings], report.notes)
"""


def test_the_result_does_not_depend_on_the_number_of_workers():
    def result(count):
        report = playtest(game_of(PIT), workers=count)
        findings = [(each.kind, each.x, each.y, list(each.replay.inputs())) for each in report.findings]
        return findings, report.presses, report.states, report.ticks, report.notes

    assert result(1) == result(3)


def test_where_there_is_no_fork_a_script_with_no_main_guard_runs_once(tmp_path):
    (tmp_path / "rules.py").write_text(SCRIPT)
    (tmp_path / "main.py").write_text("import rules")
    done = subprocess.run([sys.executable, "main.py"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert (done.stdout, done.stderr) == ("started\n['crash'] ()\n", "")


def test_a_game_that_cannot_be_sent_to_a_worker_runs_on_one_core_and_says_so(monkeypatch):
    monkeypatch.setattr(workers, "_CAN_FORK", False)
    unpicklable = (each for each in ())
    report = playtest(Game("Odd", levels=["@E\n"], mode="topdown", setup=lambda _: unpicklable), workers=2)
    assert report.goal_reached
    assert "ran on one core" in report.notes[0]
