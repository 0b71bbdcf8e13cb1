"""What the product does, with no HTTP, SQL or threads. A host gives it the ports in `ports.py`."""
