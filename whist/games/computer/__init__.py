"""What the computer players of the other whist games share. Only `batch` and `layouts` import numpy."""
