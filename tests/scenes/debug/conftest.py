from contextlib import ExitStack

import pytest
from live_game import started


@pytest.fixture
def live(tmp_path):
    """Starts the game in these files, as `python main.py --debug` does."""
    with ExitStack() as stack:
        yield lambda files, *arguments, script="main.py": stack.enter_context(
            started(tmp_path / "project", script, *arguments, files=files)
        )
