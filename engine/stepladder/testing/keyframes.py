"""Makes a replay of a test's run, though the test may have changed the world by hand between its ticks.

The state is captured whenever the test is about to run ticks. Only if a replay is wanted is the run played again:
wherever that comes to another state than was captured, the test made an edit, and the replay gets it.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from stepladder.components.rules import Score
from stepladder.components.terrain import Terrain
from stepladder.content.building.tilemap import TileMap
from stepladder.core.errors import StepladderError
from stepladder.core.input import InputFrame
from stepladder.core.registry import is_stock
from stepladder.core.snapshot import Snapshot
from stepladder.core.state.portable import library_classes
from stepladder.core.state.unsupported import walk_with_paths
from stepladder.core.state_types import Static
from stepladder.core.world import World
from stepladder.runtime.playthrough import Playthrough
from stepladder.runtime.replay.replay import Replay
from stepladder.runtime.rooms.progress import Progress, RunState

_MOST_KEPT = 200  # besides the first
_MOST_ENTITIES_KEPT = 200_000  # summed over the keyframes


class Keyframe(NamedTuple):
    ticks: int
    world: Snapshot
    progress: Progress | None  # None for a world that is no part of a run
    seed: int


class Keyframes:
    """The first and the latest. An edit at one that was let go shows in the replay at the next that is kept."""

    def __init__(self) -> None:
        self._first: Keyframe | None = None
        self._latest: deque[Keyframe] = deque()
        self._refusal = ""

    def capture(self, ticks: int, world: World, progress: Progress | None = None, seed: int = 0) -> None:
        try:
            keyframe = Keyframe(ticks, world.snapshot(), progress, seed)
        except StepladderError as error:  # a test may hold what it likes, until it asks for a replay
            self._refusal = str(error)
            return
        latest = self._latest
        while latest and latest[-1].ticks >= ticks:  # no tick has run since, or the test has gone back
            latest.pop()
        if self._first is None or self._first.ticks >= ticks:
            self._first = keyframe
        else:
            latest.append(keyframe)
        if len(latest) > max(min(_MOST_KEPT, _MOST_ENTITIES_KEPT // (len(world.store.entities) + 1)), 2):
            latest.popleft()

    def replay(self, run: Playthrough, inputs: Iterable[InputFrame], *, crashes: bool) -> Replay:
        """Play `inputs` on a new run. If the test's last tick raised an error, this one `crashes` too."""
        if self._refusal:
            raise StepladderError(f"a replay can't hold this world: {self._refusal}")
        keyframes = {each.ticks: each for each in (self._first, *self._latest) if each is not None}
        _edit_to(run, keyframes.pop(run.ticks, None))
        run.start_checksums()
        for frame in inputs:
            every, run.checksum_every = run.checksum_every, 0  # a checksum comes after its tick's edit
            try:
                run.step(frame)
            except Exception:
                if not (crashes and run.crashed_with):
                    raise
                break
            _edit_to(run, keyframes.pop(run.ticks, None))
            run.checksum_every = every
            run.log_checksum_if_due()
        return Replay.of(run)


def _edit_to(run: Playthrough, keyframe: Keyframe | None) -> None:
    if keyframe is None:
        return
    if keyframe.progress is None:
        keyframe = keyframe._replace(world=_with_level(keyframe.world, run.world))
    progress = keyframe.progress or Progress(run.level, origins=run.level_progress.origins)
    if (progress.level, progress.completed, keyframe.world.checksum) == (
        run.level,
        run.completed,
        run.world.snapshot().checksum,
    ):
        return
    from stepladder.runtime.replay.edits import timeless_document

    state = RunState(keyframe.seed, run.first_level, run.ticks, 0.0, progress, keyframe.world, ())
    run.edits.pop(run.ticks, None)
    for with_statics in (False, True):  # the game's own content is only named, unless the test has made it
        if unknown := [kind for kind in _classes_in(keyframe.world, with_statics) if kind not in run.game.saved]:
            run.game = run.game.with_saved(dict.fromkeys(unknown))
        with suppress(*([] if with_statics else [StepladderError])):
            run.edits[run.ticks] = timeless_document(run.game, state)
            break
    run.apply_edit()


def _with_level(snapshot: Snapshot, arena: World) -> Snapshot:
    """A world that is no part of a run lacks the resources that make it one of a level."""
    data, level = snapshot.to_data(), arena.snapshot().to_data().resources
    kept = {kind: each for kind, each in level.items() if kind is TileMap or isinstance(each, Static)}
    data.resources = (
        data.resources | kept | {kind: data.resources.get(kind) or level[kind] for kind in (Terrain, Score)}
    )
    return Snapshot.from_data(data)


def _classes_in(snapshot: Snapshot, with_statics: bool) -> Iterator[type]:
    """Those that are the game's or the test's own."""
    data, library = (
        snapshot.to_data(),
        {*library_classes(with_numpy=False).values(), type(None), int, float, str, bytes},
    )
    for _, value in walk_with_paths([("", (data.entities, data.resources, data.events))]):
        kind = value if isinstance(value, type) else type(value)
        is_own = not (is_stock(kind) or kind in library or kind.__module__.startswith(("numpy", "arcade", "pyglet")))
        if is_own and (with_statics or not issubclass(kind, Static)):
            yield kind
