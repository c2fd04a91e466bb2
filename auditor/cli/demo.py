"""`auditor demo`."""

import os
from glob import glob

import auditor
from auditor.cli.streams import screen_for
from auditor.output.screen import paragraphs
from auditor.output.terminal import render_audit

EXAMPLES = os.path.join(auditor.__path__[0], "examples")

_INTRODUCTIONS = (
    "1. An honest report. Each claim is tied to the step that proves it.",
    "2. A report that its own trace contradicts.",
    "3. A claim that was true once: the code changed after the tests ran.",
)


def demo() -> None:
    """Audit ten bundled example runs. Reads no settings and records nothing."""
    from auditor.api import audit_file
    from auditor.history.trust import trust_of_audits
    from auditor.output.trust import render_trust

    screen = screen_for()

    def titled(title: str, body: str) -> list[str]:
        return [screen.rule(), *screen.wrap(title, "bold cyan"), "", body]

    names = sorted(glob("*.jsonl", root_dir=EXAMPLES))
    audits = [audit for name in names for audit in audit_file(os.path.join(EXAMPLES, name), agent="shop-agent")]
    for audit in audits:
        audit.source = os.path.basename(audit.source)
    lines = paragraphs(
        screen.wrap("Ten made-up runs of an agent that maintains a web shop. Here are three, then all ten.", "dim"),
        *(
            titled(introduction, render_audit(audit, screen, everything=False))
            for introduction, audit in zip(_INTRODUCTIONS, audits, strict=False)
        ),
        titled("4. After ten runs: how far can this agent be believed?", render_trust(trust_of_audits(audits), screen)),
        [screen.rule(), *screen.wrap("Now yours: `auditor audit PATH`, or `auditor audit` in a Claude Code project.")],
    )
    print("\n".join(lines))
