import array
import wave

import pytest

from stepladder.content.assets import Assets
from stepladder.core.errors import ContentError
from stepladder.shell.render.context import load_arcade


@pytest.fixture
def speaker(monkeypatch):
    load_arcade(offscreen=True)
    from stepladder.shell import speaker

    monkeypatch.setenv("PATH", "")  # no ffmpeg
    return speaker


def write_ramp(path, frames):
    samples = array.array("h", (number for number in range(frames) for _ in "LR"))
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, 44100, 0, "NONE", ""))
        file.writeframes(samples.tobytes())
    return samples.tobytes()


@pytest.mark.parametrize("suffix", ["wav", "ogg", "mp3"])
def test_wav_ogg_and_mp3_are_decoded_and_played(speaker, suffix):
    path = Assets().path(f":resources:sounds/laser1.{suffix}")
    samples = array.array("h", b"".join(speaker.decode(path)))
    assert len(samples) > 4410 and max(samples) > 1000
    voice = speaker.PygletSpeaker().start(path, volume=0.0, pitch=0.25, loop=False)
    assert not voice.finished
    voice.stop()
    assert voice.finished


def test_music_loops_with_no_sample_lost_or_added_at_the_join(speaker, tmp_path):
    once = write_ramp(tmp_path / "ünï.wav", 1500)
    loop = speaker.Loop(tmp_path / "ünï.wav")
    assert b"".join(loop.get_audio_data(1000).data for _ in range(18)) == once * 3


@pytest.mark.parametrize("loop", [False, True])
@pytest.mark.parametrize("content", [b"", b"OggS and then nothing of the kind"])
def test_a_file_that_is_not_sound_is_named(speaker, tmp_path, loop, content):
    (tmp_path / "bad.ogg").write_bytes(content)
    with pytest.raises(ContentError, match=r"bad\.ogg: can't be decoded"):
        speaker.PygletSpeaker().start(tmp_path / "bad.ogg", volume=0.0, pitch=1.0, loop=loop)


def test_when_the_device_fails_the_game_goes_on_in_silence(speaker, tmp_path, monkeypatch, capsys):
    def unplugged(_):
        raise OSError("no such device")

    write_ramp(tmp_path / "beep.wav", 100)
    monkeypatch.setattr(speaker.Player, "play", unplugged)
    output = speaker.PygletSpeaker()
    voices = [output.start(tmp_path / "beep.wav", volume=0.0, pitch=1.0, loop=False) for _ in range(3)]
    assert all(voice.finished for voice in voices)
    assert capsys.readouterr().err.count("without sound") == 1


def test_a_blip_is_padded_with_silence_since_pulseaudio_would_never_start_it(speaker):
    effect = speaker.Effect(b"\1" * 4 * 441)
    assert (effect.seconds, effect.duration) == (0.01, 0.5)
    assert effect.get_audio_data(10**6).data.rstrip(b"\0") == b"\1" * 4 * 441


def test_time_spent_paused_does_not_end_a_voice(speaker, tmp_path, monkeypatch):
    write_ramp(tmp_path / "beep.wav", 22050)
    voice = speaker.PygletSpeaker().start(tmp_path / "beep.wav", volume=0.0, pitch=0.25, loop=False)
    voice.pause()
    later = speaker.time.monotonic() + 60
    monkeypatch.setattr(speaker.time, "monotonic", lambda: later)
    assert not voice.finished
    voice.resume()
    assert not voice.finished
    later += 60
    assert voice.finished
    voice.stop()


def test_music_outlasts_a_device_failure_and_goes_on_when_there_is_a_device(speaker, tmp_path, monkeypatch, capsys):
    def unplugged(*_):
        raise OSError("no such device")

    write_ramp(tmp_path / "tune.wav", 5000)
    output = speaker.PygletSpeaker()
    music, paused, stopped = (output.start(tmp_path / "tune.wav", volume=0, pitch=1, loop=True) for _ in range(3))
    paused.pause()
    with monkeypatch.context() as patch:
        patch.setattr(type(music._player._audio_player), "set_volume", unplugged)
        for voice in (music, paused, stopped):
            voice.set_volume(0.001)
        stopped.stop()
        output.follow_device()
        assert music._player is None and not music.finished
    output.follow_device()
    assert (music._player.playing, music._player.volume) == (True, 0.001)
    assert paused._player is None and stopped._player is None
    paused.resume()
    output.follow_device()
    assert paused._player.playing
    assert capsys.readouterr().err.count("without sound") == 1
    music.stop()
    paused.stop()


def test_a_loop_that_can_move_is_read_a_fifth_of_a_second_ahead_and_music_further(speaker, tmp_path):
    write_ramp(path := tmp_path / "hum.wav", 1500)
    voices = [speaker.PygletSpeaker().start(path, volume=0, pitch=1, loop=True, **pan) for pan in ({"pan": 0.0}, {})]
    ahead = [voice._player._audio_player._buffered_data_ideal_size for voice in voices]
    for voice in voices:
        voice.stop()
    assert [each / speaker.FORMAT.bytes_per_second for each in ahead] == pytest.approx([0.2, 0.9], abs=0.001)
