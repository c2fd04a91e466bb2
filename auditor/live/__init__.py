"""Audits of runs in progress."""
