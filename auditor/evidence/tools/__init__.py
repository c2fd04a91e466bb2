"""Knows checks by their commands and by their output. The tools themselves are data, under rules/tools/."""

from auditor.evidence.tools.commands import recognise
from auditor.evidence.tools.results import failed_tests, summaries
from auditor.evidence.tools.types import Invocation, Summary

__all__ = ["Invocation", "Summary", "failed_tests", "recognise", "summaries"]
