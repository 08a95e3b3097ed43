"""The static site: the app in one of a browser's workers, and its slow sums in a second."""
