"""Works out which frames of an Aseprite export each tag means.

A tag's range counts the frames of its sprite. The export may leave some out, repeat some, or hold several sprites, and
only the frames' names tell: by default they are "title (layer) #tag number", counting from the first frame of the tag.

So frames keep their tags and slices with Ignore Empty, Split Tags and an export of one tag, as long as their names have
their numbers. A clip has only the frames that were exported. If the names of one tag's frames lack the tag, it is known
by its length, or by the end of the file's name, as in `hero_walk.json`. Where the names don't show which of several
sprites a tag belongs to, the error asks for `--tagname-format "{title}_{tag}"`. If a tag's name is used again, the
later clip is called `sprite/tag`.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from stepladder.content.images.aseprite_file import ASEPRITE_SUFFIXES
from stepladder.content.readers.table import Table

_SUFFIX = re.compile(r"\.[A-Za-z]{3,8}$")
_NUMBER = re.compile(r"[\W_]?(\d{0,9})$")
_RENUMBERING_VERSIONS = re.compile(r"1\.2\.(1[4-9]|2\d|3[0-4])(?!\d)|1\.3-beta(\d|1[0-4])(?!\d)")


class TagFrames(NamedTuple):
    """`sprite` is the title of the tag's sprite, and `frames` are its places in the sheet."""

    tag: Table
    sprite: str
    frames: list[int]


@dataclass(frozen=True, slots=True)
class _Run:
    """Consecutive frames whose names differ only in their number. `numbers` rise, and have gaps for empty frames."""

    title: str
    start: int
    numbers: tuple[int, ...]

    def places(self, first: int = 0) -> dict[int, int]:
        """The place in the sheet of each of the sprite's frames, if the run's number 0 is the frame `first`."""
        return {first + number: self.start + index for index, number in enumerate(self.numbers)}


def locate_tags(tags: list[Table], names: Sequence[str], meta: Table) -> tuple[list[TagFrames], list[int]]:
    """Return the tags that have frames in the sheet, and the number of each of the sheet's frames in its sprite."""
    runs = _runs(names, tags)
    last = max((tag.integer("to") for tag in tags), default=0)
    sources, positions = list(range(len(names))), dict(enumerate(range(len(names))))
    named = _by_name(tags, runs)
    owners: list[tuple[str, dict[int, int]]]
    if any(named):
        owners = _with_unnamed(tags, named, runs)
        for run in runs:
            if tag := _tag_in_title(run, tags):
                sources[run.start : run.start + len(run.numbers)] = _in_tag(run, tag)
    elif len({run.title.partition(" (")[0] for run in runs}) == 1:  # one sprite, perhaps with its layers split
        sources = [number for run in runs for number in run.numbers]
        if only := _only_tag(tags, sources, meta.file.stem):
            found = [TagFrames(tag, "", list(runs[0].places().values())) for tag in only]
            return found, [number + only[0].integer("from") for number in sources]
        is_renumbered = _RENUMBERING_VERSIONS.match(meta.text("version", "")) and last < len(runs[0].numbers)
        owners = [("", positions if is_renumbered else runs[0].places())] * len(tags)
    else:
        owners = [(run.title, run.places()) if run else ("", positions) for run in _by_order(tags, runs)]
    may_lack_frames = "sprite" in meta.text("app", "").lower() or sources != list(positions) or any(named)
    found = []
    for tag, (title, frames) in zip(tags, owners, strict=True):
        start, end = tag.integer("from", least=0), tag.integer("to")
        if not (may_lack_frames or start <= end < len(names)):
            raise tag.error(f"it runs from frame {start} to {end}, and the frames are 0 to {len(names) - 1}")
        found.append(TagFrames(tag, title, [frames[number] for number in sorted(frames) if start <= number <= end]))
    return [each for each in found if each.frames], sources


def _runs(names: Sequence[str], tags: list[Table]) -> list[_Run]:
    endings = tuple(f"#{tag.text('name')}" for tag in tags)

    def split(name: str) -> tuple[str, int]:
        """A tag of one frame gets no number, though its own name may end in one."""
        name = _SUFFIX.sub("", name)
        found = None if name.endswith(endings) else _NUMBER.search(name)
        return (name[: found.start()], int(found[1] or 0)) if found else (name, 0)

    parts = [split(name) for name in names]
    if len(parts) > 1 and _rises([number for _, number in parts]) and not any("#" in title for title, _ in parts):
        parts = [(parts[0][0] * (parts[0][0] == parts[-1][0]), number) for _, number in parts]  # as "{tag}_{frame}"
    is_default = all(name.endswith(ASEPRITE_SUFFIXES) for name in names)
    last = max((tag.integer("to") for tag in tags), default=-1)
    runs, start = [], 0
    for title, group in groupby(parts, key=lambda part: part[0]):
        numbers = [number for _, number in group]
        if not _rises(numbers):
            numbers = list(range(len(numbers)))
        elif numbers[-1] - numbers[0] < len(numbers) and (0 <= last < numbers[0] if is_default else last < numbers[-1]):
            numbers = list(range(len(numbers)))  # they start later than the tags' numbers, as with "{frame1}"
        runs.append(_Run(title, start, tuple(numbers)))
        start += len(numbers)
    return runs


def _by_name(tags: list[Table], runs: list[_Run]) -> list[tuple[str, dict[int, int]] | None]:
    """Match by name: frames named after their tag ("hero #walk 0"), or tags after their sprite ("hero_walk")."""
    unused = list(runs)
    owners: list[tuple[str, dict[int, int]] | None] = []
    for tag in tags:
        name, first = tag.text("name"), tag.integer("from")
        own = [run for run in unused if _is_of_tag(run, tag, tags, alone=len(runs) == 1)]
        sprites = [run for run in runs if len(runs) > 1 and _ends_with_word(name[::-1], run.title[::-1])]
        if own:
            run = min(
                own, key=lambda run: (run.title != name, len(run.numbers) != _length(tag) and "#" not in run.title)
            )
            unused.remove(run)
            places = {number: run.start + index for index, number in enumerate(_in_tag(run, tag))}
            owners.append((run.title.removesuffix(name).rstrip(" #_-"), places))
        elif sprites := [run for run in sprites if first <= run.numbers[-1]]:
            run = max(sprites, key=lambda run: len(run.title))
            owners.append((run.title, run.places()))
        else:
            owners.append(None)
    return owners


def _is_of_tag(run: _Run, tag: Table, tags: list[Table], *, alone: bool) -> bool:
    """A run with fewer frames than its tag has lost empty ones, unless the rest are named after a tag inside it."""
    name, span = tag.text("name"), range(tag.integer("from"), tag.integer("to") + 1)
    if "#" in run.title:
        return run.title.endswith(f"#{name}") and len(run.numbers) <= len(span)
    has_inner = any(each is not tag and each.integer("from") in span and each.integer("to") in span for each in tags)
    fits = len(run.numbers) == len(span) or (len(run.numbers) < len(span) and not (has_inner or alone))
    return fits and _ends_with_word(run.title, name)


def _tag_in_title(run: _Run, tags: list[Table]) -> Table | None:
    fitting = (tag for tag in tags if _is_of_tag(run, tag, tags, alone=False))
    return max(fitting, key=lambda tag: len(tag.text("name")), default=None)


def _in_tag(run: _Run, tag: Table) -> list[int]:
    """The sprite's numbers for the frames of a tag's own run."""
    numbers = run.numbers if run.numbers[-1] < _length(tag) else range(len(run.numbers))
    return [tag.integer("from") + number for number in numbers]


def _with_unnamed(
    tags: list[Table], named: list[tuple[str, dict[int, int]] | None], runs: list[_Run]
) -> list[tuple[str, dict[int, int]]]:
    """If only tagged frames were exported, a tag that has none of its own is there only if it lies inside others."""
    exported = [(tag, owner[1]) for tag, owner in zip(tags, named, strict=True) if owner]
    if not all(_tag_in_title(run, tags) for run in runs):
        count = sum(len(run.numbers) for run in runs)
        return [owner or ("", dict(enumerate(range(count)))) for owner in named]

    def inside_others(tag: Table) -> dict[int, int]:
        for other, places in exported:
            if other.integer("from") <= tag.integer("from") and tag.integer("to") <= other.integer("to"):
                return places
        merged = {number: place for _, places in exported for number, place in places.items()}
        is_whole = sum(tag.integer("from") <= number <= tag.integer("to") for number in merged) == _length(tag)
        return merged if is_whole else {}

    return [owner or ("", inside_others(tag)) for tag, owner in zip(tags, named, strict=True)]


def _only_tag(tags: list[Table], numbers: list[int], file_name: str) -> list[Table]:
    """If the sheet is one tag's frames, under names that don't say so: the tags that it may be, by their length."""
    count = max(numbers) + 1
    if all(tag.integer("to") < count for tag in tags):
        return []
    fitting = [tag for tag in tags if _length(tag) == count]
    if in_name := [tag for tag in fitting if _ends_with_word(file_name.casefold(), tag.text("name").casefold())]:
        return in_name
    # Otherwise, a few frames that are missing from the end may be empty ones.
    lacks_a_tag = any(tag.integer("from") >= count for tag in tags)
    has_gaps = len(set(numbers)) < count
    return [tag for tag in fitting if lacks_a_tag or not (has_gaps or tag.integer("from") == 1)]


def _by_order(tags: list[Table], runs: list[_Run]) -> list[_Run | None]:
    """In a sheet of several sprites, each tag counts from its own sprite's first frame, so a restart shows the next."""
    batches: list[list[Table]] = []
    for tag in tags:
        if not batches or tag.integer("from") <= batches[-1][-1].integer("from"):
            batches.append([])
        batches[-1].append(tag)
    if all(len(run.numbers) == 1 for run in runs):
        return [None] * len(tags)
    earliest, latest = _match_batches(batches, runs), _match_batches(batches[::-1], runs[::-1])[::-1]
    if len(batches) == len(runs) > len(earliest):  # a sprite's last frames are empty
        earliest = latest = runs
    if len(earliest) == len(batches) and earliest == latest:
        return [run for batch, run in zip(batches, earliest, strict=True) for _ in batch]
    if len(batches) == 1 and not earliest:
        return [None] * len(tags)
    cause = "the sheet holds several sprites, and it isn't clear which one each tag belongs to"
    fix = 'export it with --tagname-format "{title}_{tag}", or each sprite on its own'
    raise tags[0].at("").error(f"{cause}; {fix}")


def _match_batches(batches: list[list[Table]], runs: list[_Run]) -> list[_Run]:
    """For each batch of tags in turn, the next run that is long enough for it."""
    remaining = iter(runs)
    ends = (max(tag.integer("to") for tag in batch) for batch in batches)
    return [run for end in ends if (run := next((each for each in remaining if end <= each.numbers[-1]), None))]


def _length(tag: Table) -> int:
    return tag.integer("to") - tag.integer("from") + 1


def _rises(numbers: Sequence[int]) -> bool:
    return all(earlier < later for earlier, later in pairwise(numbers))


def _ends_with_word(text: str, word: str) -> bool:
    return bool(word) and text.endswith(word) and not text.removesuffix(word)[-1:].isalnum()
