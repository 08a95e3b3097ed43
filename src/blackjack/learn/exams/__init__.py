"""The chart exam and the table exam, and their verdicts."""
