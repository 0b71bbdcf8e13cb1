"""The phone edition's host: the application in a browser's worker, with no server, SQL or threads."""
