"""What `--debug` adds to a game: the debugger and hot reload.

`program.py` drops all of the game's modules and runs its script again, until `run` hands over the new `Game`.
`carry_over.py` writes the run as a saved game under the old modules, and loads it under the new. That save never leaves
the process, so it is taken against the world as the setups left it, and follows an edit to them too. Scenes are not
state: `rebinding.py` points them at the new classes in place. `stale_classes.py` then takes the old classes out of the
engine's module-level tables and bounded caches. Only `--debug` imports this folder, and builds leave it out.
"""
