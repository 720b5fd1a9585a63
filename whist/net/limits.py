"""The limits on what one phone, or one stranger, may ask of the server. docs/phones.md states them."""

MAX_MESSAGE_BYTES = 1024
MESSAGES_AT_ONCE = 60  # from one connection; the rest wait, unread
MESSAGES_A_SECOND = 30
MESSAGES_AN_UPDATE = 16  # obeyed in one update, so that a flood costs no frame
GUESSES_AT_ONCE = 5  # wrong keys and tokens, from one address
GUESSES_A_SECOND = 1
MAX_GUESSERS = 256  # addresses remembered; any more share one allowance
MAX_CONNECTIONS = 64  # one more drops the oldest that holds no seat
MAX_TABS = 3  # connections to one seat
MAX_UNSENT = 64  # messages that may wait for a stalled phone before it is dropped
HANDSHAKE_SECONDS = 10  # in which a request must be made and answered
PING_SECONDS = 3  # between pings
PONG_SECONDS = 4  # for the answer
BEAT_SECONDS = 2  # of silence, after which a page is told that the table is still there
