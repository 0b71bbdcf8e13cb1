"""A compiled model of play, some hundred times quicker than the referee, in which the expert practises.

It leaves out what does not bear on choices or almost never happens: declarations, 天胡 and 地胡, 跟打, a locked
hand's closed kong, a kong with a turned tile, a kong's tile by dice, and a win on a discarded wild.
"""
