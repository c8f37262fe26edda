"""Window, renderer, audio and devices: the only importer of Arcade and pyglet.

What Arcade 3.3 and pyglet 2.1 need guarding against, each with a test:

- `on_fixed_update` is uncapped or keeps its backlog, and never fires headless. So the shell drives its own clock from
  `on_update`.
- A draw rate above the update rate is an error, and vsync is off. So the shell sets them together.
- Keys stick when they are released unfocused, under another View or with Shift changed. So the shell owns key state for
  the whole window, and clears it on focus loss.
- Listing pads raises without `/dev/input`, and `arcade.gui` can't be imported headless. So the shell takes no pads as
  normal, and draws its own menus.
- OGG and MP3 need ffmpeg. So the shell decodes with miniaudio.
- Filtering and DPI stretching blur pixel art, and a missing font silently becomes another. So the shell draws at a
  virtual resolution, and reports the font.
- Moving an `arcade.Sprite` costs more than a body's physics. So the shell packs instances into one buffer for its own
  shader.
- The PyInstaller hook leaves out Arcade's assets. So the shell has `stepladder build` add them.
- On Windows and macOS, handlers run in ctypes callbacks, which swallow exceptions. So the shell catches them in
  `sys.unraisablehook`, stops the loop and raises them.
- On X11, dead keys don't compose while the pointer is over the window. So the shell hands each key event to the window
  that has the input context.
- On macOS, Cmd+Q exits with no clean-up. So the shell cancels it and quits the stage.
- On Windows, a window has no vsync, and players keep the voices of an unplugged device. So the shell sets the swap
  interval, and drops those voices.
- Only private names give a key's unshifted symbol or place, reset auto-repeat, or play samples from memory. So the
  shell reaches them in `pyglet_private.py`, `audio_device.py` and `native/` alone, with pyglet held to 2.1 and contract
  tests.
"""
