"""Separates a command's options from its operands."""

from collections.abc import Container, Sequence


def split_options(args: Sequence[str], valued: Container[str] = ()) -> tuple[dict[str, str], list[str]]:
    """Options, each with its value or "", and operands. `-rf` gives `-r` and `-f`; `valued` ones take a value."""
    options: dict[str, str] = {}
    operands: list[str] = []
    words = iter(args)
    for word in words:
        if word[:1] != "-" or word == "-":
            operands.append(word)
        elif word == "--":
            options[word] = ""
            operands += words
        elif word in valued:
            options[word] = next(words, "")
        elif word[1] == "-":
            name, _, value = word.partition("=")
            options[name] = value
        else:
            for index, letter in enumerate(word[1:32], 2):
                if f"-{letter}" in valued:
                    options[f"-{letter}"] = word[index:] or next(words, "")
                    break
                if letter != "-":  # `-a-b` does not end the options
                    options[f"-{letter}"] = ""
    return options, operands


def value_of(options: dict[str, str], *names: str) -> str | None:
    """The value of the first of these spellings that was given."""
    return next((options[name] for name in names if name in options), None)
