"""What can be said of one hand of tiles, whatever the rules: melds, groupings and distance."""
