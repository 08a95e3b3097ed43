"""What plain and full-screen play share: the session, its answers and the coach's words."""
