"""Ways to play: charts, the files that hold them, and counting systems."""
