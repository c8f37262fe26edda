"""The stage that was last used, which gives `tr` its language and `ui.draw` its theme and images."""

import weakref
from typing import TYPE_CHECKING

from stepladder.core.translation import use_translations

if TYPE_CHECKING:
    from stepladder.scenes.stage import Stage

_current: "weakref.ref[Stage] | None" = None


def current_stage() -> "Stage | None":
    return _current() if _current else None


def make_current(stage: "Stage | None") -> None:
    global _current
    _current = None if stage is None else weakref.ref(stage)
    use_translations(None if stage is None else _look_up)


def _look_up(context: str, text: str, count: float | None) -> str | None:
    stage = current_stage()
    return stage.translations().find(context, text, count) if stage else None
