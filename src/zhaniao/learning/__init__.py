"""Courses and drills. The referee works out every answer that depends on a rule."""
