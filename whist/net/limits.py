"""The limits on what one client, or one stranger, may ask. docs/protocol.md states them.

Those that only `whist serve` has are in serve/options.py.
"""

MAX_MESSAGE_BYTES = 1024
MAX_HEADER_BYTES = 65_536  # another program on this computer may have left large cookies
# From one connection. The rest wait, unread.
MESSAGES_AT_ONCE = 60
MESSAGES_A_SECOND = 15
UNSEATED_MESSAGES_AT_ONCE = 20
UNSEATED_MESSAGES_A_SECOND = 2
# From one connection, whatever they hold. Past these it is dropped.
BYTES_AT_ONCE = 131_072
BYTES_A_SECOND = 16_384
MAX_UNREAD_BYTES = 4096  # of a socket's messages that wait. Each is an object, which the garbage collector must visit
MAX_TABS = 3  # connections to one seat
MAX_UNSENT = 64  # messages that may wait for a stalled client before it is dropped
HANDSHAKE_SECONDS = 30  # in which a request must be answered, or a socket must say hello
PING_SECONDS = 6  # of silence before a ping, which must be answered in half as long
BEAT_SECONDS = 2  # of silence, after which a client is told that the table is still there

# On a home network.
MESSAGES_AN_UPDATE = 16  # obeyed in one update, so that a flood costs no frame
GUESSES_AT_ONCE = 5  # wrong keys and tokens, from one address
GUESSES_A_SECOND = 1
MAX_CONNECTIONS = 64  # one more drops the oldest that holds no seat
