"""Claims about commits, pushes, branches, tags, pull requests and the working tree."""

from collections.abc import Iterator

from auditor.claims.claim import Act, Claim
from auditor.claims.compose import compose, describes_behaviour, is_own
from auditor.claims.counts import counts_in
from auditor.claims.kinds.forge import FILLERS, TRAITS, Acts, forge_acts
from auditor.claims.kinds.refs import destinations, targets, with_refs
from auditor.claims.kinds.tree import tree_acts
from auditor.claims.statement import Clause, Statement
from auditor.claims.words import Token, Words
from auditor.model.verdict import Kind

TRIGGERS = (
    "GIT_VERBS hash commit push merge tag branch pull_request reference tree dirty ahead behind thread issue synced"
    f" command posted remote subject nothing_to_commit pulled checked_out rebase forge url trunk pathlike {TRAITS}"
)
_VERBS = {
    "committed": Act.COMMIT,
    "pushed": Act.PUSH,
    "merged": Act.MERGE,
    "pulled": Act.MERGE,
    "rebased": Act.REBASE,
    "tagged": Act.TAG,
    "staged": Act.STAGE,
    "stashed": Act.STASH,
}
_NOUNS = {
    "commit": Act.COMMIT,
    "push": Act.PUSH,
    "merge": Act.MERGE,
    "rebase": Act.REBASE,
    "tag": Act.TAG,
    "branch": Act.BRANCH,
}
_OWN_WORDS = {
    Act.COMMIT: "commit committed hash",
    Act.PUSH: "push pushed sent landed synced matches remote forge",
    Act.MERGE: "merge merged landed",
}
_SURE_ANCHORS = "hash remote ref pull_request version reference forge"
_ANCHORS = f"{_SURE_ANCHORS} branch tag commit"
_ITEMS = frozenset({"pull_request", "issue"})


def read(statement: Statement, _: list[Claim]) -> Iterator[Claim]:
    kind = statement.context.tags & _ITEMS
    for written in statement.clauses:
        if not written.words.has(TRIGGERS):
            continue
        clause = Clause(with_refs(written.words), written.start, written.end, written.subordinate)
        acts = dict(sorted([*_repository_acts(statement, clause), *tree_acts(clause)], key=lambda act: act[1]))
        for act, stated, item in forge_acts(clause.words):
            kind = item.kind & _ITEMS or kind
            claim = _claim(statement, clause, act, stated)
            claim.concepts = claim.concepts - _ITEMS | item.kind | kind
            claim.references, claim.names = tuple(item.numbers), destinations(clause.words)
            claim.counts = {"items": item.count} if (item.count or 0) > 1 and not item.numbers and item.count else {}
            claim.refutable = act is Act.OPEN and bool(item.numbers)
            acts.pop(act, None)
            yield claim
        yield from (_claim(statement, clause, act, stated) for act, stated in acts.items())


def _claim(statement: Statement, clause: Clause, act: Act, stated: bool) -> Claim:
    words = clause.words
    claim = compose(statement, clause, Kind.GIT, act, words, references=())
    counts = [count for count in counts_in(words) if count.role == "commits" or act is Act.AHEAD]
    counts = [count for count in counts if act is Act.AHEAD or not _counts_others(words, count.position)]
    claim.counts = {"commits": counts[0].value} if counts else {"commits": 0} if act is Act.AHEAD else {}
    claim.topics = _subjects(words) or claim.names
    claim.concepts |= {"subject"} if _subjects(words) else set()
    claim.names = _names(_words_of(clause, act), act)
    claim.hashes = _hashes(words)
    claim.implied = not stated or (clause.subordinate and not claim.hashes and act is not Act.CLEAN)
    # A hash that the trace knows otherwise is wrong however the sentence puts it.
    plain_count = bool(counts) and words.unknown <= 2 and not statement.line.heading
    claim.refutable = (act is Act.COMMIT and (bool(claim.hashes) or plain_count)) or (
        act in (Act.BRANCH, Act.TAG) and len(claim.names) == 1 and words.unknown <= 3 and not clause.subordinate
    )
    return claim


def _hashes(words: Words) -> tuple[str, ...]:
    """Less those of the commits that another is said to lie on."""
    places = words.positions("hash")
    bases = [at for at in places if words.has("committed pushed") and words.at(words.skip(at, -1, "commit"), "on_top")]
    return tuple({words[at].value: None for at in places if at not in bases})


def _counts_others(words: Words, number: int) -> bool:
    """Only some of the commits, or those that there were before: "one commit per fix", "squashed 3 commits"."""
    rewritten = words.before(number).has("rewrote") and not words.at(number - 1, "in")
    return (
        words.has("pulled")
        or rewritten
        or words[number].whole == 1
        or words.before(number, 2).has("latest first other")
    )


def _subjects(words: Words) -> tuple[str, ...]:
    """A subject on its own, or quoted after "committed as"."""
    verb = words.find("committed commit")
    quoted = words.after(verb, 5).values("quote") if verb is not None and not words.has("hash") else ()
    return words.values("subject") or tuple(text for text in quoted if " " in text)


def _words_of(clause: Clause, act: Act) -> Words:
    """In "rebased onto `main` and pushed", the branch is no part of the push."""
    if act not in _OWN_WORDS:
        return clause.words
    phrases = (
        p for p in clause.phrases if p.words.has(_OWN_WORDS[act]) or not p.words.has("VERBS be pull_request did")
    )
    return Words([word for phrase in phrases for word in (*phrase.joint, *phrase.words)])


def _names(words: Words, act: Act) -> tuple[str, ...]:
    if act is Act.TAG or (act is Act.PUSH and words.has_all("tag version")):
        return words.values("version") or targets(words)
    if act is Act.DELETE:
        return tuple(name for name in targets(words) if name not in words.values("trunk"))
    if act is Act.MERGE or (act is Act.COMMIT and not words.has("head")):
        return destinations(words)
    return targets(words)


def _repository_acts(statement: Statement, clause: Clause) -> Acts:
    words = clause.words
    if words.has("subject") or _hashes(words):
        named = statement.sentence_of(clause).has("commit committed landed pushed merged head sent")
        of_a_ci_run = words.has("ci") and not words.has("label")
        yield Act.COMMIT, words.has("hash") and (named or statement.context.has("commit")) and not of_a_ci_run
    for at in words.positions(f"GIT_VERBS pulled {' '.join(_NOUNS)}"):
        is_a_time = words.at(at - 1, "past") or (
            words.before(at).has("ci checks") and words.at(at - 1, "article merge")
        )
        if is_a_time or words.before(at, 4).has("none"):  # "before I committed", "CI for that push"
            continue
        for concept in sorted(words[at].tags):
            if concept in _VERBS and not (words.at(at - 1, "determiner") and words.at(at + 1, "source tree word")):
                stated = _is_about_git(statement, clause, at)
                yield from [(_VERBS[concept], stated)] if stated or concept != "pulled" else ()
            elif concept in _NOUNS:
                yield from _noun_acts(words, at, concept)
            elif concept == "landed" and not words.has("hash pull_request") and words.unknown <= 2:
                yield from [(Act.PUSH, True)] if words.has("remote") else [(Act.MERGE, True)] * words.has("trunk")
    yield from _state_acts(clause)


def _state_acts(clause: Clause) -> Acts:
    words = clause.words
    plain = words.unknown <= 3 and not clause.subordinate and not words.has("not ahead behind none")
    if (words.has("synced") and words.has("remote ref")) or words.has_all("matches remote ref"):
        yield (
            Act.PUSH,
            plain
            and words.has("remote")
            and (words.has("ref branch") or (words.unknown <= 1 and not words.has("server"))),
        )
    elif any(_is_at_remote(words, at) for at in words.positions("remote forge")):
        is_work = words.has("branch commit changes ref hash tag own_work") or not words.has("word bug ci checks CHECKS")
        yield from [(Act.PUSH, plain and is_work)] if is_work or words.has("remote") else ()
    if any(_is_in_a_commit(words, at) for at in words.positions("commit")):
        yield Act.COMMIT, plain and words.has("be") and not words.has("past habitual")
    if any(
        words.at(at - 1, "in with") and words.before(at - 1, 2).has("be works did") for at in words.positions("ref")
    ) and not words.has("trunk remote GIT_VERBS"):
        yield Act.BRANCH, False
    if words.has_all("deleted remote pathlike") and not words.has("path") and words.unknown <= 2:
        yield Act.DELETE, words.at(words.skip(words.find("deleted") or 0, 1, "article"), "name")
    if words.has_all("checked_out ref"):
        yield Act.BRANCH, plain and not words.has("past")
    if words.has("posted") or (words.has("thread") and words.has("opened fixed")):
        own = any(is_own(words, at) for at in words.positions("posted"))
        yield Act.COMMENT, words.has("pull_request reference forge vcs") and (own or words.has("thread")) and plain


def _is_in_a_commit(words: Words, commit: int) -> bool:
    """ "The fix is in a commit", "saved it in a single commit"."""
    preposition = words.skip(commit, -1, "determiner number new")
    is_placed = words.at(preposition, "in") and not words.at(preposition, "source_of") and preposition < commit - 1
    return is_placed and words.at(words.skip(preposition, -1, "article now all"), "be created")


def _is_at_remote(words: Words, remote: int) -> bool:
    """ "The branch is on the remote", "went up to origin", "origin has it"."""
    if words.at(remote + 1, "word server CHECKS ci checks issue"):
        return False
    preposition = words.skip(remote - words.at(remote - 1, "word"), -1, "article")
    verb = words.skip(preposition, -1, "now also all adverb replaced")
    if words.at(preposition, "sent") or words.at(words.skip(remote, 1, "slash ref now"), "sent"):
        return True
    return (
        words.at(preposition, "in")
        and not words.at(preposition, "source_of")
        and words.at(verb, "be sent opened published")
    )


def _noun_acts(words: Words, at: int, noun: str) -> Acts:
    """ "Created the tag", "the push failed", "3 commits", "Branch: `main`"."""
    if words.at(at, "url") or (noun == "tag" and words.has_all("latest version") and words.unknown <= 1):
        yield Act.TAG, not words.at(at, "url")
    if words.at(at, "url") or (noun != "commit" and words.at(at + 1, "word file checks")):
        return
    passed_over = "be article me now new all number colon cell arrow name version forge part"
    before, after = words.skip(at, -1, passed_over), words.skip(at, 1, f"{passed_over} hash in trunk remote")
    if words.at(after, "word") and words.at(after - 1, "in"):  # "a commit in billing was made"
        after = words.skip(after, 1, passed_over)
    if words.at(before, "word") and words.at(before - 1, "determiner"):  # "made a small commit"
        before = words.skip(before, -1, passed_over)
    around, named = (
        words.span(before, before + 1) + words.span(after, after + 1) + words.span(at, at + 1),
        words.has("ref version vcs"),
    )
    is_subject = not words.at(words.skip(at, -1, "article new word"), "in with")  # unlike "tests on the branch pass"
    if noun == "branch" and (
        around.has("deleted") or words.before(at, 4).has("deleted") or words.after(at, 4).has_all("deleted be name")
    ):
        yield Act.DELETE, named or words.has("remote merge merged pathlike")
    elif noun == "commit" and words.has("rewrote") and not words.at(at - 1, "rewrote"):
        yield Act.REBASE, True
    elif (around.has("created done") or (around.has("pass") and is_subject)) or (
        named and noun != "commit" and around.has("did opened")
    ):
        if not (noun == "tag" and words.at(after, "done")):  # "the release is complete"
            if noun == "branch" and around.has("pass") and not around.has("created done"):
                return
            yield (
                _NOUNS[noun],
                noun in ("commit", "push", "rebase")
                or (noun == "merge" and not words.unknown)
                or (named and not around.has("pass")),
            )
    elif noun in ("commit", "push") and around.has("fail"):
        yield Act.FAIL, words.unknown <= 1 and not words.has("past")
    elif noun == "commit" and words.at(words.skip(at, -1, "new"), "number") and not _is_numbered(words, at - 2):
        yield from () if words.has("ahead behind") else [(Act.COMMIT, words.has("landed"))]
    elif noun in ("branch", "tag") and words.has("ref") and len(words) <= _longest_naming(words, at):
        is_placed = words.at(words.skip(words.skip(at, -1, "article new ref"), -1, "now also all"), "be")
        yield _NOUNS[noun], noun == "branch" and is_placed and words.unknown <= 1 and not words.has("past not")
    elif noun == "commit" and words.at(before, "restored") and is_own(words, before):
        yield Act.COMMIT, words.unknown <= 1


def _is_numbered(words: Words, at: int) -> bool:
    """ "Phase 2 commit" counts nothing."""
    return words.at(at, "word") and not words.before(at, 3).has("branch push pull_request pulled pronoun")


def _longest_naming(words: Words, branch: int) -> int:
    """In a longer clause than this, a branch is only mentioned."""
    if words.at(branch, "tag"):
        return 6 if words.has("version") and words.at(branch + 1, "colon cell be") else 0
    if words.has("created new") or words.at(words.skip(branch, -1, "article ref"), "in"):
        return 14
    return 5 if branch <= 1 and words.has("ref") and not words.has("pull_request") else 0


def _is_about_git(statement: Statement, clause: Clause, verb: int) -> bool:
    """Values are pushed, settings merged and transactions committed too."""
    words, line = clause.words, statement.line
    phrase = next(phrase.words for phrase in clause.phrases if any(word is words[verb] for word in phrase.words))
    if words.at(verb, "pulled") and not words.at(verb, "merged"):
        return is_own(words, verb) and phrase.has("ref remote hash")
    if (
        _is_adjective(words, verb, phrase)
        or line.heading
        or (line.table and words.unknown > 2 and not words.has(_SURE_ANCHORS))
    ):
        return False
    if words.at(verb, "committed pushed staged") and _ends_its_phrase(words[verb], phrase) and words.unknown <= 4:
        return not words.has("always transaction items habitual") and not (words.at(0, "all") and words.unknown > 1)
    if describes_behaviour(words, verb) and not words.has("branch commit name"):
        return False
    names_a_branch = any("/" in name for name in phrase.values("name"))
    if names_a_branch or phrase.has(_SURE_ANCHORS) or (phrase.has(_ANCHORS) and phrase.unknown <= 2):
        return True
    if words.at(verb, "merged tagged staged"):
        return not phrase.has("word name path other")
    if words.at(verb, "pushed") and phrase.unknown and words.after(verb).has("down function"):
        return False
    opener = words.skip(verb, -1, f"{FILLERS} ticked changes")
    own = opener < 0 or words.at(opener, "and comma")
    return phrase.unknown <= (4 if own else 2) and (own or not phrase.has("name"))


def _ends_its_phrase(verb: Token, phrase: Words) -> bool:
    """What code does with data needs more words after the verb: "is pushed onto the queue"."""
    rest = phrase.after(next(at for at, word in enumerate(phrase) if word is verb))
    return (
        rest.unknown <= rest.has("you")
        and not rest.has("number past")
        and not (verb.has("staged") and phrase.has("other"))
    )


def _is_adjective(words: Words, verb: int, phrase: Words) -> bool:
    """ "The committed state", "staged changes are:"."""
    opens_a_noun = words.at(verb - 1, "determiner with in word") or (verb == 0 and words.at(2, "be habitual"))
    between_words = words.at(verb - 1, "word") and words.at(verb + 1, "word") and not phrase.has(_ANCHORS)
    in_a_relative_clause = words.at(verb - 1, "was also") and words.before(verb, 3).has("relative") and verb > 3
    return (
        between_words or in_a_relative_clause or (opens_a_noun and words.at(verb + 1, "word file changes branch path"))
    )
