"""What lies under `Voice`: a process of its own, the announcer, which drives an engine."""
