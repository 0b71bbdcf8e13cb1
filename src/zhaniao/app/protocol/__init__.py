"""Every message between the server and a client, as JSON text on the WebSocket `/ws` or in an HTTP body."""

from typing import Final

from zhaniao.app.protocol.circle import CircleChange
from zhaniao.app.protocol.client import ClientMessage, Phrase
from zhaniao.app.protocol.room import Level, Motion, Pace, Stage
from zhaniao.app.protocol.server import ServerMessage
from zhaniao.engine.actions import Action
from zhaniao.engine.events import Event, Sighting

ALIASES: Final = {
    "ClientMessage": ClientMessage,
    "ServerMessage": ServerMessage,
    "Action": Action,
    "Event": Event,
    "Sighting": Sighting,
    "Motion": Motion,
    "CircleChange": CircleChange,
    "Phrase": Phrase,
    "Level": Level,
    "Pace": Pace,
    "Stage": Stage,
}
"""Unions, which have no name of their own in a schema."""
