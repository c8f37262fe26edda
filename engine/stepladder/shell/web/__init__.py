"""The shell in a browser, where it runs in Pyodide. Start at `app.py`; the JavaScript is in `page/`.

- Drawing: `Renderer`, the passes, the shaders and `GLBackend` are the desktop's. In place of `render/arcade_gpu.py`,
  `webgl.py` queues the `Gpu` calls, and `page/painter.js` runs them in one call a frame.
- The main loop and input: `app.py` and `page/main.js` drive `Stage`, `Pads` and `Wheel`, in place of `window.py`.
- Touch: `touch_layout.py` places the controls of `Stage.touch_screen`, and `page/touch.js` shows them.
- Sound: `speaker.py` and `page/audio.js` play what `Audio` asks for.
- Saves, and any other file that the game writes: a folder in memory, which `page/storage.js` keeps in `localStorage`.
- Pixels: `pillow/` stands in for Pillow, on what the build decoded. So `Assets.image` has only `size`, `getpixel`,
  `getbbox`, `crop`, `tobytes` and a few more.

A new pass or shader needs nothing more for the browser. A new use of Pillow at run time needs adding to `pillow/`. A
new requirement of the engine goes along by itself, unless `cli/web/libraries.py` lists it as the desktop's.

To give Python something more of the browser, write one more module in `page/`. Add its functions to the object that
`main.js` registers, and call them through `host()`. Its events go the other way: `send(name, ...)` queues one, and
`page.handlers[name]` gets it before the next update. `page_options()` has every option in the address. A message goes
through `tr` in `page/words.js`, and is listed in `page_messages.py`.
"""
