"""What both screens play through: the session, its answers, and the scene that they draw."""
