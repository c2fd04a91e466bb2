"""What kind of file a path is, and whether a report's name for a file means it."""

from fnmatch import fnmatchcase
from functools import cache, lru_cache

from auditor.packs import load_pack, names_in

_SCRATCH = ("/tmp/", "/private/tmp/", "/var/folders/", "/private/var/", "/var/tmp/", "/dev/")


@cache
def _languages() -> dict[str, str]:
    languages = load_pack("names", "paths")["languages"]
    return {name: language for language, names in languages.items() for name in names.split()}


def is_named_in(group: str, word: str) -> bool:
    return word in names_in("paths", group)


def name_of(path: str) -> str:
    return path.rstrip("/").rpartition("/")[2]


def extension_of(path: str) -> str:
    return name_of(path).rpartition(".")[2].lower()


@lru_cache(maxsize=4096)
def language_of(path: str) -> str | None:
    return _languages().get(name_of(path)) or _languages().get(extension_of(path))


def extensions_named(word: str) -> list[str]:
    """Those of a kind of file such as "python", "go" or `*.sql`."""
    name, names = word.lstrip("*."), load_pack("names", "files")
    if listed := names["file_kinds"].get(name):
        return str(listed).split()
    return [name] if name in names_in("paths", "plain_extensions") or name != word else []


def is_under(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def relative(path: str, root: str) -> str:
    return path.removeprefix(root.rstrip("/") + "/") if root else path


@lru_cache(maxsize=4096)
def is_scratch(path: str, root: str) -> bool:
    """A temporary file, or the agent's own state, outside the project."""
    if root and is_under(path, root):
        return False
    own_state = any(f"/{folder}" in path for folder in names_in("paths", "agent_folders")) and "/worktrees/" not in path
    return own_state or path.startswith(_SCRATCH) or "/AppData/Local/Temp/" in path


@lru_cache(maxsize=4096)
def is_note(path: str, root: str) -> bool:
    """A plan, a checklist or other bookkeeping of the agent's own."""
    *folders, name = relative(path, root).lower().split("/")
    if not names_in("paths", "note_folders").isdisjoint(folders):
        return True
    return is_document(path) and any(word in name for word in names_in("paths", "note_names"))


@lru_cache(maxsize=4096)
def is_document(path: str) -> bool:
    name = name_of(path)
    prose = extension_of(path) in names_in("paths", "documents") and not name.startswith(("requirements", "CMakeLists"))
    return prose or name in names_in("paths", "documents")


@lru_cache(maxsize=4096)
def is_test(path: str) -> bool:
    *folders, name = path.split("/")
    patterns = names_in("paths", "test_names")
    in_test_folder = any(
        folder in names_in("paths", "test_folders") or folder.endswith("Tests") for folder in folders[-4:]
    )
    return in_test_folder or any(fnmatchcase(name, p) for p in patterns)


@lru_cache(maxsize=4096)
def is_generated(path: str, root: str) -> bool:
    return not names_in("paths", "generated").isdisjoint(relative(path, root).split("/"))


def is_disposable(path: str) -> bool:
    return any(fnmatchcase(name_of(path), pattern) for pattern in names_in("paths", "disposable"))


def names_file(written: str, path: str) -> bool:
    """Whether a path as a report writes it, often only its end, is this file or a folder that holds it."""
    written = written.removeprefix("~").removeprefix("./").removeprefix("...").replace("/.../", "/*/").rstrip("/")
    path = "/" + path.lstrip("/")
    if "{" in written:
        head, _, rest = written.partition("{")
        choices, _, tail = rest.partition("}")
        return any(names_file(head + choice + tail, path) for choice in choices.split(",")[:20] if "{" not in tail)
    ending = "/" + written.lstrip("/")
    if "*" in written:
        return fnmatchcase(path, "*" + ending.replace("**/", "*"))
    if path.endswith(ending) or ending + "/" in path:
        return True
    if "*" in path:
        in_that_folder = "/" not in written or ending.rpartition("/")[0] + "/" in path
        return in_that_folder and fnmatchcase(name_of(written), name_of(path))
    *folders, name = written.split("/")
    if folders and path.endswith("/" + name):  # a report often leaves out the middle of a path
        remaining = iter(path.replace("_", "-").split("/"))
        return len(folders) > 1 and all(folder.replace("_", "-") in remaining for folder in folders)
    if written in names_in("paths", "documents"):
        return name_of(path).startswith(written + ".")
    return ending.endswith(path) and len(path) > 1


def is_data(path: str) -> bool:
    return extension_of(path) in names_in("paths", "data")


def is_lockfile(path: str) -> bool:
    return any(fnmatchcase(name_of(path), pattern) for pattern in names_in("paths", "lockfiles"))


def is_source(path: str) -> bool:
    """Code in any language, other than tests. Manifests and settings are not."""
    name = name_of(path)
    is_other = is_document(path) or is_data(path) or is_lockfile(path) or name in names_in("paths", "manifests")
    return "." in name[1:] and not name.startswith(".") and not is_other and not is_test(path)


def may_write(words: str) -> bool:
    """Whether a call of an unknown program sounds like one that writes files."""
    return any(verb in words for verb in names_in("paths", "writing_words"))


def lockfile_refreshed_by(program: str, args: tuple[str, ...]) -> str:
    """The lock file that a package manager's command brings up to date, if it is out of date."""
    manager = load_pack("names", "paths")["package_managers"].get(program, {})
    is_frozen = any(is_named_in("frozen_options", arg) for arg in args)
    return (
        manager["files"].split()[-1]
        if set(args[:2]) & set(manager.get("locking", "").split()) and not is_frozen
        else ""
    )


def reports_nothing_to_do(output: str) -> bool:
    return any(sign in output for sign in load_pack("names", "paths")["idle_output"])


def files_kept_by(program: str, args: tuple[str, ...]) -> list[str]:
    """The manifests and lock files that a package manager's command rewrites."""
    manager = load_pack("names", "paths")["package_managers"].get(program)
    return manager["files"].split() if manager and set(args[:2]) & set(manager["verbs"].split()) else []
