"""Draws everything in sprites/. `python -m tools.art` rebuilds the folder.

The view box of a card or a back is 250x350, of a pip 100x100, and of a cameo or a mood 200x250. A card's index lies
within 58x125, or 78x165 in the large deck. A suit's ink is the word `currentColor`, which the game replaces before it
rasterises. `letters.json` has the outlines that replace the courts' letters in another language. Each room's furniture
is also kept as bitmaps, which load several times as fast as the drawing. The road on the Season's map follows the stops
in `whist/ui/season/map.py`.

To add a cameo, write a function in `cameos.py` that puts a `Sitter` together from `figures/`, and list it in
`_SITTERS`. Those that a person may choose are in `people.py`.

To add a place, name it in `whist/model/looks.py`. Draw its room in a module of `rooms/`, its table in `tables.py` and
its back in `backs.py`. Give it lights in `whist/ui/paint/room.py` and a dye in `whist/ui/paint/cloth.py`. The tests
hold pale gold text to a contrast of 4.5:1 on every pixel of a cloth. A `TableFlow` plays there if it sets `place`, and
other scenes use `canvas.place`.
"""
