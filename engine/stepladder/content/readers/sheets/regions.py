"""What the atlas formats share: finding a page's image, checking the regions on it, and making a sheet of them.

Frames are numbered in the file's order, and pivots are the slice `pivot`. If an atlas has one image, and that is no
longer at its saved path, the PNG with the atlas's own name is used.
"""

from collections.abc import Sequence
from typing import NamedTuple

from stepladder.components.slices import SliceKey, SpriteSlice
from stepladder.content.files.paths import find_file
from stepladder.content.files.size_limits import MAX_TILES, check_image_size
from stepladder.content.images.image_file import ImageFile
from stepladder.content.readers.context import ReadContext, base_name
from stepladder.content.readers.sheets.frame_names import clips_from_names
from stepladder.content.readers.sheets.sheet import Frame, Sheet
from stepladder.content.readers.table import Table
from stepladder.core.errors import ContentError


class Region(NamedTuple):
    """A frame, the table that it was read from, and its pivot in pixels from its top left."""

    table: Table
    frame: Frame
    pivot: tuple[float, float] | None = None


def page_image(table: Table, saved: str, context: ReadContext, *, is_only_page: bool = True) -> ImageFile:
    """Find a page's image. The saved path is often stale, so its base name and the sheet's name are tried too."""
    beside = f"{table.file.stem}.png"
    saved = saved or beside
    candidates = (saved, base_name(saved), *[beside] * is_only_page)
    name = next((name for name in candidates if find_file(name, table.file.parent)), saved)
    return ImageFile(context.find(table, name, "image"))


def check_frame_count(count: int, table: Table) -> None:
    if count > MAX_TILES:
        raise table.error(f"it has more than {MAX_TILES:,} frames, which is the limit")


def checked_frames(regions: Sequence[Region], context: ReadContext) -> tuple[Frame, ...]:
    """The regions' frames, once each is known to lie inside its image and to be within the size limit."""
    for table, frame, _ in regions:
        left, top, width, height = frame.rect
        page_width, page_height = context.size(frame.image)
        if left + width > page_width or top + height > page_height:
            page = f'"{frame.image.path.name}", which is {page_width}x{page_height}'
            raise table.error(f"it reaches outside {page}; export the sheet again")
        try:
            check_image_size(frame.width - min(frame.trim[0], 0), frame.height - min(frame.trim[1], 0), table.file)
            check_image_size(abs(frame.trim[0]), abs(frame.trim[1]), table.file)
        except ContentError as error:
            raise table.error(error.cause) from None
    return tuple(region.frame for region in regions)


def pivots(regions: Sequence[Region]) -> dict[str, SpriteSlice]:
    """The regions' pivots, if any has one, as the slice "pivot", which covers each frame."""
    if not any(region.pivot for region in regions):
        return {}
    keys = (
        SliceKey(number, (frame.width, frame.height), 0, 0, frame.width, frame.height, pivot)
        for number, (_, frame, pivot) in enumerate(regions)
    )
    return {"pivot": SpriteSlice(tuple(keys))}


def atlas_sheet(regions: Sequence[Region], context: ReadContext) -> Sheet:
    frames = checked_frames(regions, context)
    return Sheet(frames=frames, clips=clips_from_names(frames), slices=pivots(regions), files=tuple(context.files))
