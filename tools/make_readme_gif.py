"""Makes the README's animation from three stretches of the story's bundled run. It needs OpenGL, but no window."""

from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from lanternfall.story.events import LanternThrown
from lanternfall.story.game import BUNDLED_RUN, STORY
from lanternfall.story.systems.journey import room_of
from stepladder import Renderer, Replay
from stepladder.shell.render.context import hidden_window

GIF = Path(__file__).resolve().parents[1] / "docs" / "media" / "lanternfall.gif"
CLIPS = {"08_long_shadow": (1, 3.4), "10_chequer": (1, 3.6), "21_great_chain": (3, 5.6)}
"""For each room, the throw just before which its clip starts, counting from 1, and the clip's seconds."""

_LEAD, _WARM_UP, _TICKS_A_FRAME = 24, 45, 3  # ticks


def clip_ticks(replay: Replay) -> list[range]:
    throws: dict[str, list[int]] = {room: [] for room in CLIPS}
    with replay.start(STORY.with_settings(rewind=0)) as run:
        for actions in replay.inputs():
            run.step(actions)
            if run.world.events(LanternThrown) and room_of(run.world) in CLIPS:
                throws[room_of(run.world)].append(run.ticks - _LEAD)
    return [range(at := throws[room][n - 1], at + round(seconds * 60)) for room, (n, seconds) in CLIPS.items()]


def frames(replay: Replay, clips: list[range]) -> Iterator[Image.Image]:
    size = STORY.settings.resolution
    renderer = Renderer(hidden_window(*size), resolution=size, assets=STORY.assets)
    with replay.start(STORY.with_settings(rewind=0)) as run:
        for actions in replay.inputs():
            run.step(actions)
            if run.ticks >= clips[-1].stop:
                return
            if run.ticks % _TICKS_A_FRAME == 0 and any(
                clip.start - _WARM_UP <= run.ticks < clip.stop for clip in clips
            ):
                renderer.draw(run.world)
                if any(run.ticks in clip for clip in clips):
                    yield renderer.screenshot(size=size)


def main() -> None:
    replay = Replay.load(BUNDLED_RUN)
    shown = list(frames(replay, clip_ticks(replay)))
    samples = shown[::12]
    sheet = Image.new("RGB", (shown[0].width, shown[0].height * len(samples)))
    for row, frame in enumerate(samples):
        sheet.paste(frame, (0, row * frame.height))
    palette = sheet.quantize(128, method=Image.Quantize.FASTOCTREE)
    first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in shown)
    first.save(GIF, save_all=True, append_images=rest, duration=1000 * _TICKS_A_FRAME // 60, loop=0, optimize=True)
    print(f"{GIF.name}: {len(shown)} frames, {GIF.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
