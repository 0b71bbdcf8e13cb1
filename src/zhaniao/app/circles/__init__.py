"""Circles (亲友圈): the same people, evening after evening."""
