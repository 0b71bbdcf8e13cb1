"""Every message between the server and a client, as JSON text on the WebSocket `/ws` or in an HTTP body."""
