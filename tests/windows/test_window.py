"""A real window, driven by Windows' own key messages."""

import sys

import pytest


def test_keys_steer_and_pause_and_the_recording_verifies(play, command):
    play(
        """
        def steps(stage, window):
            world = stage.scenes[0].world
            ((_, (_, position)),) = world.query(sl.Player, sl.Position)
            start = position.x
            down(ord("D"))
            yield from until(lambda: position.x > start + 8)
            up(ord("D"))
            tap(0x1B)
            yield from until(lambda: isinstance(stage.scenes[-1], sl.PauseMenu))
            for _ in range(8):  # a precision touchpad: two notches in eight events
                post(0x20A, (-30 & 0xFFFF) << 16)
            yield from until(lambda: stage.scenes[-1].selected >= 2)
            yield 0.3
            assert stage.scenes[-1].selected == 2
        play(steps)
        """,
        *("--record", "run.replay"),
    )
    assert "checksum" in command(sys.executable, "game.py", "--replay", "run.replay", "--headless")


def test_an_error_in_a_key_handler_ends_the_game(play):
    script = """
        class Broken(sl.Scene):
            def on_press(self, name):
                raise ValueError("in a handler")
        def steps(stage, window):
            stage.push(Broken())
            tap(0x0D)
            yield 30
        play(steps)
        """
    output = play(script, status=1)
    assert "ValueError: in a handler" in output and "Exception ignored" not in output


@pytest.mark.parametrize("dpi", [96, 120, 144])
def test_the_picture_fills_the_window_and_f11_neither_pauses_nor_resizes(play, dpi):
    play(f"""
        from pyglet.display.win32 import Win32Screen
        Win32Screen.get_dpi = lambda _: {dpi}
        def steps(stage, window):
            size = window.get_framebuffer_size()
            assert window.scale == {dpi} / 96
            assert window.stage_view.renderer.viewport(size) == (0, 0, *size), size
            yield from until(lambda: window._has_focus)
            for fullscreen in (True, False):
                tap(0x7A)
                yield from until(lambda: window.fullscreen == fullscreen)
                yield 1
                assert len(stage.scenes) == 1, "paused"
            assert window.get_framebuffer_size() == size
            post(0x8, 0)  # WM_KILLFOCUS
            yield from until(lambda: len(stage.scenes) == 2)
        play(steps, resolution=(384, 216))
        """)


@pytest.mark.parametrize("vsync", [True, False])
def test_a_window_has_the_swap_interval_asked_for_and_no_input_method(play, vsync):
    play(f"""
        from pyglet.gl.win32 import _BaseWin32Context
        intervals = []
        _BaseWin32Context.set_vsync = lambda _, interval: intervals.append(bool(interval))
        def steps(stage, window):
            assert intervals[-1] is {vsync}
            assert not ctypes.WinDLL("imm32").ImmGetContext(ctypes.c_void_p(window._hwnd))
            yield 0
        play(steps, vsync={vsync})
        """)


def test_wasd_keeps_its_place_on_azerty(play):
    """Wine has only its X server's layout, so AZERTY's answers are stood in for."""
    play("""
        from stepladder.shell.native import windows
        def steps(stage, window):
            assert window._desktop.layout_symbols().items() >= {"w": ord("w"), "comma": ord(",")}.items()
            real, swapped = windows._user32.MapVirtualKeyW, {0x10: 0x1E, 0x1E: 0x10, 0x11: 0x2C, 0x2C: 0x11}
            windows._user32.MapVirtualKeyW = lambda key, kind: real(swapped.get(key, key) if kind == 1 else key, kind)
            down(ord("Z"))
            down(ord("Q"))
            yield from until(lambda: {"up", "left"} <= set(stage.scenes[0].world.tick.actions.now))
        play(steps)
        """)
