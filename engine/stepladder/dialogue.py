"""Dialogue in Yarn Spinner 3's language: scripts, conversations, and their state and events in a world."""

from stepladder.features.dialogue.components import (
    ContinueDialogue,
    Dialogue,
    DialogueCommand,
    DialogueEnded,
    DialogueMemory,
    DialogueStarted,
    SelectOption,
    Talker,
)
from stepladder.features.dialogue.system import DialogueSystem
from stepladder.features.dialogue.yarn.conversation import Conversation
from stepladder.features.dialogue.yarn.markup import Span
from stepladder.features.dialogue.yarn.program import SourceLine
from stepladder.features.dialogue.yarn.script import Script
from stepladder.features.dialogue.yarn.steps import Choices, Command, Line, Option

__all__ = [
    "Choices",
    "Command",
    "ContinueDialogue",
    "Conversation",
    "Dialogue",
    "DialogueCommand",
    "DialogueEnded",
    "DialogueMemory",
    "DialogueStarted",
    "DialogueSystem",
    "Line",
    "Option",
    "Script",
    "SelectOption",
    "SourceLine",
    "Span",
    "Talker",
]
