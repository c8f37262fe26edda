"""Build the manual as a static site."""

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from docs_site import gallery
from docs_site.generator import generate
from docs_site.navigation import navigation
from docs_site.pages import gather
from stepladder import StepladderError
from stepladder.cli.web.serve import serve

ROOT = Path(__file__).resolve().parents[1]
OUTPUT = ROOT / "dist" / "docs"


def build(*, with_games: bool) -> None:
    """The previous site stays until the new one is whole."""
    games = gallery.programs(ROOT) if with_games else {}
    files = gather(ROOT)
    gallery.add_cards(files, games)
    OUTPUT.parent.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=OUTPUT.parent) as temporary:
        site = Path(temporary, "site")
        generate(files, navigation(ROOT), site)
        if games:
            print(f"Building the gallery's {len(games)} games ...", flush=True)
            gallery.build_games(ROOT, games, site)
        shutil.rmtree(OUTPUT, ignore_errors=True)
        site.rename(OUTPUT)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python make.py docs", description=__doc__)
    parser.add_argument("--serve", action="store_true", help="then open it in a browser")
    parser.add_argument("--no-games", action="store_true", help="leave out the gallery's games, which need Node.js")
    options = parser.parse_args()
    if not (options.no_games or shutil.which("node")):
        sys.exit(
            'The gallery\'s games need Node.js, and "node" is not on PATH. Get it from nodejs.org, or add --no-games.'
        )
    try:
        build(with_games=not options.no_games)
    except StepladderError as error:
        sys.exit(f"{error}\nThe site was not built.")
    print(f"Built {OUTPUT}. Its search and its games need a web server, such as that of --serve.", flush=True)
    if options.serve:
        serve(OUTPUT, print, with_relay=False)


if __name__ == "__main__":
    main()
