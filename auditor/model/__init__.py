"""The types that every layer shares: a trace going in, an audit coming out."""
