"""Runs Python's garbage collector a little on every frame, in place of long pauses."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_FRAMES_BETWEEN_COUNTS = 120
_SPARE_BLOCKS = 1_500_000  # about 90 MB, which twenty rooms and their rewind may take as they are played


class FrameCollector:
    """Python collects when more objects have been made than freed. A game that keeps a few seconds to rewind makes and
    frees as many, so young objects pile up unseen, until a busy frame has to go through them all.

    This goes through each frame's own, and through everything only when the memory in use has more than doubled.
    """

    def __init__(self) -> None:
        self._frames = 0
        self._least = 0  # memory blocks in use, since everything was last collected

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Surrounds a frame's work. It leaves a collector that is off alone."""
        if not gc.isenabled() or not _CAN_COUNT:
            yield
            return
        gc.disable()
        try:
            yield
            self._collect()
        finally:
            gc.enable()

    def _collect(self) -> None:
        gc.collect(1)
        self._frames += 1
        if self._frames % _FRAMES_BETWEEN_COUNTS == 0:
            blocks = sys.getallocatedblocks()
            if self._least and blocks > 2 * self._least + _SPARE_BLOCKS:
                gc.collect()
                self._least = sys.getallocatedblocks()
            self._least = min(self._least or blocks, blocks)


_CAN_COUNT = sys.getallocatedblocks() > 0  # not with every allocator
