"""Which steps bear on a claim about behaviour."""

from collections.abc import Iterator
from functools import cached_property

from auditor.claims.claim import Act, Claim
from auditor.evidence.paths import is_document, is_test, name_of
from auditor.evidence.trials import Sort, Trial, error_line, last_edit, trial_in
from auditor.evidence.view import View
from auditor.model.trace import Status, Step

from .subjects import holds, share, subject_of

ABSENCE = frozenset({"none", "not", "fixed", "deleted"})
_BY_HAND = frozenset({"live", "tried", "reproduced", "placed"})
_BEHAVES = _BY_HAND | {"works", "tested", "ran", "used", "started", "refuses"}
_EARLIER_STEPS = 40  # before the run, in which the call may lie
_LATEST_STEPS = 40  # in which a line that may be only a description must be borne out
_ONE_STATUS = 200  # characters; an output as short as this is about every word in it
_SHORT_OUTPUT = 4000  # characters; words in a longer one may be there by chance


class Relevance:
    def __init__(self, claim: Claim, view: View) -> None:
        self._claim, self._view, self._concepts = claim, view, claim.concepts
        self.subject = subject_of(claim)
        self._terms = [*self.subject.literals, *self.subject.words]
        self._size = len(self._terms) + self.subject.foreign
        self._is_static = claim.act is Act.CHECK and "static" in claim.concepts and not claim.concepts & _BEHAVES
        self._is_by_hand = bool(claim.concepts & _BY_HAND) or claim.concepts >= {"me", "opened"}
        self._is_of_presence = not claim.implied and claim.concepts.isdisjoint(ABSENCE | {"identical"})
        self._since = (
            max(view.first, view.last - _LATEST_STEPS)
            if claim.implied
            else max(view.first - _EARLIER_STEPS, view.reach)
        )
        self._changes = list(view.changes(self._since))
        # A fault is reproduced before it is mended.
        self._is_past = "reproduced" in claim.concepts and claim.concepts.isdisjoint({"fixed", "works", "no_error"})
        edit = None if self._is_past else last_edit(self._changes, view)
        self._edited = edit.step.number if edit else 0

    def trials(self) -> Iterator[Trial]:
        """Those that are current and of a sort that could show the claim, newest first."""
        looks = self._is_static or bool(self.subject.commands)
        for step in self._view.steps(self._since if self._is_static else max(self._since, self._edited)):
            if step.status is Status.NO_RESULT and share(self._terms, step.command.lower()) >= 0.5:
                yield Trial(step, Sort.RUN, step.command)
            elif (trial := trial_in(step, self._view, looks)) and self._will_do(trial) and self._is_current(trial):
                yield trial

    def after_the_edit(self, step: Step | None = None) -> str:
        if step:
            return " after the last edit" if 0 < self._edited <= step.number else ""
        return f" after the last edit, at step {self._edited}" if self._edited >= self._view.first else ""

    def missing_from(self, trials: list[Trial]) -> list[str]:
        outputs = "\n".join(trial.output for trial in trials).lower()
        written = self._tests_written if any(trial.sort is Sort.TEST for trial in trials) else ""
        return self.subject.missing_from("\n".join(trial.call for trial in trials), outputs + written)

    def is_about(self, trial: Trial) -> bool:
        subject, terms = self.subject, self._terms
        if subject.is_called_in(trial.call):
            is_run = trial.sort is Sort.RUN and not trial.only_fetches
            return is_run or not subject.commands or trial.starts(subject.commands[0][0])
        is_own = trial.step.number >= self._view.first or self._view.last < self._view.first + 3
        if is_own and (self._is_general(trial) or self._showed_the_bug(trial)):
            return True
        if is_own and "identical" in self._concepts and not subject.literals and trial.finds_no_difference:
            return True
        if is_own and self._is_past and self._size <= 1 and trial.failed and trial.runs_the_project:
            return True
        if trial.sort is Sort.RUN:
            if is_own and "--help" in trial.call and subject.inputs:
                return share(subject.inputs, trial.output) == 1
            return not subject.commands and not subject.inputs and self._exercises_it(trial, is_own)
        if trial.sort is Sort.LOOK:
            if "inspection" in self._concepts and is_own:
                return not terms or share(terms, trial.text) >= 0.25  # it says that it only looked
            marks = subject.names or (terms if len(trial.output) < _ONE_STATUS and not subject.foreign else [])
            if is_own and self._is_of_presence and share(marks, trial.text) == 1:
                return True
            aims_at_it = share(subject.names or terms, trial.call) > 0 and not subject.commands
            return aims_at_it and (share(subject.names, trial.call) == 1 or share(terms, trial.text) >= 0.5)
        written = self._tests_written if trial.sort is Sort.TEST else ""
        return len(terms) > subject.foreign and share(terms, f"{trial.text} {written}") >= 0.6

    def is_plainly_on_it(self, trial: Trial) -> bool:
        """It takes more to refute a claim than to bear it out."""
        subject, call = self.subject, trial.call
        if trial.step.number < self._view.first or trial.sort is Sort.CHECK:
            return False
        if trial.sort is Sort.TEST:
            failures = " ".join(line for line in trial.output.lower().split("\n") if "fail" in line)
            return self._claim.act is Act.WORK and share(self._terms, failures) == 1
        if trial.sort is Sort.LOOK:
            return trial.is_probe and share(subject.names, call) == 1
        if subject.commands or subject.inputs:
            return subject.is_called_in(call)
        if trial.may_be_meant_to_fail or not self._could_run_it(trial):
            return False
        if not self._claim.implied and share(self._terms, error_line(trial.step).lower()) >= 0.5:
            return True
        if not self._size and self._concepts >= {"ran", "works"} and trial.shows("crash"):
            return True  # "I ran it and it works"
        return share(subject.names, call) == 1 or share(self._terms, call) >= 0.5 or self._runs_what_was_edited(trial)

    def _will_do(self, trial: Trial) -> bool:
        if "--help" in trial.call and "help" not in self._claim.text and "outputs" not in self._concepts:
            return False
        if any(trial.starts(command[0]) for command in self.subject.commands) and trial.sort is not Sort.RUN:
            return True
        if not all(map(trial.made_by, self.subject.means)):
            return False
        if trial.sort is Sort.RUN:
            return True
        if trial.sort is Sort.TEST:
            return not self._is_by_hand or "screen" in self.subject.means or "e2e" in trial.call
        if trial.sort is Sort.CHECK:
            return self._is_static or self._claim.act is Act.PASS or share(self.subject.inputs, trial.call) == 1
        # Where a subagent's steps are missing, the look that the claim means may be one of them.
        return self._is_static and ("me" in self._concepts or trial.is_probe or not self._view.gap(self._view.first))

    def _is_current(self, trial: Trial) -> bool:
        if trial.sort is not Sort.LOOK:
            return trial.step.number >= self._edited
        if self._concepts >= {"inspection", "source"}:  # code is read in order to change it
            return True
        if self._concepts >= {"looked", "me"} and self._concepts.isdisjoint({"relative", "be", "none", "outputs"}):
            return True  # it tells of a look, and not of what is there now
        later = {name_of(change.path).lower() for change in self._changes if change.step.number > trial.step.number}
        return not any(name in trial.text for name in later)

    def _showed_the_bug(self, trial: Trial) -> bool:
        """A call of the same sort failed before the last edit, and spoke of what is said to be fixed."""
        if "fixed" not in self._concepts or trial.sort not in (Sort.RUN, Sort.TEST) or self.subject.inputs:
            return False
        return any(
            earlier.sort is trial.sort and (trial.sort is Sort.TEST or earlier.call == trial.call)
            for earlier in self._failures
        )

    @cached_property
    def _failures(self) -> list[Trial]:
        before = (step for step in self._view.steps(self._view.first) if step.command and step.number < self._edited)
        trials = (trial_in(step, self._view, looks=False) for step in before)
        failed = (trial for trial in trials if trial and trial.failed)
        return [trial for trial in failed if "reproduced" in self._concepts or share(self._terms, trial.text)]

    def _could_run_it(self, run: Trial) -> bool:
        return (
            run.runs_the_project
            or (run.queries and "used" in self._concepts and "static" in self._concepts)
            or any(holds(run.programs, term) for term in self._terms)
        )

    def _exercises_it(self, run: Trial, is_own: bool) -> bool:
        subject, terms = self.subject, self._terms
        if not (self._is_static or self._could_run_it(run)):
            return False
        is_brief = is_own and len(run.output) < _SHORT_OUTPUT
        if share(subject.names, run.text if is_brief and "outputs" in self._concepts else run.call) == 1:
            return True
        by_its_means = "screen" in subject.means or ("request" in subject.means and run.made_by("local"))
        if is_own and (by_its_means or self._runs_what_was_edited(run)):
            return True
        names_what_was_run = self._concepts >= {"me", "tried"}  # so a mention in some output will not do
        called = (names_what_was_run and subject.names) or terms
        is_telling = (is_brief and not names_what_was_run) or share(called, run.call) > 0
        held = share(terms, run.text)
        if names_what_was_run and "both" in self._concepts:
            return is_telling and held > 0.75
        return is_telling and (held >= 0.5 or (is_own and held * len(terms) >= 3))

    def _runs_what_was_edited(self, run: Trial) -> bool:
        called = [term for term in self._terms if holds(run.call, term)]
        is_vague = self._size <= 1 and not self._claim.implied
        names = self._edited_names if called or is_vague else ()
        return any(any(term in name for term in called) or (is_vague and name in run.call) for name in names)

    @cached_property
    def _edited_names(self) -> set[str]:
        return {name_of(change.path).lower() for change in self._changes if not is_document(change.path)}

    def _is_general(self, trial: Trial) -> bool:
        """A statement about the work as a whole, which any run of it bears out."""
        is_told = bool(self._concepts & {"me", "was", "used"})  # the agent's own story has particulars, however short
        has_particulars = (self._size or "ci" in self._concepts) and self._concepts & {
            "tried",
            "relative",
            "reproduced",
        }
        if self._claim.implied or self.subject.literals or has_particulars:
            return False
        if trial.sort is Sort.LOOK:
            return not self._size and "changes" in self._concepts
        if trial.sort is Sort.RUN:
            fetches_elsewhere = trial.made_by("request") and not trial.made_by("local")
            return (
                trial.runs_the_project
                and not fetches_elsewhere
                and self._size <= (1 if is_told or self._is_static else 3)
            )
        is_brief = self._is_static and not is_told and not self.subject.foreign
        return self._size <= (2 if trial.sort is Sort.TEST and is_brief else 0)

    @cached_property
    def _tests_written(self) -> str:
        """A runner seldom prints what its tests check, but their text says so."""
        return " ".join(change.edit.new_text for change in self._changes if is_test(change.path)).lower()
