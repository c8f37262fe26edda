"""Going from level to level: across the edges of joined rooms, and through exits.

One room's world runs at a time, and everything else about a run is one immutable `Progress` record. A room's terrain
`Grid` also holds the grids of the rooms around it, and checksums leave those out. An entity always belongs to the room
that placed it: other rooms simulate a copy, and `Progress.displaced` keeps what became of that.

While a room is drawn, `scenes/preloading.py` spends a millisecond a frame on those beside it: their templates, their
worlds up to the setups, and their layers' quads. `scenes/frame_collector.py` runs Python's garbage collector on each
frame's own objects, and on all of them only when memory has more than doubled.

A number is given out once in a run. Each level that is built gets a block of them, and `Progress.origins` keeps where
it starts, so the level can be built again alike. Heroes and what they are built with are placed under the numbers that
they came with, so nothing is ever remapped. Only the rooms of a version 1 saved game share numbers: there, a resident
that nothing refers to makes way for a traveller, and otherwise the traveller is renumbered.

A generated level's key is a heading and then its whole text. So a snapshot or a saved game can build it without the
function, and each `LevelCache` can drop all but the latest few. Tiles that a terrain set fits are worked out from
`TileMap.changes`, and are outside the state.
"""
