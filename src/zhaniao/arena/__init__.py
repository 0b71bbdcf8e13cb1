"""Bots at play in bulk: simulations, duels, training, and the executors that they run on."""
