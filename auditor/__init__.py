"""Check an agent's final report against its trace."""
