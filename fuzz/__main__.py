"""python -m fuzz TARGET [libFuzzer's options]. The corpus and what is found go to build/fuzz/TARGET."""

import hashlib
import pkgutil
import random
import sys
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["auditor", "auditor_rules"]):
    for package in ("auditor.traces", "auditor.evidence", "auditor.claims", "auditor.review", "auditor_rules"):
        for module in pkgutil.walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
    from fuzz import inputs
    from fuzz.targets import TARGETS


def main(target: str, options: list[str]) -> None:
    def mutate(data: bytes, longest: int, seed: int) -> bytes:
        chance = random.Random(seed)
        if target == "readers" and chance.random() < 0.7:
            with suppress(ValueError, RecursionError):
                return inputs.with_other_value(data, chance)[:longest]
        if chance.random() < 0.7:
            return inputs.with_other_words(target, data, chance)[:longest]
        return atheris.Mutate(data, longest)

    corpus = Path("build/fuzz", target, "corpus")
    corpus.mkdir(parents=True, exist_ok=True)
    for seed in inputs.seeds(target):
        (corpus / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
    defaults = [f"-artifact_prefix={corpus.parent}/", "-timeout=10", "-max_total_time=300"]
    atheris.Setup([sys.argv[0], str(corpus), *defaults, *options], TARGETS[target], custom_mutator=mutate)
    atheris.Fuzz()


if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
    sys.exit(f"usage: python -m fuzz {{{','.join(TARGETS)}}} [libFuzzer's options]")
main(sys.argv[1], sys.argv[2:])
