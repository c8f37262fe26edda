"""PickingSystem and DragSystem."""

from collections.abc import Iterable, Iterator

from stepladder.components.attachment import Attached
from stepladder.components.motion import Position, Velocity
from stepladder.core.input import POINTER_CANCEL, POINTER_DOWN, action_key
from stepladder.core.schedule import System, only_with
from stepladder.core.tick import Tick
from stepladder.core.world import World
from stepladder.features.picking.components import (
    Clicked,
    Draggable,
    DragStarted,
    Dropped,
    Lifted,
    Pickable,
    PointerEntered,
    PointerExited,
)
from stepladder.features.picking.topmost import pick, pictures_of
from stepladder.math import distance
from stepladder.systems.attachment import descendants_of, follow_parent, keep_place

_DRAG_DISTANCE = 3.0  # pixels, so that a shaky click is still a click


@only_with(Pickable)
class PickingSystem(System):
    """Turns each player's pointer into hovering, Clicked, DragStarted and Dropped, and moves what is dragged."""

    phase = "input"

    def process(self, tick: Tick) -> None:
        world = tick.world
        active = {entity: each for entity, (each,) in world.query(Pickable) if each.hovered_by or each.pressed_by}
        pointing = set(tick.actions.pointing_players())
        earlier = {player for each in active.values() for player in (*each.hovered_by, each.pressed_by) if player}
        for player in sorted(pointing | earlier):
            _follow_pointer(world, player, player in pointing, active)


@only_with(Draggable)
class DragSystem(System):
    """Keeps what is dragged under the pointer, against whatever else moves it, such as gravity or a tween."""

    phase = "integration"

    def process(self, tick: Tick) -> None:
        for entity, (draggable, at) in tick.world.query(Draggable, Position):
            if draggable.dragged:
                _hold(tick.world, entity, at.previous_x, at.previous_y)


def _follow_pointer(world: World, player: int, is_pointing: bool, active: dict[int, Pickable]) -> None:
    actions = world.tick.actions
    x, y = actions.pointer_of(player)
    held = next((entity for entity, each in active.items() if each.pressed_by == player), 0)
    is_down = actions.held(POINTER_DOWN, player)
    if held and (not (is_pointing and active[held].enabled) or action_key(POINTER_CANCEL, player) in actions.now):
        cancel_press(world, held)
        held = 0
    carried = _drag(world, held, player, x, y) if held else []
    under = pick(world, x, y, ignore=carried) if is_pointing else 0
    _hover(world, under, player, active)
    if held and not is_down:
        active[held].pressed_by = 0
        if carried:
            _put_down(world, held, back=world.get(held, Draggable).snap_back)
            world.emit(Dropped(held, under, x, y, player))
        elif under == held:
            world.emit(Clicked(held, x, y, player))
    elif under and actions.pressed(POINTER_DOWN, player) and not active[under].pressed_by:
        pickable, at = active[under], world.get(under, Position)
        pickable.pressed_by, pickable.grab_x, pickable.grab_y = player, x - at.x, y - at.y
        if draggable := world.find(under, Draggable):
            draggable.from_x, draggable.from_y = at.x, at.y


def _hover(world: World, under: int, player: int, active: dict[int, Pickable]) -> None:
    for entity, pickable in active.items():
        if entity != under and player in pickable.hovered_by:
            pickable.hovered_by = tuple(each for each in pickable.hovered_by if each != player)
            world.emit(PointerExited(entity, player))
    if under and player not in (pickable := active.setdefault(under, world.get(under, Pickable))).hovered_by:
        pickable.hovered_by, pickable.hovered_since = (*pickable.hovered_by, player), world.tick.elapsed
        world.emit(PointerEntered(under, player))


def _drag(world: World, entity: int, player: int, x: float, y: float) -> list[int]:
    """Move a pressed entity, if it is being dragged. Then return it and all that is attached to it."""
    draggable, pickable = world.find(entity, Draggable), world.get(entity, Pickable)
    if draggable is None:
        return []
    x, y = x - pickable.grab_x, y - pickable.grab_y
    if not draggable.dragged:
        if not draggable.enabled or distance(draggable.from_x, draggable.from_y, x, y) < _DRAG_DISTANCE:
            return []
        draggable.dragged, draggable.lifted = True, tuple(_raise(world, entity, draggable.lift))
        if attached := world.find(entity, Attached):
            draggable.taken_from, attached.parent = attached.parent, 0
        world.emit(DragStarted(entity, player))
    _hold(world, entity, x, y)
    return [entity, *descendants_of(world, entity)]


def _hold(world: World, entity: int, x: float, y: float) -> None:
    world.get(entity, Position).teleport(x, y)
    if velocity := world.find(entity, Velocity):
        velocity.x = velocity.y = 0.0


def _put_down(world: World, entity: int, *, back: bool) -> None:
    draggable = world.get(entity, Draggable)
    _lower(world, draggable.lifted)
    draggable.dragged, draggable.lifted = False, ()
    if back:
        world.get(entity, Position).teleport(draggable.from_x, draggable.from_y)
    parent, draggable.taken_from = draggable.taken_from, 0
    if parent and (attached := world.find(entity, Attached)) and not attached.parent:
        attached.parent = parent
        if world.exists(parent):
            (follow_parent if back else keep_place)(world, entity)


def _raise(world: World, entity: int, z: float) -> Iterator[Lifted]:
    """Its children go with it. Those whose z is relative do so by themselves."""
    for each in (entity, *descendants_of(world, entity)):
        if each == entity or not world.get(each, Attached).relative_z:
            for picture in pictures_of(world, each):
                before, picture.z = picture.z, picture.z + z
                yield each, type(picture).__name__, before, picture.z


def _lower(world: World, lifted: Iterable[Lifted]) -> None:
    """The game may have replaced a picture meanwhile, or set its z. One that is down again is left where it is."""
    for entity, kind, before, raised in lifted:
        for picture in pictures_of(world, entity):
            if type(picture).__name__ == kind and abs(picture.z - raised) < abs(picture.z - before):
                picture.z = before + (picture.z - raised)


def cancel_press(world: World, entity: int) -> None:
    world.get(entity, Pickable).pressed_by = 0
    if (draggable := world.find(entity, Draggable)) and draggable.dragged:
        _put_down(world, entity, back=True)


def cancel_presses(world: World) -> None:
    """When time has jumped, or a level is taken up again, the hand that held something has long let go."""
    for entity, (pickable,) in world.query(Pickable):
        if pickable.pressed_by:
            cancel_press(world, entity)
