"""Tokens that mean the same in every language: paths, commands, hashes, links and numbers."""

import re

from auditor.claims.concepts import SETS
from auditor.claims.words import Token, token
from auditor.packs import names_in

_LINE_SUFFIX = re.compile(r"(?::L?\d[\d\-–,: ]*|#L\d[\w-]*|::[\w:.\[\]-]+)$")
_PATH = re.compile(r"(?:[A-Za-z]:)?[\w@.~*/\\\[\]{},+$()-]+")
# `docs/My Notes.md`, but not a program and its argument: `bin/lint a.py`, `tools/run.sh a.py`.
_SPACED_PATH = re.compile(r"(?!\./|\S*\b(?:bin|scripts?|tools?)/[^/ ]* )\S*/[\w-]+(?: [\w(][\w()/-]*)+(?:\.\w+){1,2}")
_HASH = re.compile(r"(?=[a-f]*\d)[0-9a-f]{7,40}")
_VERSION = re.compile(r"v\d+(?:\.\d+)+[\w.-]*|\d+\.\d+\.\d+[\w.-]*")
_NUMBER = re.compile(r"\d{1,15}(?:[., \u00a0\u202f]\d{1,15}){0,5}")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:[., \u00a0\u202f]\d{3})+")
_FORGE_LINK = re.compile(r"/(pull|merge_requests|issues)/(\d{1,9})")
_PROGRAM = re.compile(r"(?:[A-Z_]+=\S* +)*(?:\.{0,2}/)?[a-z][\w./-]* +(?![=:+*<>({|?!]|-> |- )")
_TEST_FILE = re.compile(r"(?:^|/)test_[^/]+$|[._](?:test|spec)\.\w+$|Tests?\.\w+$|\.bats$")


def as_path(text: str, *, in_code: bool) -> str | None:
    """The file or folder that the text names, without a line number."""
    if text.isidentifier():
        return text if text in names_in("files", "bare") else None
    path = _LINE_SUFFIX.sub("", text).replace("\\", "/")
    solid = path.replace(" ", "") if in_code and " " in path and _SPACED_PATH.fullmatch(path) else path
    if not _PATH.fullmatch(solid) or path.endswith(")") or path.lower() in names_in("files", "products"):
        return None
    name = path.rpartition("/")[2]
    stem, dot, extension = name.rpartition(".")
    if (dot and extension in names_in("files", "extensions") and (stem or "/" in path)) or name in names_in(
        "files", "bare"
    ):
        return path
    if name.startswith(".") and (name.split(".")[1] in names_in("files", "dotted") or name.endswith(("rc", "ignore"))):
        return path
    if "/" in path and path.strip("/.") and (path.endswith("/") or path.startswith(("./", "~/"))):
        return path
    return None if not in_code or not dot or "/" not in path or not extension.isalpha() else path


def as_number(text: str, decimal_mark: str) -> Token | None:
    if not _NUMBER.fullmatch(text):
        return None
    digits = "".join(filter(str.isdigit, text))
    grouped = bool(_GROUPED.fullmatch(text))
    whole = int(digits) if grouped or digits == text else None
    last_mark = max(text.rfind("."), text.rfind(","))
    if last_mark < 0 or (grouped and (text[last_mark] != decimal_mark or text.count(decimal_mark) > 1)):
        return Token(text, SETS["number"], digits, int(digits), 0, whole)
    if text.count(text[last_mark]) > 1:
        return None
    decimals = len(text) - last_mark - 1
    return Token(text, SETS["number"], digits, int(digits) / 10**decimals, decimals, whole)


def as_literal(text: str, written: str, *, in_code: bool) -> Token | None:
    """A path, hash, version, reference or link."""
    if text.startswith(("http://", "https://")):
        if not (link := _FORGE_LINK.search(text)):
            return token(written, "url", text)
        return token(written, f"reference url {'issue' if link[1] == 'issues' else 'pull_request'}", link[2])
    if text[0] in "#!" and text[1:].isdecimal() and len(text) < 10:
        return token(written, "reference", text[1:])
    if _HASH.fullmatch(text) and (not text.isdigit() or (in_code and len(text) < 10)):
        return token(written, "hash", text)
    if _VERSION.fullmatch(text) and not _GROUPED.fullmatch(text):
        return token(written, "name version", text)
    path = as_path(text, in_code=in_code)
    if path and path.startswith(("_test.", "_spec.", ".test.", ".spec.")):  # an ending, which stands for all such files
        path = f"*{path}"
    return token(written, "path test_file" if _TEST_FILE.search(path) else "path", path) if path else None


def looks_like_command(code: str) -> bool:
    program = code.partition(" ")[0]
    return bool(_PROGRAM.match(code)) and program not in names_in("files", "keywords") and not _HASH.fullmatch(program)
