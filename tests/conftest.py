import os
import shutil
import subprocess
import tempfile
import time

import pytest
from hypothesis import HealthCheck, settings
from opengl import skip_if_there_is_no_opengl

from stepladder import StepladderError
from stepladder.core.is_compiled import COMPILED
from stepladder.shell.render.context import hidden_window

pytest_plugins = ["map_fixtures"]

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_report_header():
    return f"stepladder: the {'compiled' if COMPILED else 'interpreted'} build"


def pytest_runtest_setup(item):
    if item.get_closest_marker("slow") and os.environ.get("STEPLADDER_SLOW_TESTS") != "1":
        pytest.skip("set STEPLADDER_SLOW_TESTS=1 to run it")


@pytest.fixture
def window():
    try:
        return hidden_window()
    except StepladderError:
        skip_if_there_is_no_opengl()
        raise


@pytest.fixture(scope="module")
def display():
    """A virtual screen, as a value for DISPLAY."""
    missing = [program for program in ("Xvfb", "xdotool") if not shutil.which(program)]
    if missing:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{' and '.join(missing)} not installed")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "800x600x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


@pytest.fixture
def cpu_clock(monkeypatch):
    """Makes a search's `seconds` count this process's own work, so that a busy machine doesn't cut it short."""
    monkeypatch.setattr(time, "monotonic", time.process_time)


@pytest.fixture(scope="session")
def user_folders(tmp_path_factory):
    return tmp_path_factory.mktemp("users")


@pytest.fixture(autouse=True)
def private_user_folder(user_folders, monkeypatch):
    """No test may touch the saves and settings of whoever runs it."""
    monkeypatch.setenv("STEPLADDER_USER_FOLDER", tempfile.mkdtemp(dir=user_folders))
