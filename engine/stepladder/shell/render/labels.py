"""Draws a level's text objects."""

from stepladder.content.model.level import LevelObject
from stepladder.core.translation import localize
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.text_layout import TextLayout
from stepladder.shell.render.z_buckets import ZBuckets


def add_labels(
    context: FrameContext, buckets: ZBuckets, text_layout: TextLayout, labels: list[tuple[float, LevelObject]]
) -> None:
    """Add a level's text objects, unrotated and in the game's default font."""
    for z, label in labels:
        box, text = label.picture or label.shape, label.text
        if text is None or not context.view.overlaps(box.x, box.y, box.width + box.height):
            continue
        scale = text.size / text_layout.typeface("").line_height
        scale = scale if context.smooth else max(round(scale), 1)
        offset_x = {"center": 0.0, "right": 0.5}.get(text.align, -0.5)
        offset_y = {"center": 0.0, "bottom": -0.5}.get(text.vertical_align, 0.5)
        align = text.align if offset_x >= 0 else "left"
        valign = text.vertical_align if offset_y <= 0 else "top"
        block = text_layout.block(localize(text.text), "", scale, box.width if text.wrap else 0.0, align, valign)
        x, y = box.x + offset_x * box.width, box.y + offset_y * box.height
        buckets.at(z).add(text_layout.to_quads(block, x, y, text.color, None, context.density), y)
