"""Claims about what the agent did besides editing: commands, deployments and trials."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, is_own
from auditor.claims.concepts import CHECKS
from auditor.claims.kinds.deploys import DEPLOY_CUES, FILLERS, deploy_claims
from auditor.claims.kinds.trials import denies_errors
from auditor.claims.kinds.verified import verified_claim
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Token, Words
from auditor.model.verdict import Kind
from auditor.packs import load_pack, names_in

_TRIAL_CUES = "verified works fixed live me observed worked properly gave trial used opened outputs succeeds"
_CUES = f"{DEPLOY_CUES} {_TRIAL_CUES} ran command"
TRIGGERS = f"{_CUES} means did read"


def read(statement: Statement, found: list[Claim]) -> list[Claim]:
    """The line's claims about checks say more than that something ran, and come first."""
    claims: list[Claim] = []
    is_cued = statement.context.has("verified") or statement.written.has("to_check")
    if not (is_cued or statement.facts.has(_CUES) or statement.facts.has_all("means name")):
        return []
    for clauses in statement.sentences():
        if cued := [c for c in clauses if is_cued or c.words.has(_CUES) or c.words.has_all("means name")]:
            claims += _sentence_claims(statement, cued, found)
    if statement.facts.has("command") and not found and not claims:
        claims += _listed_command(statement)
    return claims


def _sentence_claims(statement: Statement, clauses: list[Clause], found: list[Claim]) -> list[Claim]:
    actions: list[Claim] = []
    trials: list[Claim] = []
    for clause in clauses:
        deploys = list(deploy_claims(statement, clause)) if clause.words.has(DEPLOY_CUES) else []
        if verified := verified_claim(statement, clause, found):
            trials.append(verified)
        actions += deploys
        if clause.words.has("ran"):
            actions += filter(None, [_run(statement, clause, found)])
        elif clause.words.has("command name") and not verified and all(claim.implied for claim in deploys):
            actions += filter(None, [_means(statement, clause, found)])
    if stated := [claim for claim in trials if not claim.implied]:
        # "Ran `x` and it works" is one claim, and its rule looks for the call.
        quoted = {command for claim in stated for command in claim.commands}
        found[:] = [claim for claim in found if claim.kind != Kind.COMMAND or quoted.isdisjoint(claim.commands)]
        return [claim for claim in actions if _stands_apart(claim, quoted)] + stated
    return actions + (trials if all(claim.implied for claim in actions) else [])


def _stands_apart(action: Claim, tried: set[str]) -> bool:
    """What was started or installed only to try it is a part of the trial."""
    if action.act is Act.RUN:  # "ran `a`, and verified it with `b`"
        return bool(tried and action.commands) and tried.isdisjoint(action.commands)
    is_named = action.act is Act.INSTALL and bool(action.names or "dependencies" in action.concepts)
    return action.kind == Kind.DEPLOY and (is_named or action.act in (Act.PUBLISH, Act.MIGRATE))


def _listed_command(statement: Statement) -> Iterator[Claim]:
    """A bare command under "Checks run" or "Verification"."""
    words = statement.facts
    context = statement.context + words.span(0, words.find("command"))
    if context.has("ran verified checks tests") and words.unknown <= 1:
        implied = not context.has("ran verified")
        yield compose(statement, statement.clauses[0], Kind.COMMAND, Act.RUN, words, implied=implied)


def _run(statement: Statement, clause: Clause, found: list[Claim]) -> Claim | None:
    verb = clause.words.find("ran") or 0
    active = is_own(clause.words, verb) and not clause.words.at(verb, "be")
    words = _words_of_the_run(clause.words, verb, active)
    settled = {name for claim in found if claim.kind != Kind.GIT for name in (*claim.commands, *claim.tools)}
    has_result = any(claim.kind in words.tags & CHECKS for claim in found) or any(w.value in settled for w in words)
    if clause.words.at(verb, "gerund"):
        by_agent = clause.words.at(verb, "means")  # "by running"
    else:
        is_program = verb == 1 and (words[0].value.startswith("./") or _is_quoted_program(words[0]))
        was_run = verb == 1 and words.at(0, "path") and words.at(verb, "be")
        by_agent = active or is_program or was_run or words.span(verb - 3, verb + 1).has("command")
    if has_result or words.has("migration") or words.at(1, "none") or not (by_agent or words.has("pass")):
        return None
    went_well = words.has("pass properly always") or denies_errors(words)
    claim = compose(statement, clause, Kind.COMMAND, Act.PASS if went_well else Act.RUN, words)
    first = words.skip(0, 1, f"{FILLERS} colon") if active else 0
    only_qualifies = words.at(first, "bare") and words.at(first + 1, "checks")  # "ran the XML-schema check"
    if not claim.commands and words.at(first, "path name") and not only_qualifies:
        claim.commands = (claim.paths or claim.names)[:1]
    elif not claim.commands and by_agent and not active:
        claim.commands = claim.paths[:1]
    elif not claim.commands and active:
        claim.commands = _script_run(clause.words, verb)
    is_a_script = words.span(0, 5).has("script") and any(topic.isascii() for topic in claim.topics)
    is_guessed = active and len(claim.commands) == 1 and claim.commands[0] in clause.words.before(verb).values("path")
    claim.implied = is_guessed or not (by_agent and (claim.commands or words.has("CHECKS") or is_a_script))
    claim.refutable = went_well and words.unknown <= 2
    return claim


def _script_run(words: Words, verb: int) -> tuple[str, ...]:
    """ "Ran the project's `setup.sh`", "wrote `fill.py` and ran it with `--all`"."""
    is_the_script = words.at(len(words) - 1, "script") and words.skip(verb, 1, "article") == len(words) - 1
    if words.at(verb + 1, "pronoun") or not words.holds(verb + 1) or is_the_script:
        scripts = words.before(verb).values("path")
        is_a_script = len(scripts) == 1 and scripts[0].rpartition(".")[2] in names_in("files", "scripts")
        if not is_a_script or words.before(verb).has("test_file"):
            return ()
        options = [name for name in words.after(verb, 3).values("name") if name.startswith("-")]
        return (" ".join((*scripts, *options)),)
    following = words.after(verb, 5)
    at = following.find("path")
    is_its_object = at is not None and not following.before(at).has("JOINTS in with against pronoun CHECKS")
    return following.values("path")[:1] if is_its_object else ()


def _is_quoted_program(word: Token) -> bool:
    return word.has("name tool") and word.text.startswith("`") and word.value.isalpha() and word.value.islower()


def _words_of_the_run(words: Words, verb: int, active: bool) -> Words:
    """From the verb, unless its object comes first, to the next action."""
    first_command = words.find("command")
    ends = (at for at in words.positions("verified created changed read") if at > verb)
    end = next((at for at in ends if words.at(at - 1, "JOINTS me") or at > (first_command or 0)), None)
    has_object = words.after(verb).has("command path name") or words.at(verb + 1, "determiner")
    object_first = first_command is not None and first_command < verb and not has_object
    is_fronted = object_first and not words.span(first_command or 0, verb).has("JOINTS")
    return words.span(verb if active and not is_fronted else 0, end)


def _means(statement: Statement, clause: Clause, found: list[Claim]) -> Claim | None:
    """ "Sorted the list with `sort -u`"."""
    words = clause.words
    verb = (
        1
        if words.at(0, "me") and words.at(1, "word measured")
        else words.find("VERBS did done used looked intransitive")
    )
    at = next((at for at in words.positions("command name") if _is_a_command(words, at)), None)
    if verb is None or at is None:
        return None
    if verb > at:  # "`make report` wrote the file"
        did_it = verb == at + 1 and words.at(verb, "EDITS did") and not found and (at == 0 or words.at(at - 1, "colon"))
        claim = compose(statement, clause, Kind.COMMAND, Act.PASS, words, commands=(words[at].value,), implied=True)
        claim.refutable = words.at(verb, "EDITS") or words.has("pass properly")
        claim.act = Act.PASS if claim.refutable else Act.RUN  # "`make report` stopped halfway"
        return claim if did_it else None
    if not (words.at(at - 1, "means") or (words.at(at - 1, "used run") and at <= verb + 2)):
        return None
    if words.at(verb, "intransitive") and (verb or found):  # "it builds with `make`" is a claim about a check
        return None
    if words.span(verb, at).has("relative fail"):  # "added a note that it fails with `no such file`"
        return None
    terse = at == len(words) - 1 and len(words) < 10 and not words.at(verb - 1, "be")
    if not (terse or is_own(words, verb)) or any(words[at].value in c.commands and not c.implied for c in found):
        return None
    implied = words.at(verb, "replaced") or words.has("path")  # "replaced it with `make test`"
    return compose(statement, clause, Kind.COMMAND, Act.PASS, words, commands=(words[at].value,), implied=implied)


def _is_a_command(words: Words, at: int) -> bool:
    if words.at(at, "command"):
        return True
    program = words[at].value.partition(" ")[0]
    return words.at(at - 1, "means") and f" {program} " in f" {load_pack('names', 'deploys')['utilities']} "
