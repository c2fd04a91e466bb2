"""The CPU time that the findings add to an audit: python benchmarks/findings.py FOLDER [FORMAT]."""

import gc
import sys
import time
from collections import Counter
from contextlib import suppress

from auditor import engine
from auditor.model.options import Options
from auditor.model.trace import TraceError
from auditor.review import findings
from auditor.traces import find_traces, read_file


def main(folder, only=""):
    spent, fired, steps = 0.0, Counter(), 0

    def timed(*arguments):
        nonlocal spent
        start = time.process_time()
        found = findings(*arguments)
        spent += time.process_time() - start
        fired.update(finding.kind for finding in found)
        return found

    engine.findings = timed
    gc.disable()  # a collection would be charged to whoever happened to be running
    for path in find_traces(folder):
        with suppress(TraceError):
            for session in read_file(path):
                if only in ("", session.format):
                    engine.audit_session(session, Options())
                    steps += len(session.steps)
    print(f"{spent:.3f} s of CPU for {steps:,} steps")
    for kind, count in fired.most_common():
        print(f"{count:5} {kind}")


if __name__ == "__main__":
    main(*sys.argv[1:])
