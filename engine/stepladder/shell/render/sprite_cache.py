"""Caches sprite-sheet frames as quad templates, adding each to the atlas when it is first drawn."""

from functools import partial
from typing import Any

from PIL import Image

from stepladder.content.assets import Assets
from stepladder.content.readers.sheets.sheet import Sheet
from stepladder.core.errors import ContentError
from stepladder.shell.render import quads
from stepladder.shell.render.atlas import Atlas, AtlasImage


class SpriteCache:
    """The cached frames for one Assets and one atlas generation. `white` is the atlas region of one white pixel."""

    def __init__(self, assets: Assets, atlas: Atlas) -> None:
        self.assets = assets
        self.atlas = atlas
        self.white = atlas.white[1]
        self.keyframes: dict[object, Any] = {}  # of particles
        self._generation = atlas.generation
        self._sheets: dict[str, Sheet] = {}
        self._templates: dict[tuple[tuple[str, ...], bool], dict[int, quads.QuadTemplate]] = {}

    def is_valid_for(self, assets: Assets) -> bool:
        """Return whether the cache is still valid: same assets, no sheet reloaded, and the atlas not cleared."""
        return (
            assets is self.assets
            and self._generation == self.atlas.generation
            and all(assets.sheet(name) is sheet for name, sheet in self._sheets.items())
        )

    def sheet(self, name: str) -> Sheet:
        if name not in self._sheets:
            self._sheets[name] = self.assets.sheet(name)
        return self._sheets[name]

    def frame_image(self, name: str, index: int, white: bool = False) -> AtlasImage:
        sheet = self.sheet(name)
        if not isinstance(index, int) or not 0 <= index < len(sheet.frames):
            cause = f"there is no frame {index}; its frames are 0 to {len(sheet.frames) - 1}"
            raise ContentError(sheet.files[0] if sheet.files else name, "", cause)
        frame = sheet.frames[index]
        image = self.assets.image(frame.image)
        if white:
            return self.atlas.get_or_add(image, (frame, "white"), lambda: _silhouette(frame.cut(image)))
        return self.atlas.get_or_add(image, frame, partial(frame.cut, image))

    def templates(self, names: tuple[str, ...], white: bool = False) -> dict[int, quads.QuadTemplate]:
        """Return the live cache, by frame number, for a sheet and its overlays. `template` fills it."""
        return self._templates.setdefault((names, white), {})

    def template(self, names: tuple[str, ...], frame: int, white: bool = False) -> quads.QuadTemplate:
        """Return one frame of the first sheet with the others on top. A one-frame overlay is used for every frame."""
        templates = self.templates(names, white)
        if frame not in templates:
            template = self.frame_image(names[0], frame, white).template()
            for name in names[1:]:
                index = frame if len(self.sheet(name).frames) > 1 else 0
                template += self.frame_image(name, index, white).template()[1:]
            templates[frame] = template
        return templates[frame]


def _silhouette(picture: Image.Image) -> Image.Image:
    white = Image.new("RGBA", picture.size, "white")
    white.putalpha(picture.convert("RGBA").getchannel("A"))
    return white
