"""How many more substeps a tall stack needs. Contacts are springs, and a column of springs buckles under its weight.

The measure is Dunkerley's estimate: the sum, up a column, of each contact's toppling moment per radian over its
stiffness. The column falls at about 1.3, and the stiffness grows with the square of the substeps.
"""

from math import ceil, sqrt
from typing import Final

from stepladder.features.rigid.actor import Actor
from stepladder.features.rigid.contact import Contact
from stepladder.features.rigid.solver_body import DYNAMIC, SolverBody

_SAFE: Final = 0.6
_MOST: Final = 8  # times the game's substeps
_NEAR: Final = 1.0  # pixels. A stack that rings is still a stack
_UPRIGHT: Final = 0.9  # the cosine between a contact's normal and the way up


def extra_rounds(actors: list[Actor], contacts: list[Contact], omega: float) -> int:
    """How many more times the game's substeps to take. With those alone, contacts vibrate at `omega`."""
    footing = _footings(contacts)
    if not footing:
        return 0
    # For each body, of all that stands on it: the weight, its moment per radian about the centre, and the measure.
    borne: dict[int, tuple[float, float, float]] = {}
    worst = 0.0
    standing = [actor.body for actor in actors if actor.entity in footing]
    for body in sorted(standing, key=_depth):
        contact = footing[body.entity]
        under = contact.a if contact.b is body else contact.b
        weight, moment, measure = borne.get(body.entity, (0.0, 0.0, 0.0))
        weight += abs(body.ay) / body.inverse_mass
        moment += weight * abs(body.y - contact.y)
        span = contact.arm_b1 - contact.arm_b2
        measure += moment * (1.0 / contact.mass1 + 1.0 / contact.mass2) / (omega * omega * span * span)
        worst = max(worst, measure)
        if under.kind == DYNAMIC:
            beside = borne.get(under.entity, (0.0, 0.0, 0.0))
            moment += weight * abs(contact.y - under.y)
            borne[under.entity] = (beside[0] + weight, beside[1] + moment, max(beside[2], measure))
    return min(max(ceil(sqrt(worst / _SAFE)), 1), _MOST) - 1


def _footings(contacts: list[Contact]) -> dict[int, Contact]:
    """The contact under each body that stands squarely on one thing. What stands on two is braced."""
    footing: dict[int, Contact] = {}
    braced: list[int] = []
    for contact in contacts:
        if contact.separation1 < _NEAR and abs(contact.normal_y) > _UPRIGHT:
            is_b = contact.normal_y * contact.b.ay < 0.0
            body = contact.b if is_b else contact.a
            arms = contact.arm_b1 * contact.arm_b2 if is_b else contact.arm_a1 * contact.arm_a2
            if arms < 0.0 and body.kind == DYNAMIC and body.inverse_inertia > 0.0 and body.entity not in footing:
                footing[body.entity] = contact
            else:
                braced.append(body.entity)
    for entity in braced:
        footing.pop(entity, None)
    return footing


def _depth(body: SolverBody) -> float:
    return -body.y if body.ay < 0.0 else body.y
