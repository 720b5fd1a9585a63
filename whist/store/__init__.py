"""All that the game keeps on disk. Only this package imports pickle and platformdirs."""
