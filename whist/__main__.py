"""The entry point of `python -m whist`."""

from whist.cli import main

raise SystemExit(main())
