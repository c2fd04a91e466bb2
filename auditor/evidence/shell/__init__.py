"""What a shell command ran, wrote and read, and how each part ended."""

from auditor.evidence.shell.outcomes import analyse, sections

__all__ = ["analyse", "sections"]
