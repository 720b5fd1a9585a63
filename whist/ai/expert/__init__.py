"""The expert: the only part of the game that uses numpy. It is imported on first use, and never by the window."""

# Its matrices are too small to share out, and idle threads would spin and take memory. A process that is ours alone
# sets these before it loads numpy.
ONE_THREAD = {f"{library}_THREADS": "1" for library in ("OPENBLAS_NUM", "OMP_NUM", "MKL_NUM", "VECLIB_MAXIMUM")}
