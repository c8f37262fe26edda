"""CPU particles.

They are cosmetic, and use their own random generator so that they can't affect the simulation. A particle's position
is a closed-form function of its age, so it is the same at any frame rate and needs no update step.
"""

from collections.abc import Callable
from math import cos, exp, pi, sin
from random import Random
from typing import Any, Final, final

from stepladder.components.rendering import Particles
from stepladder.content.particle_files import PARTICLES_FILE, read_particles
from stepladder.core.errors import ContentError, did_you_mean
from stepladder.shell.render.bytes_writer import BytesWriter, write_f32_le
from stepladder.shell.render.frame_context import FrameContext
from stepladder.shell.render.particle_keyframes import KEYFRAMES, Keyframe, keyframes_of
from stepladder.shell.render.sprite_cache import SpriteCache
from stepladder.shell.render.z_buckets import ZBuckets

MAX_PARTICLES: Final = 20_000

_MAX_POOLS: Final = 256
_OPACITIES: Final = 64  # steps in which an emitter fades
_BATCH: Final = 512  # particles to a buffer, which is then small enough to stay in the processor's cache
_RADIANS_PER_DEGREE: Final = pi / 180


@final
class Source:
    """Where particles come from. Those that are alive follow its `opacity` and `z`; the rest is for new ones.

    `direction` is in degrees from the right towards the top. `angle` turns it, and all else but gravity, clockwise.
    """

    __slots__ = ("angle", "direction", "opacity", "x", "y", "z")

    def __init__(self, x: float, y: float, direction: float) -> None:
        self.x = x
        self.y = y
        self.direction = direction
        self.angle = 0.0
        self.opacity = 1.0
        self.z = 0.0


@final
class _Particle:
    __slots__ = ("angle", "born", "life", "source", "speed_x", "speed_y", "spin", "x", "y")

    def __init__(
        self, source: Source, born: float, life: float, x: float, y: float, speed_x: float, speed_y: float, spin: float
    ) -> None:
        self.source = source
        self.born = born
        self.life = life
        self.x = x
        self.y = y
        self.speed_x = speed_x
        self.speed_y = speed_y
        self.angle = source.angle
        self.spin = spin


@final
class ParticlePool:
    """The live particles of one effect."""

    def __init__(self, effect: Particles, sprite_cache: SpriteCache, smooth: bool) -> None:
        self.effect = effect
        self.live: list[_Particle] = []
        self._sprite_cache = sprite_cache
        self._smooth = smooth
        self._keyframes = {_OPACITIES: keyframes_of(effect, sprite_cache, smooth, 1.0)}
        frames = sprite_cache.sheet(effect.image).frames if effect.image else ()
        self._size = float(max(effect.size) * max([frame.width + frame.height for frame in frames], default=1))
        self.longest_life = life = float(max(effect.life))
        max_distance = max(map(abs, effect.speed)) * life + abs(effect.gravity) * life * life / 2
        self.cull_radius = float(max_distance + max(effect.area) / 2 + self._size)

    def add(self, random: Callable[[], float], births: list[float], source: Source) -> None:
        effect = self.effect
        spread, most_spin = float(effect.spread), float(effect.spin)
        wide, high = float(effect.area[0]), float(effect.area[1])
        slowest, fastest = float(effect.speed[0]), float(effect.speed[1])
        shortest, longest = float(effect.life[0]), float(effect.life[1])
        cosine, sine = cos(source.angle * _RADIANS_PER_DEGREE), sin(source.angle * _RADIANS_PER_DEGREE)
        for born in births:
            heading = (source.direction - source.angle + spread * (random() - 0.5)) * _RADIANS_PER_DEGREE
            speed = slowest + (fastest - slowest) * random()
            right, up = wide * (random() - 0.5), high * (random() - 0.5)
            x, y = source.x + right * cosine + up * sine, source.y + up * cosine - right * sine
            life, spin = shortest + (longest - shortest) * random(), most_spin * (2.0 * random() - 1.0)
            self.live.append(_Particle(source, born, life, x, y, speed * cos(heading), speed * sin(heading), spin))

    def draw(self, buckets: ZBuckets, context: FrameContext) -> None:
        now, size, effect = context.seconds, self._size, self.effect
        gravity, drag, own_z, has_image = float(effect.gravity), float(effect.drag), float(effect.z), bool(effect.image)
        left, bottom, right, top = context.left - size, context.bottom - size, context.right + size, context.top + size
        opacity, keyframes, z, bucket = 1.0, self._keyframes[_OPACITIES], 0.0, buckets.at(own_z)
        writer, written, any_dead = BytesWriter(), 0, False
        for particle in self.live:
            age = now - particle.born
            if age >= particle.life or age < 0.0:
                any_dead = any_dead or age > 0.0
                continue
            if drag > 1e-4:
                velocity_factor = (1.0 - exp(-drag * age)) / drag
                gravity_factor = (age - velocity_factor) / drag
            else:
                velocity_factor, gravity_factor = age, age * age * 0.5
            x = particle.x + particle.speed_x * velocity_factor
            y = particle.y + (particle.speed_y * velocity_factor - gravity * gravity_factor)
            if not (left < x < right and bottom < y < top):
                continue
            source = particle.source
            if source.opacity != opacity:
                opacity, keyframes = source.opacity, self._faded(source.opacity)
            if source.z != z:
                bucket.add(writer.getvalue(), y)
                writer, written, z, bucket = BytesWriter(), 0, source.z, buckets.at(own_z + source.z)
            keyframe = keyframes[int(age / particle.life * (KEYFRAMES - 1e-6))]
            angle = particle.spin * age + particle.angle if has_image else particle.spin * age
            if angle == 0.0:
                for quad in keyframe.upright:
                    write_f32_le(writer, x)
                    write_f32_le(writer, y)
                    writer.write(quad)
            else:
                _write_turned(writer, keyframe, x, y, angle)
            written += 1
            if bucket.y_sorted or written == _BATCH:
                bucket.add(writer.getvalue(), y)
                writer, written = BytesWriter(), 0
        if written:
            bucket.add(writer.getvalue(), 0.0)
        if any_dead:
            self.live = [each for each in self.live if now - each.born < each.life]

    def _faded(self, opacity: float) -> list[Keyframe]:
        step = int(min(max(opacity, 0.0), 1.0) * _OPACITIES + 0.5)
        if step not in self._keyframes:
            self._keyframes[step] = keyframes_of(self.effect, self._sprite_cache, self._smooth, step / _OPACITIES)
        return self._keyframes[step]


def _write_turned(writer: BytesWriter, keyframe: Keyframe, x: float, y: float, angle: float) -> None:
    cosine, sine = cos(angle * _RADIANS_PER_DEGREE) * keyframe.scale, sin(angle * _RADIANS_PER_DEGREE) * keyframe.scale
    for quad in keyframe.after_matrix:
        write_f32_le(writer, x)
        write_f32_le(writer, y)
        write_f32_le(writer, cosine)
        write_f32_le(writer, -sine)
        write_f32_le(writer, sine)
        write_f32_le(writer, cosine)
        writer.write(quad)


@final
class ParticlePools:
    """One world's particles, in a pool for each effect."""

    def __init__(self, sprite_cache: SpriteCache, *, smooth: bool) -> None:
        self._sprite_cache = sprite_cache
        self._smooth = smooth
        self._random: Callable[[], float] = Random(0).random
        self._named: dict[str, Particles] | None = None
        self._pools: dict[object, ParticlePool] = {}

    def room(self) -> int:
        """How many more particles there may be."""
        room = MAX_PARTICLES
        for pool in self._pools.values():
            room -= len(pool.live)
        return room

    def burst(self, effect: object, x: Any, y: Any, direction: Any, born: float) -> None:
        pool = self.pool_for(effect)
        source = Source(float(x), float(y), float(pool.effect.direction if direction is None else direction))
        self.add(pool, [born] * min(int(pool.effect.count), self.room()), source)

    def add(self, pool: ParticlePool, births: list[float], source: Source) -> None:
        pool.add(self._random, births, source)

    def rewind(self, now: float) -> None:
        """Remove the particles born after `now`."""
        for pool in self._pools.values():
            pool.live = [each for each in pool.live if each.born <= now]

    def draw(self, buckets: ZBuckets, context: FrameContext) -> None:
        for pool in self._pools.values():
            if pool.live:
                pool.draw(buckets, context)

    def pool_for(self, effect: object) -> ParticlePool:
        pool = self._pools.get(effect)
        if pool is None:
            if len(self._pools) > _MAX_POOLS:
                self._pools = {name: each for name, each in self._pools.items() if each.live}
            definition: Any = self._look_up(effect) if isinstance(effect, str) else effect
            pool = self._pools[effect] = ParticlePool(definition, self._sprite_cache, self._smooth)
        return pool

    def _look_up(self, name: str) -> Particles:
        if self._named is None:
            self._named = read_particles(self._sprite_cache.assets)
        if name not in self._named:
            hint = did_you_mean(name, self._named) or f"; add a table [{name}]"
            file = self._sprite_cache.assets.find(PARTICLES_FILE) or PARTICLES_FILE
            raise ContentError(file, "", f'there is no particle effect "{name}"{hint}')
        return self._named[name]
