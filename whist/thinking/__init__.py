"""The expert's process, and the list of background jobs. Nothing here holds up a frame."""
