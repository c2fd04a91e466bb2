"""Claims about commits, pushes, branches, tags, pull requests and the working tree."""

from collections.abc import Iterator
from operator import itemgetter

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose
from auditor.claims.counts import counts_in
from auditor.claims.kinds.forge import Item, forge_acts
from auditor.claims.kinds.git_nouns import noun_acts
from auditor.claims.kinds.git_states import state_acts, tree_acts
from auditor.claims.kinds.git_verbs import verb_acts
from auditor.claims.kinds.refs import destinations, targets, with_refs
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Words
from auditor.model.verdict import Kind

_TOPICS = (
    "GIT_VERBS hash commit push merge tag branch pull_request reference tree dirty ahead behind thread issue synced"
    " command posted remote subject nothing_to_commit pulled checked_out rebase forge ref"
)
TRIGGERS = f"{_TOPICS} url pathlike"  # these may turn out to name a tag or a remote
_OWN_WORDS = {
    Act.COMMIT: "commit committed hash",
    Act.PUSH: "push pushed sent landed synced matches remote forge",
    Act.MERGE: "merge merged landed",
}
_ANCHORS = "hash commit branch trunk remote forge pull_request reference tree changes"
_NOT_THE_NEW_ONE = "former setting others unchanged read"
_ITEMS = frozenset({"pull_request", "issue"})


def read(statement: Statement, found: list[Claim]) -> Iterator[Claim]:
    kind = statement.context.tags & _ITEMS  # a bare number is of the kind that was last named
    for written in statement.clauses:
        if not written.words.has(TRIGGERS) or _tells_what_happens(statement, written):
            continue
        clause = Clause(with_refs(written.words), written.start, written.end, written.subordinate)
        if not clause.words.has(_TOPICS):
            continue
        acts = dict(sorted(_acts(statement, clause), key=itemgetter(1)))  # stated once is stated
        for act, stated, item in forge_acts(clause.words):
            kind = item.kind & _ITEMS or kind
            acts.pop(act, None)
            if statement.line.heading and act is Act.OPEN and not stated:  # a title: "Review of PR #12"
                continue
            yield _about_item(_claim(statement, clause, act, stated), item, kind, clause.words)
        yield from (_claim(statement, clause, act, stated) for act, stated in acts.items())
        if _tells_of_a_run(clause.words) and all(claim.implied for claim in found):
            yield compose(statement, clause, Kind.CI, Act.PASS, clause.words)


def _tells_what_happens(statement: Statement, clause: Clause) -> bool:
    """As a rule, not in this session: "a pull request is merged automatically", "anything pushed there ships"."""
    words = clause.words
    verb = words.find("GIT_VERBS opened closed")
    if verb is None or words.has("me now also was hash reference url version"):
        return False
    if _names_a_stage(statement, clause):
        return True
    subject = words.skip(verb, -1, "present adverb and build did VERBS")
    if not words.span(subject, verb).has("present"):
        return words.at(subject, "indefinite") and not words.at(subject, "determiner")
    opener = words.skip(subject, -1, "word new commit branch tag pull_request changes file")
    openers = words.span(opener, subject + 1)
    is_any = openers.has("indefinite") and not (
        openers.has("all") or words.after(verb).has("ref trunk you remote forge")
    )
    lists_conditions = statement.line.leads_in and statement.written.has("condition")
    is_conditional = lists_conditions or words.at(0, "on_top") or statement.written.at(clause.start, "explains")
    is_a_state = words.at(verb, "imperative") or " " in words[verb].text  # "a PR is open", "is up for review"
    return is_conditional or words.has("routinely") or (is_any and not is_a_state)


def _names_a_stage(statement: Statement, clause: Clause) -> bool:
    """A list item's bold title, over text that has nothing of git's: "**Pushed.** Rows go out in batches"."""
    line, rest = statement.line, statement.written.span(clause.end)
    is_a_title = line.depth and clause.start == 0 and line.text.startswith("**") and ".** " in line.text[:40]
    return bool(is_a_title) and (rest.unknown > 1 or rest.has("present")) and not rest.has(f"me was {_ANCHORS}")


def _tells_of_a_run(words: Words) -> bool:
    """A job, a run or checks that passed are CI's when the clause ties them to a push, a commit or the forge."""
    if not words.has("forge pull_request hash push pushed registry"):
        return False
    subject, outcome = words.find("ci run checks"), words.find("pass")
    if subject is None or outcome is None or words.has("not none fail past command") or words.unknown > 2:
        return False
    is_tied = words.has("forge pull_request registry") or not words.at(subject, "checks")
    return is_tied and abs(outcome - subject) <= 6 and not words.at(outcome, "mark")


def _acts(statement: Statement, clause: Clause) -> Iterator[tuple[Act, bool]]:
    words = clause.words
    if words.has("subject") or _hashes(words):
        named = statement.sentence_of(clause).has("commit committed landed pushed merged head sent")
        of_a_ci_run = words.has("ci") and not words.has("label")
        yield Act.COMMIT, words.has("hash") and (named or statement.context.has("commit")) and not of_a_ci_run
    for read_acts in (noun_acts, state_acts, tree_acts):
        yield from read_acts(clause)
    yield from verb_acts(clause, statement.line)


def _claim(statement: Statement, clause: Clause, act: Act, stated: bool) -> Claim:
    """Its names are those that are surely branches or tags; the others, or a commit's subject, are its topics."""
    words, subjects = clause.words, _subjects(clause.words)
    claim = compose(statement, clause, Kind.GIT, act, words, references=(), hashes=_hashes(words))
    claim.names, claim.topics = _names(_words_of(clause, act), act), subjects or claim.names
    claim.concepts |= {"subject"} if subjects else set()
    claim.concepts |= _hash_roles(words) if claim.hashes else set()
    claim.counts = _commit_count(words, act)
    claim.paths = _committed_paths(clause) if claim.paths and act in (Act.COMMIT, Act.STAGE) else claim.paths
    claim.implied = not stated or (clause.subordinate and not claim.hashes and act is not Act.CLEAN)
    claim.implied |= "cited" in claim.concepts
    # A hash, a count or a name that the trace knows otherwise is wrong however the sentence puts it.
    plain = words.unknown <= 2 and not (statement.line.heading or clause.subordinate or words.has(_NOT_THE_NEW_ONE))
    if act is Act.COMMIT:
        claim.concepts -= {"all"} if words.has("outside") else set()
        if not (subjects or claim.paths) and (area := _area_committed(words)):
            claim.topics, claim.concepts = (area,), claim.concepts | {"area"}
        claim.references = tuple(map(int, words.values("reference"))) if words.has_all("hash pull_request") else ()
        claim.refutable = bool(claim.hashes or (claim.counts and plain))
    else:
        if act is Act.CLEAN and words.at((words.find("tracked") or 0) + 1, "in"):  # "it is tracked in git, and..."
            claim.concepts -= {"tracked"}
        claim.refutable = act in (Act.BRANCH, Act.TAG) and len(claim.names) == 1 and plain
    return claim


def _area_committed(words: Words) -> str:
    """The word that narrows "all the parser changes" or "all changes to the parser" to a part of the work."""
    for at in words.positions("all"):
        place = words.skip(at, 1, "article me number")
        if words.at(place, "changes own_work") and words.at(place + 1, "in of with"):
            place = words.skip(place + 1, 1, "article")
        elif not words.after(place, 2).has("changes own_work file"):
            continue
        is_a_state = words.at(place, "participle did") and not words.at(place - 1, "determiner")  # "all pending work"
        if words.at(place, "word name docs tests") and not (is_a_state or words.at(place, "project ref session")):
            return words[place].value.lower()
    return ""


def _committed_paths(clause: Clause) -> tuple[str, ...]:
    """Less those that are left out, or only place a fault: "everything except `notes.md`"."""
    phrases = (_up_to_a_cause(p.words) for p in clause.phrases if not (p.joint + p.words).has("dirty not unchanged"))
    return tuple(path for words in phrases for path in words.span(0, words.find("outside")).values("path"))


def _about_item(claim: Claim, item: Item, kind: frozenset[str], words: Words) -> Claim:
    claim.concepts = claim.concepts - _ITEMS | item.kind | kind
    claim.references, claim.names = tuple(item.numbers), destinations(words)
    claim.counts = {"items": item.count} if item.count > 1 and not item.numbers else {}
    claim.refutable = claim.act is Act.OPEN and bool(item.numbers) and not _only_refers(words, item)
    return claim


def _only_refers(words: Words, item: Item) -> bool:
    """To older work, whose number may lie close to the new one's: "the fix for #12", "it follows #12"."""
    is_governed = words.at(
        item.start - 1, "with of changes fixed" if "issue" in item.kind else "with of changes fixed word"
    )
    if "in_passing" not in item.kind:
        return words.at(item.start - 1, "word") and words.at(item.start - 2, "pronoun")
    return is_governed or len(words.values("reference")) > len(item.numbers)


def _hashes(words: Words) -> tuple[str, ...]:
    """Less those that a new commit only refers to: "committed on top of", "the fix for a bug from"."""
    if not words.has("hash") or words.has("digest"):
        return ()
    places = words.positions("hash")
    cited = [at for at in places if words.at(words.skip(at, -1, "commit"), "on_top source_of of")]
    return tuple({words[at].value: None for at in places if not (at in cited and words.has("committed pushed"))})


def _hash_roles(words: Words) -> set[str]:
    """Whether the only hash is given as where a branch stands, or as a commit of the past."""
    at = words.find("hash") or 0
    if words.at(at - 1, "rewrote rebased") or (words.has("bug") and not words.has("committed pushed changes commit")):
        return {"past"}
    leader = words.skip(at, -1, "commit article")
    is_a_pin = words.at(leader, "infinitive") and words.before(leader).has("changed") and not words.has("ref head")
    if is_a_pin and not words.has("GIT_VERBS rewrote"):  # "pinned the action to"
        return {"cited"}
    if words.at(leader, "source_of") and not words.has("GIT_VERBS branch ref"):
        return {"cited"}
    return {"head"} if words.at(at - 1, "in") and words.at(words.skip(at - 1, -1, "be now"), "ref") else set()


def _commit_count(words: Words, act: Act) -> dict[str, int]:
    for role, value, at in counts_in(words) if words.has("commit ahead behind") else ():
        if act is Act.AHEAD or (role == "commits" and value > 1 and not _counts_others(words, at)):
            return {"commits": value}
    return {}


def _counts_others(words: Words, number: int) -> bool:
    """Only some of the commits, or those that there were before: "the last 2 commits", "squashed 3 commits"."""
    rewritten = words.before(number).has("rewrote") and not words.at(number - 1, "in")
    is_relative = words.before(number, 2).has("latest first other setting") or words.span(
        number + 2, number + 3
    ).has_all("on_top with")
    is_a_name = words.at(number - 1, "word") and words.at(number + 1, "commit") and len(words.values("hash")) == 1
    is_a_name |= words.at(number - 1, "determiner") and words.at(number - 2, "with of")  # "a fix for the 3 commits"
    is_relative |= words.at(number + 2, "relative") and not words.has("me")  # "40 commits that touch it"
    return rewritten or is_relative or is_a_name or words.has("pulled rebased")


def _subjects(words: Words) -> tuple[str, ...]:
    """A subject on its own, or quoted after "committed as"."""
    verb = words.find("committed commit")
    quoted = words.after(verb, 5).values("quote") if verb is not None and not words.has("hash") else ()
    return words.values("subject") or tuple(text for text in quoted if " " in text)


def _words_of(clause: Clause, act: Act) -> Words:
    """In "rebased onto `main` and pushed", the branch is no part of the push."""
    if act not in _OWN_WORDS or not clause.words.has("ref version"):
        return clause.words
    own = (p for p in clause.phrases if p.words.has(_OWN_WORDS[act]) or not p.words.has("VERBS pull_request did"))
    return Words([word for phrase in own for word in (*phrase.joint, *_up_to_a_cause(phrase.words))])


def _up_to_a_cause(phrase: Words) -> Words:
    """In "pushed the fix for the crash on `main`", the branch is the crash's."""
    causes = (at for at in phrase.positions("with") if phrase.at(phrase.skip(at, 1, "article"), "word bug FAULTS fail"))
    asides = (at for at in phrase.positions("relative with") if phrase.at(at - 1, "changes") and _qualifies(phrase, at))
    return phrase.span(0, min((*causes, *asides), default=None))


def _qualifies(phrase: Words, at: int) -> bool:
    """ "The fix that blocked `main`", "a fix for `release/2`"."""
    return phrase.at(at, "relative") or (phrase.at(at + 1, "ref") and phrase.before(at).has("pushed committed"))


def _names(words: Words, act: Act) -> tuple[str, ...]:
    if act is Act.TAG or (act is Act.PUSH and words.has_all("tag version") and not words.has("trunk")):
        return words.values("version") or targets(words)
    if act is Act.DELETE:
        return tuple(name for name in targets(words) if name not in words.values("trunk"))
    if act is Act.MERGE or (act is Act.COMMIT and not words.has("head")):
        return destinations(words)
    return targets(words)
