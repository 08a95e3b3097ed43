"""What pages are made with: the frame, the canvas, the felt and the keys."""
