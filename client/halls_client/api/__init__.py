"""The public Python interface: write a bot, simulate a seed, read a replay. docs/bots.md is its manual.

Programs that use only these names keep working in every later release. Nothing else in any package is
promised, this package's modules included. It needs no screen, and its calls block.
"""

from halls_client.api.arena import ArenaView
from halls_client.api.delve import DelveView
from halls_client.api.dungeons import DungeonsView
from halls_client.api.lexicon import LexiconView
from halls_client.api.records import Body, Fighter, Move, Option, Result
from halls_client.api.replays import Replay, read_replay
from halls_client.api.runs import Run, simulate
from halls_client.api.server import Server, connect
from halls_shared.contract import Refused

__all__ = [
    "ArenaView",
    "Body",
    "DelveView",
    "DungeonsView",
    "Fighter",
    "LexiconView",
    "Move",
    "Option",
    "Refused",
    "Replay",
    "Result",
    "Run",
    "Server",
    "connect",
    "read_replay",
    "simulate",
]
