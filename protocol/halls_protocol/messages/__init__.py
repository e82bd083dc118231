"""Every message of the protocol. A message's tag on the wire is its class name.

A client says `Hello`, may log in, and then sends requests and batches of inputs. Each request has an id, and
gets one reply or one `Error` with that id. An `Error` with no id ends the connection. Fields that a reader
does not know are ignored, so a later release may add fields with defaults, and new messages, but no more.
"""

from halls_protocol.messages.account import *
from halls_protocol.messages.base import *
from halls_protocol.messages.challenges import *
from halls_protocol.messages.connecting import *
from halls_protocol.messages.guilds import *
from halls_protocol.messages.people import *
from halls_protocol.messages.playing import *
from halls_protocol.messages.races import *
from halls_protocol.messages.ranked import *
from halls_protocol.messages.seasons import *
from halls_protocol.messages.trading import *
from halls_protocol.messages.watching import *
