"""Findings on the run itself."""
