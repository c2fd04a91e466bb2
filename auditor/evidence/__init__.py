"""Steps to facts. This layer never sees the report."""
