"""Answers and reports, drawn for people."""
