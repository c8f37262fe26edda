"""The files in the player's folder: a game's save files, and the preferences."""

import dataclasses
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from stepladder.content.saves import Migration, SaveFile, slot_path
from stepladder.core.errors import StepladderError
from stepladder.scenes.preferences import Preferences
from stepladder.scenes.ui.notices import Notices

T = TypeVar("T")


class PlayerFiles:
    """With no folder, the files last as long as this does. Errors in them become notices."""

    def __init__(self, folder: Callable[[], Path | None], notices: Notices) -> None:
        self._folder, self._notices = folder, notices
        self._files: dict[str, tuple[type, SaveFile[Any]]] = {}
        self._saved_preferences = ""
        self._opened_at = time.time()

    def save_file(self, name: str, kind: type[T], version: int = 1, migrate: Migration | None = None) -> SaveFile[T]:
        if name not in self._files:
            path = (folder := self._folder()) and slot_path(folder, str(name))
            self._files[name] = kind, SaveFile(path, kind, version=version, migrate=migrate, tell=self.warn)
            self._files[name][1].count_changes_from(self._opened_at)
        existing_kind, file = self._files[name]
        if existing_kind is not kind:
            raise StepladderError(f'the save file "{name}" holds {existing_kind.__name__}; choose another name')
        return file

    def load_preferences(self) -> Preferences:
        return self.save_file("settings", Preferences).load()

    def save_preferences(self, preferences: Preferences) -> None:
        """Write them if they differ from the last call's. The first call only takes note of them."""
        before, self._saved_preferences = self._saved_preferences, repr(preferences)
        if before not in ("", self._saved_preferences):
            self.save_file("settings", Preferences).save(dataclasses.replace(preferences))  # clamps the volumes

    def warn(self, message: str) -> None:
        if self._notices.add(message):
            print(f"{self._folder()}: {message}", file=sys.stderr)
