import sys
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "assets" / "source"
sys.path.insert(0, str(SOURCE))


@pytest.fixture(scope="session")
def build():
    """assets/source/build.py, which can't be imported by name while the `build` package is installed."""
    spec = spec_from_file_location("asset_build", SOURCE / "build.py")
    module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
