"""The compiled part of the expert: from a position and its moves to a forecast for each."""
