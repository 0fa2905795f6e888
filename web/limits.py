"""What a browser may cost. Times are in seconds."""

MESSAGE_BYTES = 1024
BURST, MESSAGES_A_SECOND = 60, 20
"""For one person at one table, however many tabs they have. A position of a replay counts as several."""
REPLAY_COST = 4
CONNECTIONS, PER_LINK, WATCHERS = 5000, 8, 100
"""The last two are at one table."""
STRANGERS, GREETING = 500, 10
"""How many connections may have shown no key yet, and for how long."""
HEARTBEAT = 25
UNREAD_BYTES = 512 * 1024
"""A browser that is this far behind is dropped. It comes back to the present position."""
QUEUED_CHANGES = 16
KNOWN_SHAPES = 4000
