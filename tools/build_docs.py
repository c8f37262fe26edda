"""Build the manual as a static site."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from docs_site.generator import generate
from docs_site.navigation import navigation
from docs_site.pages import gather

from stepladder import StepladderError
from stepladder.cli.web.serve import serve

ROOT = Path(__file__).resolve().parents[1]
OUTPUT = ROOT / "dist" / "docs"


def build() -> None:
    """The previous site stays until the new one is whole."""
    OUTPUT.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=OUTPUT.parent) as temporary:
        site = Path(temporary, "site")
        generate(gather(ROOT), navigation(ROOT), site)
        shutil.rmtree(OUTPUT, ignore_errors=True)
        site.rename(OUTPUT)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python make.py docs", description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then open it in a browser")
    options = parser.parse_args()
    try:
        build()
    except StepladderError as error:
        sys.exit(f"{error}\nThe site was not built.")
    print(f"Built {OUTPUT}.", flush=True)
    if options.serve:
        serve(OUTPUT, print, with_relay=False)


if __name__ == "__main__":
    main()
