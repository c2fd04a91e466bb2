"""Readers: one a format. Only they know a vendor's fields and tool names."""
