"""Puts a playtest's report into words."""

from collections.abc import Mapping
from pathlib import Path

from stepladder.analysis.playtest.difficulty import MAX_SHIFT
from stepladder.analysis.playtest.findings import level_name
from stepladder.analysis.playtest.report import Finding, PlaytestReport, PressWindow
from stepladder.runtime.game import Game

_PRESSES_SHOWN = 5
_SUSPICIONS_SHOWN = 5


def tightest(game: Game, report: PlaytestReport) -> list[PressWindow]:
    """The few tightest presses, leaving out those that have the whole measured time on one side."""
    limit = round(MAX_SHIFT * game.settings.rate)
    return [press for press in report.presses if max(press.early, press.late) < limit][:_PRESSES_SHOWN]


def summary(game: Game, report: PlaytestReport, replays: Mapping[int, Path]) -> str:
    """`replays` has the file of each finding's replay, by its number from 1."""
    lines = []
    for number, finding in enumerate(report.findings, 1):
        lines.append(f"{number}. {_headline(game, finding)}")
        lines += [f"   {line}" for line in finding.traceback.splitlines()]
        lines.append(
            f"   The search {'was exhausted' if finding.exhausted else 'ran out of time'}: {finding.resolution}."
        )
        if number in replays:
            lines.append(f"   To watch it: --replay {replays[number]}")
    if report.unconfirmed:
        lines.append("Not confirmed, so not counted:")
        lines += [f"   {_headline(game, finding)}" for finding in report.unconfirmed[:_SUSPICIONS_SHOWN]]
        lines += [f"   and {more} more"] if (more := len(report.unconfirmed) - _SUSPICIONS_SHOWN) > 0 else []
    if presses := tightest(game, report):
        lines.append("The tightest presses of the solution that it found:")
        lines += [f"   {describe_press(game, press)}" for press in presses]
    count = len(report.findings)
    verdict = f"{count or 'No'} finding{'s' * (count != 1)}" + f", and {len(report.intended)} intended" * bool(
        report.intended
    )
    ending = "The search finished" if report.finished else "The search was cut short, so there may be more"
    goal = "" if report.goal_reached else " No run reached a goal."
    effort = f"{report.states:,} states and {report.ticks:,} ticks in {report.seconds:.1f} s"
    lines += [*report.notes, f"{verdict}. {ending}: {effort}.{goal}"]
    if report.exit_missed and not report.findings:
        why = "though the search finished" if report.finished else "and time ran out, so there may be a way"
        advice = "Allow more --seconds, or record" if not report.finished else "Record"
        lines.append(
            f"Not passed: an exit or the goal was never reached, {why}. {advice} a win and give it as --solution."
        )
    return "\n".join(lines)


def describe_press(game: Game, press: PressWindow) -> str:
    window = f"{press.ticks} tick{'s' * (press.ticks != 1)} ({press.early} early, {press.late} late)"
    return f"{press.action} in {level_name(game, press.level)} at x {press.x:.0f}, y {press.y:.0f}: {window}"


def _headline(game: Game, finding: Finding) -> str:
    where = f"{level_name(game, finding.level)} at x {finding.x:.0f}, y {finding.y:.0f}"
    return f"{finding.kind} in {where}: {finding.message}"
