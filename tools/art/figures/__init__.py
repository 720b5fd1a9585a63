"""Cut-paper figures for the courts and cameos.

All parts share one frame: the sitter faces right, the top of the skull is at y = 0, the chin at y = 100,
the nose near x = 48 and the shoulders near y = 140. Dress runs on to y = 215, for a frame to cut off.
"""
