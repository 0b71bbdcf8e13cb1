"""Changsha and Suanfan mahjong."""

__version__ = "0.1.0"
