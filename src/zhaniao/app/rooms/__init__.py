"""A room's state and its decisions. Nothing here has a clock, a socket or a store."""
