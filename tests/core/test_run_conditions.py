"""A system with `only_with` is passed over while it has nothing to do."""

import pytest

import stepladder as sl


@sl.only_with(sl.Lifetime, sl.Timer)
class Counting(sl.System):
    runs = 0

    def process(self, tick):
        self.runs += 1


def test_it_runs_only_while_an_entity_has_one_of_the_components():
    world = sl.World(system := Counting())
    world.step()
    entity = world.spawn(sl.Timer(1))
    world.step(2)
    world.despawn(entity)
    world.step()
    assert system.runs == 2


def test_a_subclass_keeps_the_condition_until_it_has_a_process_of_its_own():
    class Same(Counting):
        pass

    class Own(Counting):
        def process(self, tick):
            self.runs += 1

    sl.World(same := Same(), own := Own()).step()
    assert (same.runs, own.runs) == (0, 1)


@pytest.mark.parametrize("given", [(), (Counting,), ("Timer",)])
def test_it_takes_the_classes_of_components(given):
    with pytest.raises(sl.StepladderError, match=r"@only_with\(Saw\)"):
        sl.only_with(*given)
