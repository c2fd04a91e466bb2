"""The built-in rules, one module a kind of claim, with their vocabulary and tool definitions."""
