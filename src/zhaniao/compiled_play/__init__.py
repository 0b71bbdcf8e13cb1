"""Whole hands played in compiled code, from a family's bot model. The batch and the expert's training both use it.

It offers what the referee does, in the same order, but for what the bot model names as `left_out`. It finds who wins
and for what value, and leaves the payment of a win to its caller.
"""
