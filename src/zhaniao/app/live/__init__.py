"""Rooms that are in memory: their sockets, their timers, and the order of saving and telling."""
