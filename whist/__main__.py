from whist.cli import main

raise SystemExit(main())
