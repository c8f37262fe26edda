"""The playtester in each room of Lanternfall's story, with its usual two minutes and a worker for each core.

`python -m benchmarks.story_playtest WORKERS` uses that many. The rate counts only states that moves were played from.
"""

import sys

from benchmarks.harness import report
from lanternfall.story.game import STORY
from lanternfall.story.playtest_rooms import playtest_room
from lanternfall.story.walkthrough import walkthrough_of
from stepladder.analysis.playtest.playtest import DEFAULT_SECONDS
from stepladder.analysis.playtest.workers import core_count


def main(workers: int = 0) -> None:
    workers, results = workers or core_count(), {}
    for room in walkthrough_of(STORY.assets).rooms:
        results[room] = result = playtest_room(room, DEFAULT_SECONDS, workers)
        effort = f"{result.states_tried:,} states tried, {result.ticks:,} ticks, {result.seconds:.0f} s"
        print(f"{room}: {effort}, {len(result.findings)} findings", file=sys.stderr, flush=True)
    states, ticks = sum(each.states_tried for each in results.values()), sum(each.ticks for each in results.values())
    rate = states / sum(each.seconds for each in results.values())
    lowest = min(each.states_tried / each.seconds for each in results.values())
    measured = f"{rate:.0f}; {lowest:.0f} in the slowest room; {ticks / states:.0f} ticks a state"
    report(f"The playtester's states a second in the story, on {workers} cores", measured, "30 to 50")
    finished, longest = sum(each.finished for each in results.values()), max(each.seconds for each in results.values())
    measured = f"{finished} of {len(results)}; the longest took {longest:.0f} s"
    report("Story rooms whose search finishes in two minutes", measured, "all")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
