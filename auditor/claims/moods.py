"""What a clause does not state as fact: instructions, conditions, modals, and actions that were not taken."""

from auditor.claims.words import Token, Words

MARKERS = "MOODS not none imperative you skip"
_ACTIONS = "GIT_VERBS DEPLOY_VERBS ran run verified verify push commit merge read opened imperative"


def is_addressed_to_reader(words: Words) -> bool:
    """An instruction or a condition opens the sentence, and governs all of it."""
    if words.at(0, "condition"):
        return not _tells_of_the_past(words, 0)
    if len(words) == 1:
        return False
    if words.at(0, "infinitive"):  # "To deploy, run..."
        return not words.at(1, "article number me adverb") and not words.has("me was")
    is_noun = words.at(1, "VERBS RESULTS colon number reference be alone") or words.at(2, "colon")  # "Fix 1:"
    has_result = any(words.at(at + 1, "number") and words.at(at + 2, "pass") for at in words.positions("bracket"))
    return words.at(0, "imperative") and not is_noun and not has_result  # "make test (142 passed)"


def facts_of(words: Words) -> tuple[Words, list[str]]:
    """The words less what a mood governs, and the doubts that were voiced: "hedge" or "disclosure"."""
    kept: list[Token] = []
    doubts = []
    done = 0
    for index in words.positions(MARKERS):
        if index >= done and (mood := _mood_at(words, index)):
            kept += words.tokens[done:index]
            done = _reach(words, index, mood)
            governed = Words(_take_subject(kept, mood) + words.tokens[index:done])
            if mood == "hedge" and governed.has("RESULTS CHECKS result bug metric measured"):
                doubts.append(mood)
            elif mood == "disclosure" and not governed.has("you"):
                doubts.append("disclosure")
    return Words(kept + words.tokens[done:]) if done else words, doubts


def _tells_of_the_past(words: Words, index: int) -> bool:
    """ "Once the suite was green I committed" and "when I reran the tests" set no condition."""
    following = words.after(index, 5)
    if words.at(index, "once") and index and (not following or words.at(index + 1, "JOINTS with in")):
        return True  # "ran it once, and"
    return words.at(index, "time") and (following.has("was") or (following.has("me") and following.has("VERBS did")))


def _mood_at(words: Words, index: int) -> str:
    marker = words[index]
    if marker.has("not none") and not marker.has("unchanged"):
        return _negated_mood(words, index)
    if marker.has("skip"):
        mine = index == 0 or words.at(index - 1, "me")
        return "disclosure" if mine and words.has("CHECKS") and not words.has("number") else ""
    if (
        marker.has("needs")
        and words.at((amount := words.skip(index, 1, "about only")), "number")
        and words.at(amount + 1, "UNITS")
    ):
        return ""  # "the suite needs 80 seconds"
    if marker.has("says") and words.at(index - 1, "tool command"):
        return ""
    if marker.has("MOODS"):
        mood = next((mood for mood in ("hedge", "condition", "purpose") if mood in marker.tags), "future")
        return "" if mood == "condition" and _tells_of_the_past(words, index) else mood
    if marker.has("you"):
        return "future" if words.after(index, 2).has("MOODS") else ""
    return "future" if words.at(index - 1, "colon") and is_addressed_to_reader(words.span(index)) else ""


def _negated_mood(words: Words, index: int) -> str:
    """ "Did not run" discloses; "did not change" and "does not pass" are claims."""
    denial, nearby = words[index], _phrase_from(words, index)
    for word in nearby:
        if word.has("EDITS RESULTS FAULTS dirty") or (word.has("changes") and words.before(index).has("path")):
            break
        is_noun = denial.has("none") and word.has("verify commit push merge")
        if (word.has(_ACTIONS) and not is_noun) or (denial.has("unable") and word.has("CHECKS purpose")):
            return "" if word.has("tests") and nearby.has("RESULTS") else "disclosure"
    return "future" if denial.has("unable") else ""


def _phrase_from(words: Words, start: int) -> Words:
    nearby = words.span(start, start + 6)
    ends = (at for at in nearby.positions("JOINTS") if not (nearby.at(at, "and") and nearby.at(at - 1, "did")))
    return nearby.span(0, next(ends, None))  # "not packaged or tested" is one phrase


def _reach(words: Words, start: int, mood: str) -> int:
    """Where the words that a mood governs end: at its bracket's or cell's end, or where a new statement starts."""
    if (
        not start
        and mood == "purpose"
        and (subject := words.span(0, 8).find("me"))
        and words.at(subject + 1, "VERBS did")
    ):
        return subject  # "To get there I installed it"
    depth = 0
    for index in words.positions("JOINTS"):
        if index <= start:
            continue
        joint = words[index]
        depth += joint.has("bracket") - joint.has("unbracket")
        if depth < 0 or joint.has("cell") or (mood == "purpose" and joint.has("colon") and words.holds(index + 1)):
            return index
        if not depth and joint.has("comma and") and _starts_a_statement(words, index, mood):
            return index
    return len(words)


def _starts_a_statement(words: Words, joint: int, mood: str) -> bool:
    if words.at(joint + 1, "me be" if mood == "future" else "me"):
        return True
    if not words.at(joint, "comma"):
        return False
    if words.at(joint + 1, "and") and not words.at(joint + 2, "imperative run verify push merge commit"):
        return True
    return mood == "disclosure" and _phrase_from(words, joint + 1).has("RESULTS be only")


def _take_subject(kept: list[Token], mood: str) -> list[Token]:
    """Removes the words just before a mood, unless they state something of their own."""
    start = len(kept)
    while start and (kept[start - 1].has("colon") or not kept[start - 1].has("JOINTS")):
        start -= 1
    subject = kept[start:]
    if (
        mood == "purpose"
        or Words(subject).has("VERBS RESULTS unchanged did")
        or Words(subject).has_all("source_of number")
    ):
        return []
    del kept[start:]
    return subject
