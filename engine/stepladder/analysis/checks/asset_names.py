"""Checks that the sheets, clips, particle effects and events that a game names exist, without a window."""

from stepladder.components.animation import Animation
from stepladder.components.rendering import Burst, Emitter
from stepladder.components.sprite import Sprite
from stepladder.content.assets import Assets
from stepladder.content.files.validation import unknown_name
from stepladder.content.particle_files import PARTICLES_FILE, read_particles
from stepladder.core.errors import StepladderError, did_you_mean
from stepladder.core.world import World


class AssetNameChecker:
    """Raises an error for any sheet, clip or particle effect name that the renderer would fail to find."""

    def __init__(self, assets: Assets) -> None:
        self._assets = assets
        self._effects: list[str] | None = None

    def check_world(self, world: World) -> None:
        """Check the sheets and particle effects that the world would draw now."""
        images: dict[str, None] = {}
        for _, (sprite,) in world.query(Sprite):
            images[sprite.image] = None
            if sprite.overlays:
                images |= dict.fromkeys(sprite.overlays)
        for image in filter(None, images):
            self._assets.sheet(image)
        for _, (emitter,) in world.query(Emitter):
            self.check_effect(emitter.effect)
        for burst in world.events(Burst):
            self.check_effect(burst.effect)

    def check_clips(self, world: World) -> None:
        for _, (sprite, animation) in world.query(Sprite, Animation):
            self.check_clip(sprite.image, animation.clip)

    def check_clip(self, image: str, clip: str) -> None:
        if image and clip and clip not in (clips := self._assets.sheet(image).clips):
            raise StepladderError(f"{image}: {unknown_name('clip', clip, clips)}")

    def check_effect(self, effect: object) -> None:
        if not (effect and isinstance(effect, str)):
            return
        if self._effects is None:
            self._effects = list(read_particles(self._assets))
        if effect not in self._effects:
            hint = did_you_mean(effect, self._effects) or f"; add a table [{effect}] to {PARTICLES_FILE}"
            raise StepladderError(f'unknown particle effect "{effect}"{hint}')
