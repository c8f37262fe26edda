"""assert_conforms passes a sound game, and fails each way of breaking one."""

import enum
import random
from dataclasses import dataclass, field
from typing import Literal

import pytest

import stepladder as sl
from stepladder.testing import assert_conforms

LEVEL = "......\n.@.o..\n######\n"


class Size(enum.Enum):
    SMALL = 1
    LARGE = 2


@dataclass
class Order:
    item: str
    size: Size
    shelf: Literal["top", "low"]
    extras: list[tuple[int, float]] = field(default_factory=list)
    note: str | None = None


@dataclass
class Bag:
    count: int = 0


def game_with(process, **keywords):
    system = type("Own", (sl.System,), {"process": process, "seen": 0})()
    return sl.Game("Test", levels=[LEVEL], systems=[system], events=[Order], carry=[Bag], **keywords)


def test_a_sound_game_passes_and_is_given_the_pointer_and_the_events_that_it_takes():
    orders, pointers = [], set()

    def process(self, tick):
        pointers.add(tick.actions.pointer)
        for order in tick.events(Order):
            tick.world.resource(Bag).count += {"sword": 1, "shield": 2}[order.item]  # it fails on any other item
            orders.append(order)

    assert_conforms(game_with(process, rewind=1), ticks=900, seed=3)
    assert len(pointers) > 20
    assert orders and {order.item for order in orders} <= {"sword", "shield"}


def counts_ticks(self, tick):
    self.seen += 1
    tick.world.resource(Bag).count = self.seen


def counts_orders(self, tick):
    self.seen += len(tick.events(Order))
    tick.world.resource(Bag).count = self.seen


def remembers_the_pointer(self, tick):
    tick.world.resource(Bag).count, self.seen = self.seen, int(tick.actions.pointer[0])


def rolls_global_dice(self, tick):
    tick.world.resource(Bag).count = random.getrandbits(30)


@pytest.mark.parametrize("process", [counts_ticks, counts_orders, remembers_the_pointer, rolls_global_dice])
def test_state_outside_the_world_is_found_and_its_field_named(process):
    with pytest.raises(AssertionError, match=r"the game differs on tick \d+ \(seed 0\): Bag.count is"):
        assert_conforms(game_with(process))


def test_state_that_only_a_new_process_loses_is_found_by_the_save():
    def process(self, tick):
        self.seen = self.seen or tick.number  # the first tick that this system ran, which a restore doesn't change
        tick.world.resource(Bag).count = self.seen

    with pytest.raises(AssertionError, match="after a save and load at tick"):
        assert_conforms(game_with(process))


def test_state_that_only_other_input_disturbs_is_found_by_the_rollback():
    def process(self, tick):
        if tick.number == 1:
            self.pointers = {}
        first = vars(self).setdefault("pointers", {}).setdefault(tick.number, tick.actions.pointer)
        self.seen += first != tick.actions.pointer
        tick.world.resource(Bag).count = self.seen

    with pytest.raises(AssertionError, match="after a rollback to tick"):
        assert_conforms(game_with(process), ticks=200)


def test_a_class_that_cannot_be_saved_is_found():
    def setup(world):
        @dataclass
        class Secret:  # a new class for each world, so none that a loaded game could have
            pass

        world.set_resource(Secret())

    game = sl.Game("Test", levels=[LEVEL], setup=setup)
    with pytest.raises(AssertionError, match=r"a save and load at tick \d+ fails: .*Secret"):
        assert_conforms(game)


def test_a_crash_on_an_event_that_the_test_offers_is_not_hidden():
    def process(self, tick):
        for order in tick.events(Order):
            assert order.item != "a " + "bomb", "boom"

    with pytest.raises(AssertionError, match="boom"):
        assert_conforms(game_with(process), events=lambda _: [Order("a " + "bomb", Size.SMALL, "top")])
