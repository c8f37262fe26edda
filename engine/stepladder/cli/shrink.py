"""The `shrink` command: cuts the replay of a crash down to the least input that still crashes in the same way."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from stepladder.analysis.shrink import shrink as shrink_replay
from stepladder.cli.crash_report import game_location
from stepladder.cli.launch_command import launch_command
from stepladder.cli.output_paths import available_path, check_replay_path
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.replay.as_code import Code, input_lines
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.replay.sent_events import RecordedInput
from stepladder.runtime.replay.verifier import shell_join

File = Annotated[Path, typer.Argument(metavar="FILE", help="The replay of a crash.")]
Output = Annotated[
    Path | None,
    typer.Option("--output", "-o", metavar="FILE", help="Where to write it, in place of NAME-small.replay."),
]
Seconds = Annotated[float, typer.Option(min=0, metavar="N", help="The longest that it may search.")]
Level = Annotated[str | None, typer.Option("--level", metavar="LEVEL", help="The level, if it has moved.")]

_MOST_LINES = 20


def register(app: typer.Typer, game: Game) -> None:
    @app.command()
    def shrink(file: File, output: Output = None, seconds: Seconds = 60, level: Level = None) -> None:
        """Cut the replay of a crash down to the least input that still crashes in the same way."""
        old = Replay.load(file)
        output = output or available_path(file.with_stem(f"{file.stem}-small"))
        if output.resolve() == file.resolve():
            raise StepladderError(f'-o is "{output}", the replay itself; give another name, so that it is kept')
        check_replay_path(output)
        new, error, is_minimal = shrink_replay(game, old, seconds=seconds, level=level)
        new.save(output)

        typer.echo("\n".join((f"{type(error).__name__}: {error}", *game_location(error))))
        before, after = (len(each.recording.changes) + len(each.recording.events) for each in (old, new))
        typer.echo(f"Cut from {old.ticks} ticks and {before} changes of input to {new.ticks} and {after}:")
        frames = (each for each in new.inputs() if isinstance(each, RecordedInput))
        lines = list(islice(input_lines(frames, game.app.events, Code()), _MOST_LINES + 1))
        typer.echo("\n".join(f"    {line}" for line in (*lines[:_MOST_LINES], *["..."] * (len(lines) > _MOST_LINES))))
        if not is_minimal:
            typer.echo("Time ran out, so it may get shorter still: shrink it again, or give more --seconds.")
        command = shell_join([*launch_command(), "--replay", str(output), "--debug"])
        typer.echo(f"Wrote {output}. To open it in the debugger, just before the crash:\n    {command}")
