"""The playtester: explores the real simulation for soft locks, crashes and the like. Start at `playtest.py`.

The solver, or a given solution, first finds a way through each level.

Then, from every cell that the hero can stand in, the explorer tries walks, climbs, jumps of several lengths, any Solid
that moves, answers and the game's own actions. Two states differ if they differ in that cell, or in something lasting:
doors, crates, keys, abilities, the checkpoint, dialogue variables, and the whole-number, text and flag fields of the
game's own components and resources. `Goal.state` replaces those fields. A field with more than eight values is taken
for a counter and ignored, and the report names it. If the hero has died in a weakened state, or something is out of
reach, it goes again to each place that it can reach with more health or lives, up to eight times. While a SearchGuide
has the input, it also tries the menu's events, a death and the restart key.

In a level with more than 1,000 states, these differences are folded together:

- a key of `Goal.state` or a field with more than eight values, once a run has put it back as it was at the level's
  start, from the platform that the hero is on;
- a block that comes and goes, if there are more than eight, once a run has put that block back as it was;
- the checkpoint, once a run has died with it after the same lasting changes, if the hero can get on without dying.

There `finished` means that every place was tried after every lasting change, with each set of abilities, and with each
arrangement of blocks that the search met there. Before a soft lock or an unreached thing is reported, states are
unfolded until each value has been tried at each place that it got to.

Last, it tries to escape each suspected soft lock with every kind of move, and then with 8,000 ticks of the solver,
which tells apart fractions of a tile, speeds and the timing of what moves. It tries to reach each untouched thing with
4,000 ticks, from each of up to four places. If nothing explains why no run has won, as when a boss guards the exit, the
solver gets 200,000 more. If those tries fail, that is a finding.
"""
