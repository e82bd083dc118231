"""Limits that both ends of a connection know. Each stands well above what real players reach."""

MAX_CLIENT_FRAME_BYTES = 64 * 1024
MAX_SERVER_FRAME_BYTES = 16 * 1024 * 1024
MAX_BATCH_INPUTS = 512
MAX_STANDINGS_PAGE = 100
MAX_LISTED = 20
"""Rows in one page of challenges, races, runs, letters or rivals."""

MAX_OWN_CHALLENGES = 5
"""That one player has made, and that have not closed."""
SHORTEST_CHALLENGE_MS = 5 * 60_000
LONGEST_CHALLENGE_MS = 30 * 86_400_000
MAX_ATTEMPTS = 1000
MAX_RACERS = 64
SHORTEST_RACE_MS = 60_000
LONGEST_RACE_MS = 30 * 60_000
RATED_REPEATS = 3
"""Matches that one player can start against another in 24 hours before they stop being rated."""

MAX_FRIENDS = 200
"""With those who have been asked. As many can be muted."""
CHAT_HISTORY = 50
CHAT_BURST = 5
CHAT_INTERVAL_S = 2
"""After a burst of lines, the wait for each one more."""

BATCH_INTERVAL_MS = 200
BACKLOG_MS = 60_000
"""How long play goes on through an outage, and so how much unused time a run can bank."""
MAX_BACKLOG_INPUTS = 4096
PAUSE_BUDGET_MS = 120_000
"""What pauses and lag may add up to in a timed run."""

PING_INTERVAL_S = 1.0
"""Of a client that has heard nothing in that time."""
LONGEST_PING_GAP_S = 10.0
SILENCE_LIMIT_S = 5.0
"""A client that hears nothing for this long reconnects."""
