"""The `lanternfall` command."""

import sys
from collections.abc import Sequence

from lanternfall.game import GAME
from lanternfall.screens.autoplay import Autoplay
from lanternfall.screens.play import Play
from lanternfall.screens.style import style_of
from lanternfall.screens.title import Title
from stepladder import StepladderError, run


def main(args: Sequence[str] | None = None) -> None:
    """Play, check, render or solve, as `args` or the process's own arguments say."""
    try:
        theme = style_of(GAME).theme
    except StepladderError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    run(GAME, title_scene=Title, play_scene=Play, flags={"autoplay": Autoplay}, theme=theme, args=args)


if __name__ == "__main__":
    main()
