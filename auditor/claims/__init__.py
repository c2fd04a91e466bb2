"""Report text to typed claims. This layer never sees the trace."""
