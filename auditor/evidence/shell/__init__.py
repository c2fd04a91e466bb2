"""What a shell command ran, wrote and read, and how each part ended."""

from auditor.evidence.shell.outcomes import analyse, folder_after, sections

__all__ = ["analyse", "folder_after", "sections"]
