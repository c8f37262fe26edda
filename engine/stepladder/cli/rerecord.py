"""The `rerecord` command: records replays again from their own input, under today's rules and in today's format."""

import itertools
from pathlib import Path
from typing import Annotated

import typer

from stepladder.cli.crash_report import describe
from stepladder.cli.options import warn
from stepladder.cli.output_paths import check_replay_path
from stepladder.content.saves import write_atomically
from stepladder.core.errors import StepladderError
from stepladder.runtime.game import Game
from stepladder.runtime.replay.file_format import End, Recording
from stepladder.runtime.replay.replay import Replay

Files = Annotated[list[Path], typer.Argument(metavar="FILE...", help="The replays.")]
Output = Annotated[Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write here, not over FILE.")]
Level = Annotated[str | None, typer.Option("--level", metavar="LEVEL", help="The level, if it has moved.")]

_ENDINGS = {"stopped": "stops with no level won", "completed": "wins a level", "finished": "wins the game"}


def register(app: typer.Typer, game: Game) -> None:
    @app.command()
    def rerecord(files: Files, output: Output = None, level: Level = None) -> None:
        """Record replays again from their own input. A file that is replaced is kept, as FILE.bak."""
        if output is not None and len(files) > 1:
            raise StepladderError(f"-o names one file, and there are {len(files)} replays; leave it out, or give one")
        status = 0
        for file in files:
            try:
                _rerecord(game, file, output or file, level)
            except StepladderError as error:
                typer.echo(f"{describe(error)}\n{file} was not recorded again.", err=True)
                status = 2
        raise typer.Exit(status)


def _rerecord(game: Game, file: Path, output: Path, level: str | None) -> None:
    old = Replay.load(file)
    check_replay_path(output)
    new = old.rerecord(game, level=level)
    kept = _save_keeping_the_old(new, output)
    typer.echo(f"Recorded {new.ticks} ticks in {output}" + (f"; the file that was there is now {kept}" if kept else ""))
    for line in _differences(old.recording, new.recording):
        warn(f"{output}: {line}")


def _save_keeping_the_old(replay: Replay, path: Path) -> Path | None:
    """Return the name under which the file that was at `path` is kept; None if there was none, or it was the same."""
    if not path.exists():
        replay.save(path)
        return None
    numbers = itertools.chain([""], (f".{number}" for number in itertools.count(2)))
    copy = next(name for number in numbers if not (name := path.with_name(f"{path.name}{number}.bak")).exists())
    old = path.read_bytes()
    write_atomically(copy, old)
    replay.save(path)
    if path.read_bytes() != old:
        return copy
    copy.unlink()
    return None


def _differences(old: Recording, new: Recording) -> list[str]:
    found = []
    if old.header.game != new.header.game:
        found.append(f'it is now a run of "{new.header.game}", and was one of "{old.header.game}".')
    if old.end != new.end:
        found.append(f"it ends differently. It now {_ending(new.end)}; the original {_ending(old.end)}.")
    now, before = len(new.header.later_levels), len(old.header.later_levels)
    if now != before:
        found.append(f"it now plays in {now + 1} of the game's levels, and the original in {before + 1}.")
    return found


def _ending(end: End) -> str:
    return f"{_ENDINGS.get(end.outcome, f'crashes ({end.error})')} on tick {end.tick}"
