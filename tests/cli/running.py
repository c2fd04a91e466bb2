"""Runs the real command in a scratch project."""

import json
import os
import subprocess
import sys
from pathlib import Path

from auditor.cli import demo

EXAMPLES = Path(demo.EXAMPLES)
HONEST = EXAMPLES / "01-empty-cart.jsonl"
UNTRUE = EXAMPLES / "02-rounding.jsonl"
STALE = EXAMPLES / "03-coupon-expiry.jsonl"
COMMAND = [sys.executable, "-c", "from auditor.cli import main; main()"]


def environment(folder, **extra):
    return {
        "PATH": os.environ["PATH"],
        "HOME": str(folder),
        "CLAUDE_PROJECT_DIR": str(folder),
        "PYTHONUTF8": "1",
    } | extra


def auditor(folder, *arguments, stdin="", **env):
    command = [*COMMAND, *map(str, arguments)]
    done = subprocess.run(
        command, cwd=folder, env=environment(folder, **env), input=stdin, capture_output=True, text=True, timeout=120
    )
    assert "Traceback" not in done.stderr
    return done


def audit_json(folder, *arguments, **keywords):
    return json.loads(auditor(folder, "audit", *arguments, "--format", "json", "--no-record", **keywords).stdout)
