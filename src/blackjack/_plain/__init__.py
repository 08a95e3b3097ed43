"""Play and drills in lines of text."""
