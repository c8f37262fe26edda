"""A survivors-like game beside pygame-ce: how many chasers fit in a frame of 16 ms.

Chasers close in on a hero across 1280x720. The hero fires two piercing shots a frame, which fly for a second. A chaser
that is hit dies, and another comes in at the edge. Our frame is a tick and the preparation of drawing, and leaves out
the GPU. pygame's includes its blits.
"""

import gc
import math
import os
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Any

import stepladder as sl
from benchmarks.harness import median, report, take_turns
from stepladder.shell.render.context import hidden_window

WIDTH, HEIGHT, RATE, BUDGET = 1280, 720, 60, 0.016
HERO_X, HERO_Y = WIDTH / 2, HEIGHT / 2
WALK, FLIGHT, SHOTS_A_FRAME = 30.0, 300.0, 2
ARENA = "\n".join(["." * 80] * 44 + ["@" + "." * 79])


class Contender:
    """Every one is given the same places and shots."""

    def __init__(self, count: int) -> None:
        self.random = Random(1)
        self.kills = 0
        for _ in range(count):
            self.add_chaser(self.random.uniform(0, WIDTH), self.random.uniform(0, HEIGHT))
        for frames in range(1, RATE):
            self.fire(frames / RATE)

    def fire(self, age: float = 0.0) -> None:
        for _ in range(SHOTS_A_FRAME):
            angle = self.random.uniform(0, math.tau)
            x, y = math.cos(angle) * FLIGHT, math.sin(angle) * FLIGHT
            self.add_shot(HERO_X + x * age, HERO_Y + y * age, x, y, 1.0 - age)

    def replace(self, dead: int) -> None:
        self.kills += dead
        for _ in range(dead):
            self.add_chaser(self.random.uniform(0, WIDTH), self.random.choice((0, HEIGHT)))

    def add_chaser(self, x: float, y: float) -> None:
        raise NotImplementedError

    def add_shot(self, x: float, y: float, speed_x: float, speed_y: float, seconds: float) -> None:
        raise NotImplementedError

    def frame(self) -> None:
        raise NotImplementedError


@dataclass(slots=True)
class Walker:
    speed: float = WALK


class Rules(sl.System):
    def __init__(self, game: "Ours") -> None:
        self.game = game

    def process(self, tick: sl.Tick) -> None:
        for _, (walker, at, velocity) in tick.world.query(Walker, sl.Position, sl.Velocity):
            dx, dy = HERO_X - at.x, HERO_Y - at.y
            scale = walker.speed / (math.sqrt(dx * dx + dy * dy) or 1.0)
            velocity.x, velocity.y = dx * scale, dy * scale
        self.game.fire()
        self.game.replace(len(tick.events(sl.Defeated)))


def plain_chaser(hero: int) -> Iterator[object]:
    yield from (sl.Collider(12, 12), sl.Sprite("stock/enemy"), sl.Chase(WALK, hero))


class Ours(Contender):
    def __init__(self, count: int, parts: Callable[[int], Any] = plain_chaser) -> None:
        """`parts` makes a chaser's shape, picture and steering, given the hero."""
        self.parts = parts
        self.world = sl.Game("Survivors", levels=[ARENA], mode="topdown", systems=[Rules(self)]).load()
        self.world.despawn(self.world.query(sl.Player)[0][0])
        guard = sl.Health(10**6, team="player")
        self.hero = self.world.spawn(sl.Position(HERO_X, HERO_Y), sl.Collider(12, 12), sl.Sprite("stock/hero"), guard)
        self.renderer = sl.Renderer(resolution=(WIDTH, HEIGHT))
        super().__init__(count)

    def add_chaser(self, x: float, y: float) -> None:
        self.world.spawn(sl.Position(x, y), sl.Velocity(), sl.Health(1), sl.Damage(), *self.parts(self.hero))

    def add_shot(self, x: float, y: float, speed_x: float, speed_y: float, seconds: float) -> None:
        flight = sl.Velocity(speed_x, speed_y), sl.Projectile(self.hero, pierce=10**6), sl.Lifetime(seconds)
        sl.spawn_prefab(self.world, "Projectile", x, y, sl.Collider(4, 4), *flight)

    def frame(self) -> None:
        self.world.step()
        self.renderer.begin(1 / RATE).world(self.world, 0.5)


def import_pygame() -> Any:
    os.environ.update(SDL_VIDEODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    import pygame

    return pygame


class Pygames(Contender):
    """A beginner calls `groupcollide`. Tuned, each shot is tested against a list of rectangles, in C."""

    def __init__(self, count: int, tuned: bool) -> None:
        self.pygame = pygame = import_pygame()
        self.tuned = tuned
        self.screen = pygame.display.get_surface() or pygame.display.set_mode((WIDTH, HEIGHT))
        self.chasers, self.shots = pygame.sprite.Group(), pygame.sprite.Group()
        picture, goal = pygame.Surface((16, 16), pygame.SRCALPHA).convert_alpha(), pygame.Vector2(HERO_X, HERO_Y)
        pygame.draw.circle(picture, "purple", (8, 8), 7)
        dot, step = pygame.Surface((4, 4)).convert(), WALK / RATE

        class Chaser(pygame.sprite.Sprite):
            def __init__(self, x: float, y: float) -> None:
                super().__init__()
                self.image, self.place, self.rect = picture, pygame.Vector2(x, y), pygame.FRect(x - 6, y - 6, 12, 12)

            def update(self) -> None:
                self.place.move_towards_ip(goal, step)
                self.rect.center = self.place

        class Shot(pygame.sprite.Sprite):
            def __init__(self, x: float, y: float, speed_x: float, speed_y: float, seconds: float) -> None:
                super().__init__()
                self.image, self.rect = dot, pygame.FRect(x - 2, y - 2, 4, 4)
                self.step, self.seconds = (speed_x / RATE, speed_y / RATE), seconds

            def update(self) -> None:
                self.rect.move_ip(self.step)
                self.seconds -= 1 / RATE
                if self.seconds <= 0:
                    self.kill()

        self.new_chaser, self.new_shot, self.hero = Chaser, Shot, Chaser(HERO_X, HERO_Y)
        super().__init__(count)

    def add_chaser(self, x: float, y: float) -> None:
        self.chasers.add(self.new_chaser(x, y))

    def add_shot(self, x: float, y: float, speed_x: float, speed_y: float, seconds: float) -> None:
        self.shots.add(self.new_shot(x, y, speed_x, speed_y, seconds))

    def frame(self) -> None:
        self.chasers.update()
        self.shots.update()
        self.fire()
        before = len(self.chasers)
        if self.tuned:
            chasers = self.chasers.sprites()
            boxes = [chaser.rect for chaser in chasers]
            self.chasers.remove([chasers[index] for shot in self.shots for index in shot.rect.collidelistall(boxes)])
            self.hero.rect.collidelist(boxes)
        else:
            self.pygame.sprite.groupcollide(self.shots, self.chasers, False, True)
            self.pygame.sprite.spritecollideany(self.hero, self.chasers)
        self.replace(before - len(self.chasers))
        self.screen.fill("black")
        self.chasers.draw(self.screen)
        self.shots.draw(self.screen)


def how_many_fit(makers: dict[str, Callable[[int], Contender]]) -> dict[str, float]:
    """Each round times all of them in turns, each at the number that its last time says would just fit."""
    counts = dict.fromkeys(makers, 1000.0)
    for _ in range(3):
        contenders = {name: make(round(counts[name])) for name, make in makers.items()}
        gc.collect()
        gc.freeze()
        times = take_turns({name: each.frame for name, each in contenders.items()}, rounds=9)
        gc.unfreeze()
        for name, contender in contenders.items():
            if not contender.kills:
                raise SystemExit(f"{name}: nothing was hit, so nothing was measured")
            counts[name] *= BUDGET / median(times[name][2:])
            if isinstance(contender, Ours):
                contender.renderer.close()
                contender.world.close()
    return counts


def ours_with(parts: Callable[[int], Any]) -> Callable[[int], Contender]:
    return partial(Ours, parts=parts)


def main() -> None:
    hidden_window()
    box, slime = partial(sl.Collider, 12, 12), partial(sl.Sprite, "stock/enemy")
    peers = {"tuned": partial(Pygames, tuned=True), "beginner's": partial(Pygames, tuned=False)}
    cases = {
        "steered by the game's own loop": ours_with(lambda hero: (box(), slime(), Walker())),
        "with `Chase`": Ours,
    }
    others = {
        "with `Chase`, as circles": ours_with(lambda hero: (box(shape="circle"), slime(), sl.Chase(WALK, hero))),
        "with `Chase` and `Separation`": ours_with(lambda hero: (*plain_chaser(hero), sl.Separation(3))),
        "with `Chase` and `Animation`": ours_with(lambda hero: (*plain_chaser(hero), sl.Animation())),
        "with `Chase` and a `Body`": ours_with(lambda hero: (*plain_chaser(hero), sl.Body())),
        "with `Chase`, as `Shape`s": ours_with(lambda hero: (box(), sl.Shape(), sl.Chase(WALK, hero))),
    }
    targets = dict(zip(cases, ["2× tuned compiled, 2× beginner's interpreted", "4× tuned compiled"], strict=True))
    for group in (cases,) if "--targets" in sys.argv else (cases, others):
        fit = how_many_fit(peers | group)
        report("Survivors in a frame, in pygame-ce", ", ".join(f"{fit[peer]:,.0f} {peer}" for peer in peers))
        for name in group:
            ratios = ", ".join(f"{fit[name] / fit[peer]:.1f}× {peer}" for peer in peers)
            report(f"Survivors in a frame, {name}", f"{fit[name]:,.0f}: {ratios}", targets.get(name, ""))


if __name__ == "__main__":
    main()
