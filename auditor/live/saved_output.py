"""Large outputs, which the CLI saves to a file in the session's folder and shows only the start of."""

import io
import os

from auditor.model.trace import GapKind, Step
from auditor.traces.claude_side_files import SideFiles
from auditor.traces.decoding import Source


def load_saved_output(step: Step, session_id: str) -> bool:
    """Put the saved output in place of its preview, as the transcript's reader would. Returns whether it did."""
    if step.gap is not GapKind.OUTPUT_CUT or not step.output_file:
        return False
    # A command can print any path, so only <session>/tool-results/<name> is opened.
    session_folder = os.path.dirname(os.path.dirname(step.output_file))
    if not session_id or os.path.basename(session_folder) != session_id:
        return False
    preview = step.output
    SideFiles(Source("", io.BytesIO(), f"{session_folder}.jsonl")).load_output(step, session_id)
    return step.output is not preview
