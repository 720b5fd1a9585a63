"""`whist serve`: many tables, each reached by a link.

app.py has the routes and who may use them, and options.py the flags and limits. tables.py finds a table by its key, and
table.py is the task that runs one: obey, move on, store, and only then show. room.py is what a link adds to the room at
home, with menu.py, choices.py, turn_clock.py, chat.py and secret.py. storage.py writes on a thread, and workers.py
keeps the experts busy. Nothing else leaves the one event loop.
"""
