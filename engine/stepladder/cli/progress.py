"""A progress bar for the commands that take a while."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

_LINE_EVERY = 5.0  # seconds between lines, where there is no terminal to draw a bar in
_WIDTH = 20


@contextlib.contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float, str], None]]:
    """Gives a function that takes the share done, from 0 to 1, and a remark. It all goes to stderr."""
    if not sys.stderr.isatty():
        yield _in_lines(title)
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn

    columns = (TextColumn(title), BarColumn(), TaskProgressColumn(), TextColumn("{task.description}", markup=False))
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=1)
        yield lambda share, remark: bar.update(task, completed=share, description=remark)


def _in_lines(title: str) -> Callable[[float, str], None]:
    due = 0.0

    def show(share: float, remark: str) -> None:
        nonlocal due
        if time.monotonic() >= due or share >= 1:
            due = time.monotonic() + _LINE_EVERY
            print(f"{title} [{'#' * round(share * _WIDTH):.<{_WIDTH}}] {share:4.0%} {remark}", file=sys.stderr)

    return show
