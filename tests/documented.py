"""The examples in the docs, for tests to run."""

import re
from pathlib import Path


def example(page, language):
    text = (Path(__file__).parent.parent / "docs" / page).read_text(encoding="utf-8")
    return re.search(rf"```{language}\n(.*?)```", text, re.DOTALL)[1]
