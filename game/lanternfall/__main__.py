"""The `lanternfall` command."""

import sys
from collections.abc import Callable, Sequence

from lanternfall.game import GAME
from lanternfall.race.screens import RaceLobby
from lanternfall.screens.autoplay import Autoplay
from lanternfall.screens.play import Play
from lanternfall.screens.style import style_of
from lanternfall.screens.title import Title
from lanternfall.story.game import STORY
from lanternfall.story.screens.autoplay import StoryAutoplay
from lanternfall.story.screens.play import StoryPlay
from lanternfall.story.screens.start_menu import StoryTitle
from stepladder import Scene, StepladderError, run


def main(args: Sequence[str] | None = None) -> None:
    """Play, check, render or solve, as `args` or the process's own arguments say: after "story", for the story."""
    try:
        theme = style_of(GAME).theme
    except StepladderError as error:
        print(error, file=sys.stderr)
        sys.exit(2)
    args = sys.argv[1:] if args is None else list(args)
    if args[:1] == ["story"]:
        run(STORY, title_scene=StoryTitle, play_scene=StoryPlay, theme=theme, args=args[1:])
    else:
        flags: dict[str, Callable[[], Scene]] = {
            "autoplay": Autoplay,
            "autoplay_story": StoryAutoplay,
            "lobby": RaceLobby,  # which an invitation link opens
        }
        run(GAME, title_scene=Title, play_scene=Play, flags=flags, theme=theme, args=args)


if __name__ == "__main__":
    main()
