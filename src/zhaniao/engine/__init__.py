"""The referee: it asks, waits and records, and leaves every judgement to a rule family."""
