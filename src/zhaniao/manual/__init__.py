"""The rule manual: its entries, and their examples as the referee judges them."""
