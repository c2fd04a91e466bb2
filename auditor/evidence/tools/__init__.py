"""Test runners, linters and compilers, known by their commands and by their output."""
