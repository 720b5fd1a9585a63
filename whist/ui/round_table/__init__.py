"""The table of German, knock-out and nomination whist, laid for two to seven who each play alone."""
