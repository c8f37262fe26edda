"""What is saved: how far the player is, each level's bests, and the game's own options."""

from collections.abc import Sequence
from dataclasses import astuple, dataclass, field, replace
from typing import Any

from stepladder import SaveFile, Stage

_MAX_SECONDS = 1e7  # seconds


@dataclass(frozen=True, slots=True)
class Result:
    """One finished level or, as a record, the best of each number. `rewound` belongs to the time."""

    seconds: float
    gems: int
    gems_in_level: int
    deaths: int
    secrets: int = 0
    secrets_in_level: int = 0
    rewound: bool = False

    def __post_init__(self) -> None:
        if not 0 <= self.seconds < _MAX_SECONDS:
            raise ValueError(f"seconds is {self.seconds}, which is no time for a level")

    def stars(self, par: float | None) -> tuple[bool, bool, bool]:
        """Whether each star is earned: within par time, all gems, no deaths."""
        return par is None or self.seconds <= par, self.gems >= self.gems_in_level, self.deaths == 0


@dataclass(slots=True)
class Progress:
    """The file progress.json. `current` is the level that was last begun or unlocked, or ""."""

    current: str = ""
    records: dict[str, Result] = field(default_factory=dict)
    ghost: bool = True
    timer: bool = True
    assist: bool = False

    def is_open(self, key: str, levels: Sequence[str]) -> bool:
        """Whether a level is unlocked: it is the first, it was begun, or it follows a finished one."""
        index = levels.index(key)
        return index == 0 or key == self.current or key in self.records or levels[index - 1] in self.records

    def next_level(self, levels: Sequence[str]) -> str:
        """Where Continue leads: the first open, unfinished level from `current` on. It is "" in a new game."""
        if not any(key == self.current or key in self.records for key in levels):
            return ""
        start = levels.index(self.current) if self.current in levels else 0
        in_turn = (*levels[start:], *levels[:start])
        return next((key for key in in_turn if key not in self.records and self.is_open(key, levels)), "")

    def add(self, key: str, result: Result) -> bool:
        """Keep whatever beats the level's record. True if the time did."""
        old = self.records.get(key, result)
        quickest = result if result.seconds < old.seconds else old
        self.records[key] = Result(
            quickest.seconds,
            min(max(old.gems, result.gems), result.gems_in_level),
            result.gems_in_level,
            min(old.deaths, result.deaths),
            min(max(old.secrets, result.secrets), result.secrets_in_level),
            result.secrets_in_level,
            quickest.rewound,
        )
        return quickest is result


def progress_file(stage: Stage) -> SaveFile[Progress]:
    """The save file. Load it just before changing it, so that no screen overwrites another's changes."""
    return stage.save_file("progress", Progress, version=1)


def total(results: Sequence[Result]) -> Result:
    """The sum of several levels' results."""
    sums: list[Any] = [sum(column) for column in zip(*map(astuple, results), strict=True)]
    return replace(Result(min(sums[0], _MAX_SECONDS - 1), *sums[1:]), rewound=bool(sums[-1]))
