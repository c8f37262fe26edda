"""Rigid bodies: the plugin, its components and events, and the functions that push a body or ask about it."""

from stepladder.components.contact_events import Impact
from stepladder.features.rigid.components import (
    ContactEnded,
    ContactStarted,
    JointBroken,
    RigidBody,
    RigidSettings,
)
from stepladder.features.rigid.forces import (
    Touch,
    apply_force,
    apply_impulse,
    apply_torque,
    ends_of,
    mass_of,
    touches_of,
)
from stepladder.features.rigid.joints import DistanceJoint, Joint, MouseJoint, PinJoint, WeldJoint, WheelJoint
from stepladder.features.rigid.plugin import RigidBodies
from stepladder.features.rigid.system import RigidBodySystem

__all__ = [
    "ContactEnded",
    "ContactStarted",
    "DistanceJoint",
    "Impact",
    "Joint",
    "JointBroken",
    "MouseJoint",
    "PinJoint",
    "RigidBodies",
    "RigidBody",
    "RigidBodySystem",
    "RigidSettings",
    "Touch",
    "WeldJoint",
    "WheelJoint",
    "apply_force",
    "apply_impulse",
    "apply_torque",
    "ends_of",
    "mass_of",
    "touches_of",
]
