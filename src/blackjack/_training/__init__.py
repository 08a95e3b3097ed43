"""Drills: questions and their answers, apart from any screen."""
