"""Play over a network: the messages, the seats, the server and the page."""
