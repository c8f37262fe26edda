import gc
import subprocess
import sys
from importlib.util import find_spec

import pytest

from stepladder.shell.gc_pause import without_collecting

PLAY = """
import sys, stepladder as sl
sl.run(sl.Game("Lean", levels=["@.E\\n###"]), args=["--headless", "--ticks", "1"])
print(*sys.modules)
"""


def test_playing_a_text_level_loads_no_solver_debugger_or_editors_reader():
    loaded = set(subprocess.check_output([sys.executable, "-c", PLAY], text=True).split())
    unused = ("analysis.solver.search", "scenes.debug", "content.readers.tiled", "content.readers.ldtk", "cli.check")
    assert all(find_spec(f"stepladder.{name}") for name in unused), "a module has moved, so it can't be found loaded"
    assert "stepladder.cli.play" in loaded
    assert not loaded & {f"stepladder.{name}" for name in unused}


def test_the_collector_is_paused_and_then_runs_again_even_after_an_error():
    with pytest.raises(ImportError, match="enabled: False"), without_collecting():
        raise ImportError(f"enabled: {gc.isenabled()}")
    assert gc.isenabled()
    assert not gc.get_freeze_count()
