"""Tells which files git ignores, or would ignore if the project had a repository."""

import os
import subprocess
from collections.abc import Iterable
from pathlib import Path

from pathspec import GitIgnoreSpec


class GitIgnore:
    """The rules for these `folders` of a project.

    A repository or a .gitignore that ignores `source`, the project's own code, is not about this project, as with a
    package in a virtual environment. It is passed over.
    """

    def __init__(self, source: Path, folders: Iterable[Path]) -> None:
        self._source = source
        self._specs: dict[Path, GitIgnoreSpec | None] = {}
        self._repositories: dict[Path, set[Path]] = {}  # what is ignored in each
        tops = (_git(folder, "rev-parse", "--show-toplevel") for folder in folders)
        for top in {Path(each.removesuffix("\n")) for each in tops if each}:
            listed = _git(top, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
            ignored = {top / name for name in (listed or "").split("\0") if name}
            if listed is not None and ignored.isdisjoint((source, *source.parents)):
                self._repositories[top] = ignored

    def __contains__(self, path: Path) -> bool:
        """A link is ignored if its target is."""
        return any(map(self._ignores, {path, path.resolve()}))

    def _ignores(self, path: Path) -> bool:
        lineage = (path, *path.parents)
        if any(not ignored.isdisjoint(lineage) for ignored in self._repositories.values()):
            return True
        if next((folder for folder in lineage if os.path.lexists(folder / ".git")), None) in self._repositories:
            return False
        for folder in path.parents:  # the nearest file that has a say decides
            name = path.relative_to(folder).as_posix() + "/" * path.is_dir()
            if (spec := self._spec_in(folder)) and (verdict := spec.check_file(name).include) is not None:
                return verdict
        return False

    def _spec_in(self, folder: Path) -> GitIgnoreSpec | None:
        if folder not in self._specs:
            self._specs[folder] = None
            if (file := folder / ".gitignore").is_file():
                spec = GitIgnoreSpec.from_lines(
                    filter(_is_pattern, file.read_text("utf-8-sig", "replace").splitlines())
                )
                if not (self._source.is_relative_to(folder) and spec.match_file(self._source.relative_to(folder))):
                    self._specs[folder] = spec
        return self._specs[folder]


def _is_pattern(line: str) -> bool:
    """Git passes over a line that makes no sense, such as one that ends in a backslash."""
    try:
        GitIgnoreSpec.from_lines([line])
    except ValueError:
        return False
    return True


def _git(folder: Path, *words: str) -> str | None:
    """What a git command prints, or None if git or the repository is missing."""
    try:
        done = subprocess.run(["git", *words], cwd=folder, stdin=subprocess.DEVNULL, capture_output=True)
    except OSError:
        return None
    return None if done.returncode else os.fsdecode(done.stdout)
