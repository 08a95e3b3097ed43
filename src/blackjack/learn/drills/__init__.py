"""Problems, and the drills that ask them."""
