"""The `playtest` command: runs the playtester, and writes its replays and pictures."""

import json
import re
from pathlib import Path
from typing import Annotated

import typer

from stepladder.analysis.playtest.findings import level_name
from stepladder.analysis.playtest.playtest import DEFAULT_SECONDS, playtest
from stepladder.analysis.playtest.report import Finding, PlaytestReport
from stepladder.analysis.playtest.summary import summary
from stepladder.analysis.playtest.workers import silenced
from stepladder.cli.options import (
    LevelArgument,
    LevelName,
    ModeOption,
    SeedOption,
    SeedsOption,
    choose_level,
    seeds_to_try,
)
from stepladder.cli.output_paths import available_path, check_writable
from stepladder.cli.progress_bar import progress_bar
from stepladder.content.saves import write_atomically
from stepladder.runtime.game import Game
from stepladder.runtime.replay.replay import Replay


def register(app: typer.Typer, game: Game) -> None:
    @app.command("playtest")
    def command(
        level: LevelArgument = None,
        seconds: Annotated[float, typer.Option(metavar="N", help="Stop after this long.")] = DEFAULT_SECONDS,
        as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
        output: Annotated[
            Path, typer.Option("--output", "-o", metavar="FOLDER", help="Where the replays and pictures go.")
        ] = Path("playtest"),
        workers: Annotated[int | None, typer.Option(metavar="N", help="Processes. By default, one a core.")] = None,
        solution: Annotated[
            list[Path] | None, typer.Option(metavar="REPLAY", help="A run that finishes a level. May be repeated.")
        ] = None,
        name: LevelName = None,
        mode: ModeOption = None,
        seed: SeedOption = 0,
        seeds: SeedsOption = 1,
    ) -> None:
        """Explore a level, or the whole game, for soft locks, crashes, things out of reach and tight jumps."""
        chosen, key = choose_level(game, level, name, mode)
        check_writable(output / "finding.replay")
        solutions = [Replay.load(path) for path in solution or ()]
        for tried in seeds_to_try(chosen, seed, seeds):
            with progress_bar("Playtesting") as show:
                report = playtest(
                    chosen, key, seconds=seconds, seed=tried, workers=workers, solutions=solutions, progress=show
                )
            if not report.passed:
                break
        replays = {}
        for number, finding in enumerate(report.findings, 1):
            if finding.replay:
                stem = f"{_file_stem(chosen, finding.level)}-{number}-{finding.kind}"
                replays[number] = available_path(output / f"{stem}.replay")
                finding.replay.save(replays[number])
        with silenced():
            pictures = _save_pictures(chosen, report, output, tried)
        if as_json:
            print(json.dumps(_as_json(chosen, report, replays, pictures), indent=2))
        else:
            print(summary(chosen, report, replays))
            print(f"It is drawn in {pictures[0] if len(pictures) == 1 else output}")
        if not report.passed:
            raise typer.Exit(1)


def _file_stem(game: Game, level: str) -> str:
    return re.sub(r"\W+", "_", level_name(game, level)).strip("_") or "level"


def _save_pictures(game: Game, report: PlaytestReport, folder: Path, seed: int) -> list[Path]:
    from stepladder.cli.playtest_picture import draw_playtest

    folder.mkdir(parents=True, exist_ok=True)
    paths: list[Path] = []
    for level in dict.fromkeys((*report.coverage, *(finding.level for finding in report.findings))):
        path = folder / f"{_file_stem(game, level)}-playtest.png"
        paths.append(available_path(path, paths))
        write_atomically(paths[-1], draw_playtest(game, level, seed, report))
    return paths


def _as_json(game: Game, report: PlaytestReport, replays: dict[int, Path], pictures: list[Path]) -> dict[str, object]:
    def row(finding: Finding, replay: Path | None = None) -> dict[str, object]:
        return {
            "kind": finding.kind,
            "level": level_name(game, finding.level),
            "x": round(finding.x, 2),
            "y": round(finding.y, 2),
            "replay": replay and str(replay.absolute()),
            "message": finding.message,
            "exhausted": finding.exhausted,
            "resolution": finding.resolution,
            "traceback": finding.traceback or None,
        }

    return {
        "version": 1,
        "passed": report.passed,
        "finished": report.finished,
        "goal_reached": report.goal_reached,
        "findings": [row(finding, replays.get(number)) for number, finding in enumerate(report.findings, 1)],
        "unconfirmed": [row(finding) for finding in report.unconfirmed],
        "intended": [row(finding) for finding in report.intended],
        "presses": [
            {"level": level_name(game, press.level), "x": round(press.x, 2), "y": round(press.y, 2)}
            | {name: getattr(press, name) for name in ("action", "tick", "early", "late", "ticks")}
            for press in report.presses
        ],
        "pictures": [str(path.absolute()) for path in pictures],
        "notes": report.notes,
        "states": report.states,
        "states_tried": report.states_tried,
        "ticks": report.ticks,
        "seconds": round(report.seconds, 2),
    }
