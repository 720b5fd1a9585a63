"""Why one is at the table: a match, a replay, a lesson or the kiosk. Only these lead from one scene to the next."""
