"""Islands: bodies that touch or are jointed fall asleep together, once all of them have lain still."""

from math import sqrt
from typing import Final

from stepladder.features.rigid.actor import Actor
from stepladder.features.rigid.contact import Contact
from stepladder.features.rigid.link import Link
from stepladder.features.rigid.solver_body import CHARACTER, DYNAMIC, SolverBody

_SLEEP_SPEED: Final = 1.0  # pixels a second, of a body's fastest point
_SLEEP_TIME: Final = 0.5  # seconds


def fall_asleep(actors: list[Actor], contacts: list[Contact], links: list[Link], seconds: float) -> None:
    """`actors` are the bodies that were awake for this step, in id order."""
    for contact in contacts:
        if contact.a.kind == CHARACTER:
            contact.b.restless = True
    any_ready = False
    for actor in actors:
        body, rigid = actor.body, actor.rigid
        speed = sqrt(body.vx * body.vx + body.vy * body.vy) + abs(body.spin) * actor.size
        moved = sqrt(body.dx * body.dx + body.dy * body.dy) + abs(body.turn) * actor.size
        is_moving = body.restless or speed > _SLEEP_SPEED or moved > _SLEEP_SPEED * seconds
        rigid.rest_time = 0.0 if is_moving else rigid.rest_time + seconds
        body.restless = rigid.rest_time < _SLEEP_TIME
        any_ready = any_ready or not body.restless
    if not any_ready:
        return
    for contact in contacts:
        _join(contact.a, contact.b)
    for link in links:
        _join(link.a, link.b)
    islands: dict[int, list[Actor]] = {}
    for actor in actors:
        root = _root(actor.body)
        if not root.restless:
            islands.setdefault(root.entity, []).append(actor)
    for members in islands.values():
        for actor in members:
            rigid = actor.rigid
            rigid.asleep, rigid.island, rigid.island_size = True, members[0].entity, len(members)
            rigid.note, rigid.rest_time = actor.note, 0.0
            rigid.angular_velocity = actor.velocity.x = actor.velocity.y = 0.0


def _join(a: SolverBody, b: SolverBody) -> None:
    if a.kind == DYNAMIC and b.kind == DYNAMIC:
        a, b = _root(a), _root(b)
        if a is not b:
            b.parent, a.restless = a, a.restless or b.restless


def _root(body: SolverBody) -> SolverBody:
    """Union-find, with path halving."""
    while body.parent is not None:
        if body.parent.parent is not None:
            body.parent = body.parent.parent
        body = body.parent
    return body
