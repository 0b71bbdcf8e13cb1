"""Matches: what is kept of each, apart from the table at which it was played."""
