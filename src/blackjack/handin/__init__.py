"""The assignment's two deliverables: one source file and a Word report."""
