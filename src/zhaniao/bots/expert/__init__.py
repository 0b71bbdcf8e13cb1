"""The bot that plays for points, by a value network that it learned in practice against `greedy`."""

from zhaniao.bots.expert.bot import Expert

__all__ = ["Expert"]
