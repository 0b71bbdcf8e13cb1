"""How the expert learns: practice in a compiled model of play, and gradient descent on what happened."""
