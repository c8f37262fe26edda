"""pyglet's real XAudio2 driver. A change of device is the call that Windows would make."""


def test_unplugging_the_only_device_is_silent_and_music_returns_with_the_next(play):
    play("""
        from pyglet.media.devices.base import DeviceFlow
        def steps(stage, window):
            xaudio2 = pyglet.media.get_audio_driver()._xa2_driver
            for name in ("1918", "funkyrobot"):
                stage.audio.play(sl.PlayMusic(f":resources:music/{name}", fade=0.1))
                stage.audio.play(sl.PlaySound(":resources:sounds/coin1", pitch=0.25))
                yield 0.3
                xaudio2.on_default_changed(None, DeviceFlow.OUTPUT)
                yield from until(lambda: not xaudio2._xaudio2)
                stage.preferences.volumes["music"] /= 2
                stage.audio.play(sl.PlaySound(":resources:sounds/coin2"))
                yield 0.7
                yield from until(lambda: not xaudio2.active_voices)
                xaudio2.on_default_changed("headphones", DeviceFlow.OUTPUT)
                yield from until(lambda: any(voice.samples_played > 44100 for voice in xaudio2.active_voices))
                assert len(xaudio2.active_voices) == 1
            xaudio2.on_default_changed(None, DeviceFlow.OUTPUT)  # and quit with no device
            yield from until(lambda: not xaudio2._xaudio2)
        play(steps)
        """)


def test_a_game_that_starts_with_no_device_takes_the_first_one(play):
    play("""
        from pyglet.media import devices, drivers
        from pyglet.media.drivers import silent
        drivers._audio_driver.delete()
        drivers._audio_driver = silent.create_audio_driver()
        manager = devices.get_audio_device_manager()
        manager.get_default_output = lambda: None
        def steps(stage, window):
            stage.audio.play(sl.PlayMusic(":resources:music/1918", fade=0.1))
            yield 0.7
            assert type(drivers._audio_driver).__name__ == "SilentDriver"
            del manager.get_default_output
            yield from until(lambda: hasattr(drivers._audio_driver, "_xa2_driver"))
            voices = drivers._audio_driver._xa2_driver.active_voices
            yield from until(lambda: any(voice.samples_played for voice in voices))
        play(steps)
        """)


def test_the_highest_pitch_is_played(play):
    play("""
        def steps(stage, window):
            stage.audio.play(sl.PlaySound(":resources:sounds/coin1", pitch=4, loop=True))
            (voice,) = pyglet.media.get_audio_driver()._xa2_driver.active_voices
            assert voice.frequency == 4
            yield 0
        play(steps)
        """)


def test_the_mixer_never_waits_for_the_thread_that_feeds_it(play):
    """That thread calls the mixer while it holds its lock, so the game would hang."""
    play("""
        import time
        def steps(stage, window):
            stage.audio.play(sl.PlaySound(":resources:sounds/coin1", loop=True))
            driver = pyglet.media.get_audio_driver()
            (player,) = driver.worker.players
            driver.worker.remove(player)
            with player._audio_data_lock:
                player._refill(4096)
                deadline = time.monotonic() + 60
                while player._audio_data_in_use and time.monotonic() < deadline:
                    time.sleep(0.01)
                assert not player._audio_data_in_use
            driver.worker.add(player)
            yield 0
        play(steps)
        """)


def test_a_sound_that_has_played_out_tells_its_player(play):
    play("""
        from stepladder.shell import speaker
        def steps(stage, window):
            player = speaker.DevicePlayer()
            player.queue(speaker.Effect(bytes(200_000)))
            player.play()
            yield from until(lambda: player.source is None)
            player.dispatch_event("on_eos")
            assert player.source is None and not player.playing
        play(steps)
        """)
