"""What a count is worth: effects of removal and index plays."""
