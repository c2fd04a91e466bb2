"""A real repository, and a run that really works in it while its trace is written."""

import json
import os
import subprocess
import time
from datetime import UTC, datetime

from auditor import audit_file
from tests import scenario

TICK = 0.02  # file times are coarser than the clock


class Project:
    def __init__(self, folder):
        self.folder, self.top = folder, folder / "shop"
        self.trace = folder / "run.jsonl"
        self.top.mkdir()
        self.steps, self.times = [], []
        self.sh("git init -q -b main; mkdir src docs; echo a > src/a.py; echo b > src/b.py; echo g > docs/guide.md")
        self.sh("git add -A && git commit -qm Start", shift=-3600)
        self.base = self.sh("git rev-parse HEAD")

    def sh(self, command, shift=0):
        """Someone else's doing. Git records whole seconds, so its clock is shifted for what is before or after."""
        environment = {"PATH": os.environ["PATH"], "HOME": str(self.folder)}
        for role in ("AUTHOR", "COMMITTER"):
            environment |= {f"GIT_{role}_NAME": "Tester", f"GIT_{role}_EMAIL": "tester@example.com"}
            environment |= {f"GIT_{role}_DATE": f"{int(time.time()) + shift} +0000"}
        time.sleep(TICK)
        done = subprocess.run(command, shell=True, cwd=self.top, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        time.sleep(TICK)
        return done.stdout.strip()

    def later(self, command):
        return self.sh(command, shift=60)

    def run(self, command, does=None):
        """A step of the agent's. `does` is what the command, a script, really does."""
        started = time.time()
        output = self.sh(does or command)
        self._add({"run": command, "out": output}, started)
        return output

    def edit(self, path, new="changed"):
        started, old = time.time(), (self.top / path).read_text()
        self.sh(f"echo {new} > {path}")
        self._add({"edit": str(self.top / path), "old": old, "new": f"{new}\n"}, started)

    def _add(self, step, started):
        self.steps.append(step)
        self.times += [started, time.time()]

    def report(self, text, timestamps=True):
        rows = scenario.records(self.steps, text)
        rows[0]["cwd"] = str(self.top)
        rows[-1]["duration_ms"] = int((time.time() - self.times[0]) * 1000) + 10
        for row, at in zip(rows[1:], [self.times[0], *self.times] if timestamps else [], strict=False):
            row["timestamp"] = datetime.fromtimestamp(at, UTC).isoformat()
        self.trace.write_text("".join(json.dumps(row) + "\n" for row in rows))

    def audit(self, **options):
        (audit,) = audit_file(self.trace, **{"repo": self.top} | options)
        return audit

    def verdicts(self, **options):
        return {claim.verdict.value for claim in self.audit(**options).claims}
