"""Limits that both ends of a connection know. Each stands well above what real players reach."""

MAX_CLIENT_FRAME_BYTES = 64 * 1024
MAX_SERVER_FRAME_BYTES = 16 * 1024 * 1024
MAX_BATCH_INPUTS = 512
MAX_STANDINGS_PAGE = 100

BATCH_INTERVAL_MS = 200
BACKLOG_MS = 60_000
"""How long play goes on through an outage, and so how much unused time a run can bank."""
MAX_BACKLOG_INPUTS = 4096
PAUSE_BUDGET_MS = 120_000
"""What pauses and lag may add up to in a timed run."""

PING_INTERVAL_S = 1.0
SILENCE_LIMIT_S = 5.0
"""A client that hears nothing for this long reconnects."""
