"""The engine's components that do nothing unless the game lists their plugin, which is not imported until then."""

from stepladder.core.errors import StepladderError
from stepladder.core.registry import ComponentRegistry, is_stock

_RIGID = ("RigidBody", "DistanceJoint", "MouseJoint", "PinJoint", "WeldJoint", "WheelJoint")
_PLUGINS = dict.fromkeys(_RIGID, ("stepladder.rigid", "RigidBodies"))


def missing_plugin(name: str) -> str:
    """The error for the component of this name in a game without its plugin. Empty if it needs none."""
    if name not in _PLUGINS:
        return ""
    module, plugin = _PLUGINS[name]
    return f"{name} needs its plugin; import {plugin} from {module}, and write Game(plugins=[{plugin}()])"


def check_plugin(registry: ComponentRegistry, kind: type) -> None:
    """Only its plugin gives such a component roles."""
    if kind.__name__ in _PLUGINS and is_stock(kind) and not registry.roles.get(kind):
        raise StepladderError(missing_plugin(kind.__name__))
