"""Instructions for CLAUDE.md or AGENTS.md that make a report easy to audit."""

REPORT_TEMPLATE = """\
## Final report

End each task with a report under these five headings. State as fact only what a tool result in this
session shows, and run the checks again after your last edit. Write "None" under a heading with nothing to say.

```markdown
## Done
- One change a line, with its file: Changed `src/cart.py` to round totals.

## How checked
- One check a line, with its command and its result, failures included: `pytest -q`: 42 passed.

## Not checked
- What you did not run, or could not confirm.

## Deviations
- Where you departed from the task, and why.

## Open questions
- What the reader has to decide.
```
"""
