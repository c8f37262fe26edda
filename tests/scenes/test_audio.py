import shutil
from dataclasses import dataclass

import pytest

import stepladder as sl
from stepladder import Camera, Position, SoundEmitter
from stepladder.components.rules import LevelCompleted
from stepladder.components.sound import PlayMusic, PlaySound, StopSound
from stepladder.core.errors import StepladderError
from stepladder.scenes.scene import Scene


@dataclass
class FakeVoice:
    name: str
    volume: float
    pitch: float
    loop: bool
    finished: bool = False
    paused: bool = False
    pan: float = 0.0

    def set_pan(self, pan):
        self.pan = pan

    def pause(self):
        self.paused = True

    def resume(self):
        self.paused = False

    def set_volume(self, volume):
        self.volume = volume

    def stop(self):
        self.finished = True


class FakeSpeaker(list):
    def start(self, path, **how):
        self.append(FakeVoice(path.stem, **how))
        return self[-1]

    def playing(self):
        return [voice.name for voice in self if not voice.finished and not voice.paused]


@pytest.fixture
def speaker():
    return FakeSpeaker()


@pytest.fixture
def stage(open_stage, speaker):
    stage = open_stage(voices=3)
    stage.preferences.volumes["music"] = 1.0
    stage.audio.speaker = speaker
    return stage


def test_an_event_in_the_world_is_heard_once_however_many_ask_in_a_frame(stage, speaker):
    for _ in range(5):
        stage.top.world.emit(PlaySound("coin", volume=0.5, pitch=2))
    stage.frames(3)
    assert speaker == [FakeVoice("coin", 0.5, 2, loop=False)]


def test_past_the_voice_limit_the_oldest_effect_gives_way_and_the_music_never(stage, speaker):
    stage.audio.play(PlayMusic("cave"))
    for name in ("boss", "jump", "coin", "jump"):
        stage.audio.play(PlaySound(name))
        stage.frames(1)
    assert speaker.playing() == ["cave", "jump", "coin", "jump"]


def test_pitch_varies_within_its_range(stage, speaker):
    for _ in range(50):
        stage.audio.play(PlaySound("jump", variation=0.1))
        stage.frames(1)
    pitches = {voice.pitch for voice in speaker}
    assert len(pitches) > 40 and min(pitches) >= 0.9 and max(pitches) <= 1.1


def test_music_cross_fades_at_level_power(stage, speaker):
    stage.audio.play(PlayMusic("cave", fade=0))
    stage.frames(1)
    stage.audio.play(PlayMusic("boss", fade=1))
    stage.frames(15)
    cave, boss = speaker
    assert cave.loop and cave.volume > boss.volume > 0
    assert cave.volume**2 + boss.volume**2 == pytest.approx(1)
    stage.frames(46)
    assert (speaker.playing(), boss.volume) == (["boss"], 1)
    stage.audio.play(PlayMusic(""))
    stage.frames(61)
    assert speaker.playing() == []


def test_asking_again_for_a_piece_does_not_restart_it_even_as_it_fades_out(stage, speaker):
    for name in ("cave", "cave", "boss", "cave"):
        stage.audio.play(PlayMusic(name))
        stage.frames(20)
    stage.frames(60)
    assert [(voice.name, voice.finished) for voice in speaker] == [("cave", False), ("boss", True)]


def test_a_bus_changes_only_its_own_sounds_and_master_changes_all(stage, speaker):
    stage.audio.play(PlayMusic("cave", fade=0))
    stage.audio.play(PlaySound("coin"))
    stage.preferences.volumes["music"] = 0.5
    stage.frames(1)
    assert [voice.volume for voice in speaker] == [0.25, 1]
    stage.preferences.volumes["master"] = 0
    stage.frames(1)
    assert [voice.volume for voice in speaker] == [0, 0]


def test_closing_the_stage_stops_every_sound(stage, speaker):
    stage.audio.play(PlayMusic("cave"))
    stage.close()
    assert len(speaker) == 1 and speaker.playing() == []


def test_a_misspelt_sound_is_caught_with_no_speaker(open_stage):
    with pytest.raises(StepladderError, match='did you mean "sounds/coin"'):
        open_stage().audio.play(PlaySound("coinn"))


def test_the_games_music_starts_with_play(open_stage):
    assert open_stage(music="cave").audio.music == "cave"


def test_the_games_effects_pause_with_it_while_music_and_the_menus_sounds_go_on(stage, speaker):
    stage.audio.play(PlayMusic("cave"))
    stage.top.world.emit(PlaySound("boss"))
    stage.tap("escape")
    for _ in range(4):  # more than there are voices
        stage.audio.play(PlaySound("coin"))
        stage.frames(1)
    stage.choose("Options")
    assert speaker.playing() == ["cave", "coin", "coin", "coin"]
    stage.tap("escape", "escape")
    assert "boss" in speaker.playing()


def test_paused_effects_end_when_their_scene_leaves(stage, speaker):
    for leave in (lambda: stage.replace(Scene(), everything=True), stage.close):
        stage.audio.play(PlaySound("boss", loop=True))
        stage.push(Scene())
        leave()
        assert speaker[-1].finished and stage.audio.looping == ()


def test_a_sound_that_comes_with_a_new_scene_or_the_end_of_a_level_plays_out(stage, speaker):
    def open_chest(_):
        stage.audio.play(PlaySound("coin"))
        stage.push(Scene())
        return True

    stage.top.on_press = open_chest
    stage.tap("x")
    assert speaker.playing() == ["coin"]
    stage.pop()
    stage.top.world.emit(PlaySound("jump"))
    stage.top.world.emit(LevelCompleted())
    stage.frames(5)
    assert len(stage.scenes) == 2 and speaker.playing() == ["coin", "jump"]


def test_a_loop_starts_once_outlasts_the_voice_limit_and_stops_when_told(stage, speaker):
    for volume in (1, 1, 1, 0.5):
        stage.top.world.emit(PlaySound("boss", loop=True, volume=volume))
        stage.top.world.emit(PlaySound("coin"))
        stage.frames(1)
    assert speaker[0] == FakeVoice("boss", 0.5, 1, loop=True)
    assert speaker.playing() == ["boss", "coin", "coin"]
    stage.top.world.emit(StopSound("boss"))
    assert speaker.playing() == ["coin", "coin"]
    stage.audio.play(StopSound())
    assert speaker.playing() == []
    with pytest.raises(StepladderError, match="boss"):
        stage.audio.play(StopSound("bos"))


def test_a_loop_ends_with_its_level_with_no_speaker_too(open_stage):
    stage = open_stage()
    stage.top.world.emit(PlaySound("boss", loop=True))
    stage.frames(2)
    assert stage.audio.looping == ("boss",)
    stage.top.restart()
    stage.frames(2)
    assert stage.audio.looping == ()


def listen_from(stage, *places):
    for player, place in enumerate(places, 1):
        camera = Camera(priority=9, bounded=False, split_screen=True, for_player=player, smoothing=0, dead_zone=(0, 0))
        stage.top.world.spawn(Position(*place), camera)


@pytest.mark.parametrize(("x", "volume", "pan"), [(0, 1, 0), (160, 2 / 3, 0.5), (-360, 0.25, -0.8)])
def test_a_sound_with_a_place_pans_and_fades(stage, speaker, x, volume, pan):
    listen_from(stage, (0, 0))
    stage.audio.play(PlaySound("coin", x=x, y=0))
    assert (speaker[0].volume, speaker[0].pan) == pytest.approx((volume, pan))


def test_of_several_in_a_frame_the_nearest_is_heard_and_none_out_of_earshot(stage, speaker):
    listen_from(stage, (0, 0))
    stage.audio.play(PlaySound("coin", x=101, y=0, max_distance=100))
    assert not speaker and not stage.audio.played
    for y in (80, 10, 50):
        stage.audio.play(PlaySound("coin", x=0, y=y, max_distance=100))
    assert [voice.volume for voice in speaker if not voice.finished] == [pytest.approx(0.9)]


def test_on_a_split_screen_the_nearest_view_hears_it(stage, speaker):
    listen_from(stage, (0, 0), (5000, 0))
    stage.audio.play(PlaySound("coin", x=5000, y=0))
    assert speaker[0].volume == 1


def test_the_loudest_emitter_loops_as_it_moves_and_stops_when_it_goes(stage, speaker):
    listen_from(stage, (0, 0))
    world = stage.top.world
    near, far = (world.spawn(Position(x, 0), SoundEmitter("coin", max_distance=100)) for x in (20, -80))
    stage.frames(2)
    assert [(voice.loop, voice.volume, voice.pan > 0) for voice in speaker] == [(True, pytest.approx(0.8), True)]
    world.despawn(near)
    stage.frames(2)
    assert [(voice.volume, voice.pan) for voice in speaker] == [pytest.approx((0.2, -0.25))]
    world.get(far, Position).teleport(-200, 0)
    stage.frames(2)
    assert speaker.playing() == [] and stage.audio.looping == ()


def test_half_a_place_is_refused():
    with pytest.raises(StepladderError, match="x=3, y=None"):
        PlaySound("coin", x=3)


def test_each_kind_of_pickup_can_have_its_own_sound(tmp_path):
    coin = ":resources:sounds/coin1"
    shutil.copy(sl.Game("Stock").assets.path(coin + ".wav"), tmp_path / "life.wav")
    (tmp_path / "game.toml").write_text(f'[sounds]\nCollected = "{coin}"\n"Collected:heart" = "life.wav"')
    heart = [sl.Collider(8, 8), sl.Trigger(), sl.Pickup(kind="heart")]
    game = sl.Game(
        "Kinds", assets=tmp_path, levels=["@.h.o...\n########"], legend={"h": "Heart"}, prefabs={"Heart": heart}
    )
    with sl.Stage(game, sl.PlayScene(script=[["right"]] * 45)) as stage:
        stage.run_for(0.75)
        assert list(stage.audio.played) == ["life.wav", coin]


@dataclass
class Splash:
    x: float
    y: float


def test_a_sound_in_the_settings_may_be_a_table_and_be_chosen_by_any_text_of_its_event(open_stage, speaker):
    stage = open_stage(sounds={"Jumped": "coin", "Jumped:air": {"name": "jump", "pitch": 2}})
    stage.audio.speaker = speaker
    for off in ("air", "wall"):
        stage.top.world.emit(sl.Jumped(1, off))
        stage.frames(2)
    assert [(voice.name, round(voice.pitch)) for voice in speaker] == [("jump", 2), ("coin", 1)]


@pytest.mark.parametrize(("x", "volumes"), [(20, [0.8]), (200, [])])
@pytest.mark.parametrize("by_entity", [False, True])
def test_a_sound_with_a_reach_comes_from_where_its_event_happened(open_stage, speaker, x, volumes, by_entity):
    stage = open_stage(sounds=dict.fromkeys(["Splash", "Landed"], PlaySound("coin", max_distance=100)))
    stage.frames(30)
    stage.audio.speaker = speaker
    listen_from(stage, (0, 0))
    world = stage.top.world
    world.emit(sl.Landed(world.spawn(Position(x, 0)), 9) if by_entity else Splash(x, 0))
    stage.frames(2)
    assert [voice.volume for voice in speaker] == pytest.approx(volumes)


def test_a_scene_may_listen_to_another_run_in_place_of_its_own(open_stage):
    stage = open_stage(sounds={"Splash": "coin", "Jumped": "jump"})
    with sl.Playthrough(stage.game) as other:
        stage.top.listen_to(other)
        stage.top.world.emit(sl.Jumped(1, "air"))
        other.world.emit(Splash(0, 0))
        other.step()
        stage.frames(2)
    assert list(stage.audio.played) == ["coin"]
