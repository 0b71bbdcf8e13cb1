"""The server's routes: the application's operations, its socket, the client's files, and the server's own."""
