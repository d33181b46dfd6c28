"""What the branches and short circuits of a real run can have chosen.

An export does not say. A choice is ruled out if a task that it would have skipped was not, or if it leaves a skip
without any cause. The other choices fit, and only what they have in common is proved.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from itertools import combinations, islice

from trigger_rules_ref import Action, Structure, TaskInstance, fails_to_choose, rejected_tasks

from ... import budgets
from ...releases.models import model_of
from ...releases.shapes import places_of
from ...scenarios.model import Gap, GraphScenario
from ...solver import Choice, choosing, with_choices
from ...text import some_names
from .fitting import RealRun
from .tracing import Tracer, UpstreamStates

# Some choices of one skipper. The key of each is the tasks that it rejects.
ChoiceByRejected = dict[frozenset[str], Choice]
# The shapes of the known defects under which a skip does not reach a map index.
_MISSED_INDEXES = {
    "skip-in-mapped-group",
    "skip-of-mapped-child",
    "skip-of-mapped-descendant",
    "short-circuit-of-mapped-join",
    "mapped-choice-above-map",
}


class FittingChoices:
    """`options` has the choices of each skipper that fit the run's states."""

    def __init__(self, tracer: Tracer, release: str | None = None) -> None:
        self._tracer, self._run, self._dag = tracer, tracer.run, tracer.dag
        self._may_miss_indexes = _skippers_that_may_miss_indexes(self._run, release) if release else set()
        self._able_to_skip = {skipper.task: names for skipper, names in self._run.skippers.items()}
        # The indexes of a mapped task mostly have the same options.
        self._all_options, self.rejected = cache(self._find_options), cache(self._find_rejected)
        self.options: dict[TaskInstance, ChoiceByRejected] = {}
        # The task instances that contradict a choice, where no choice fits them all.
        self.contradictions: dict[TaskInstance, TaskInstance] = {}
        for skipper in self._run.skippers:
            self.options[skipper] = self._options_not_ruled_out(skipper)
        self._require_a_cause_for_each_skip()
        self._add_wider_choices()
        for skipper in (skipper for skipper in self.options if skipper.task in self._may_miss_indexes):
            missed = (one for one in self._not_skipped(skipper) if self.has_skipped(skipper, one))
            self.contradictions |= {one: skipper for one in missed if self._run.states[one] != "waiting"}

    def example(self) -> dict[TaskInstance, Choice]:
        """One option of each skipper."""
        return {skipper: next(iter(options.values())) for skipper, options in self.options.items()}

    def may_have_skipped(self, one: TaskInstance) -> list[TaskInstance]:
        # While the options are being found, a skipper may have none yet.
        return [
            skipper
            for skipper in self._run.skippers_of.get(one, ())
            if skipper not in self.options or any(one.task in rejects for rejects in self.options[skipper])
        ]

    def has_skipped(self, skipper: TaskInstance, one: TaskInstance) -> bool:
        return all(one.task in rejects for rejects in self.options[skipper])

    def in_doubt(self, skipper: TaskInstance) -> frozenset[str]:
        """The tasks that some of its options reject, and others do not."""
        return frozenset.union(*self.options[skipper]) - frozenset.intersection(*self.options[skipper])

    def options_for(self, skipper: TaskInstance, tasks: Collection[str]) -> ChoiceByRejected | None:
        """One option for each set of these tasks that it can have rejected. None if there are too many."""
        options = self.options[skipper]
        if self._may_choose_anything(skipper.task):
            doubtful, chosen = sorted(self.in_doubt(skipper).intersection(tasks)), next(iter(options.values()))
            if 2 ** len(doubtful) > budgets.LISTED_COMBINATIONS:
                return None
            subsets = (subset for size in range(len(doubtful) + 1) for subset in combinations(doubtful, size))
            choices = [self._choice_of({*chosen, *subset}) for subset in subsets]
            options = {self.rejected(skipper.task, choice): choice for choice in choices}
        return {rejects.intersection(tasks): choice for rejects, choice in options.items()}

    def describe(self, skipper: TaskInstance) -> str:
        options, is_short_circuit = self.options[skipper], self._dag.tasks[skipper.task].short_circuit
        if not self._run.skippers[skipper] or (is_short_circuit and len(options) > 1):
            return f"the states do not show {'whether it passed' if is_short_circuit else 'what it chose'}"
        if len(options) == 1:
            [choice] = options.values()
            if is_short_circuit:
                return "it passed" if choice else "it did not pass"
            return f"it chose {some_names(choice) or 'nothing'}"
        doubt = f"the states do not show whether it chose {some_names(sorted(self.in_doubt(skipper)))}"
        rejected = sorted(frozenset.intersection(*options))
        return f"it did not choose {some_names(rejected)}; {doubt}" if rejected else doubt

    def needs_a_skipper(self, one: TaskInstance) -> bool:
        """Without dates, a task that a skipper can have skipped is taken not to skip itself, unless its code can."""
        can_skip = self._run.scenario.traits_of(one.task).can_skip or "skip" in self._dag.tasks[one.task].actions
        others = [cause for cause in self._tracer.possible.get(one, ()) if can_skip or cause.root != "skip"]
        return not others and one not in self._tracer.proved

    def assumption(self) -> str:
        """A note, if only dates could have shown that a task did not skip itself."""
        undated = [one for one in self._needing_a_skipper if self._run.instances[one.task][one].ran is None]
        tasks = list(dict.fromkeys(one.task for one in undated))
        if not tasks:
            return ""
        itself = "itself" if len(tasks) == 1 else "themselves"
        return f"The export has no dates, so this assumes that {some_names(tasks)} did not skip {itself}."

    # The options

    def _options_not_ruled_out(self, skipper: TaskInstance) -> ChoiceByRejected:
        # One task that was not skipped is enough to show that a short circuit passed.
        most = 1 if self._dag.tasks[skipper.task].short_circuit else None
        not_skipped = frozenset(one.task for one in islice(self._evidence(skipper), most))
        options = self._all_options(skipper.task, not_skipped)
        return {rejects: choice for rejects, choice in options.items() if rejects.isdisjoint(not_skipped)}

    def _may_choose_anything(self, name: str) -> bool:
        """Whether it is a branch that may choose any set of its children."""
        traits = self._run.scenario.traits_of(name)
        is_listed = (traits.can_choose and not traits.annotated) or traits.chooses == "all_or_none"
        return self._dag.tasks[name].branch is not None and not is_listed

    def _find_rejected(self, name: str, choice: Choice) -> frozenset[str]:
        if not choice:
            return frozenset(self._able_to_skip[name])
        return frozenset(rejected_tasks(self._dag, name, choosing(self._dag.tasks[name], choice)))

    def _choice_of(self, children: Collection[str]) -> Choice:
        """A child that is also downstream of a chosen one runs without being chosen."""
        joins = self._dag.descendants(children, up_to=children)
        return tuple(sorted(set(children) - joins))

    def _find_options(self, name: str, not_skipped: frozenset[str]) -> ChoiceByRejected:
        """A branch that may choose anything has too many, so it gets the one that rejects all but `not_skipped`."""
        task = self._dag.tasks[name]
        choices: list[Choice]
        if task.short_circuit:
            choices = [False, True]
        elif self._may_choose_anything(name):
            choices = [self._choice_of(not_skipped)]
        else:
            known = self._run.scenario.traits_of(name).can_choose or [tuple(self._dag.children[name]), ()]
            working = [choice for choice in known if not fails_to_choose(self._dag, choosing(task, choice))]
            choices = sorted(working or known, key=len, reverse=True)
        # Of two choices that reject the same, the later one is kept: it names fewer tasks.
        return {self.rejected(name, choice): choice for choice in choices}

    @cached_property
    def _needing_a_skipper(self) -> list[TaskInstance]:
        return [one for one in self._run.skippers_of if self.needs_a_skipper(one)]

    def _require_a_cause_for_each_skip(self) -> None:
        """If only one skipper can have caused a skip, it did. That may rule it out as the cause of another."""
        for skipper in [skipper for skipper, options in self.options.items() if not options]:
            self._settle_contradiction(skipper)
        settled: set[TaskInstance] = set()
        has_changed = True
        while has_changed:
            has_changed = False
            for one in self._needing_a_skipper:
                skippers, nearest = self.may_have_skipped(one), self._run.skippers_of[one][-1]
                if not skippers and not self._tracer.explains(one) and nearest not in settled:
                    self._settle_contradiction(nearest)
                    settled.add(nearest)
                elif len(skippers) == 1 and skippers[0] not in settled and not self.has_skipped(skippers[0], one):
                    options = self.options[skippers[0]]
                    self.options[skippers[0]] = {
                        rejects: options[rejects] for rejects in options if one.task in rejects
                    }
                    has_changed = True

    def _settle_contradiction(self, skipper: TaskInstance) -> None:
        """No choice fits, as after a mark or a clear. Keeps those that the fewest task instances contradict."""
        ran = [one for one in self._evidence(skipper) if self._run.states[one] != "waiting"]
        skipped = [
            one
            for name in self._run.skippers[skipper]
            for one in self._run.reached_by(skipper, name)
            if one in self._run.skippers_of and not self._tracer.explains(one)
            if set(self.may_have_skipped(one)) <= {skipper}
        ]
        options = self._all_options(skipper.task, frozenset(one.task for one in ran))
        against = {
            rejects: [one for one in ran if one.task in rejects] + [one for one in skipped if one.task not in rejects]
            for rejects in options
        }
        fewest = min(map(len, against.values()))
        self.options[skipper] = {rejects: options[rejects] for rejects in options if len(against[rejects]) == fewest}
        self.contradictions |= {one: skipper for rejects in self.options[skipper] for one in against[rejects]}

    def _add_wider_choices(self) -> None:
        """A branch that may choose anything may also have chosen each child whose skip has another cause."""
        needed: dict[TaskInstance, set[str]] = {}
        for one in self._needing_a_skipper:
            if len(skippers := self.may_have_skipped(one)) == 1:
                needed.setdefault(skippers[0], set()).add(one.task)
        for skipper in [skipper for skipper in self.options if self._may_choose_anything(skipper.task)]:
            [(rejects, chosen)] = self.options[skipper].items()
            must_reject = needed.get(skipper, set())
            may_be_chosen = rejects - must_reject - self._dag.ancestors(must_reject, [skipper.task])
            # Only the narrowest and the widest choice are kept. A chosen child keeps all below it from being skipped.
            widest = self._choice_of({*chosen, *may_be_chosen})
            self.options[skipper] = {rejects: chosen, self.rejected(skipper.task, widest): widest}

    # The evidence against a choice

    def _evidence(self, skipper: TaskInstance) -> Iterator[TaskInstance]:
        """An index that was not skipped proves nothing if the release may miss it, unless its map expanded later."""
        for one in self._not_skipped(skipper):
            is_own_map = one.task in self._dag.sources and one.task not in self._dag.mapped_group
            expanded_later = (
                is_own_map and skipper.map_index is None and self._dag.tasks[one.task].rule == "all_success"
            )
            if one.map_index is None or expanded_later or skipper.task not in self._may_miss_indexes:
                yield one

    def _not_skipped(self, skipper: TaskInstance) -> Iterator[TaskInstance]:
        """The task instances that would be skipped now, if it had rejected them. The clearest cases come first."""
        perhaps_earlier: set[TaskInstance] = set()
        for name in sorted(self._run.skippers[skipper], key=self._dag.rank.__getitem__):
            for one in self._run.reached_by(skipper, name):
                exported = self._run.instances[name][one]
                if exported.skipped_without_running or exported.state == "removed" or not self._tracer.explains(one):
                    continue
                if name in self._dag.loop and one.map_index != 1 and not self._dag.share_indexes(skipper.task, name):
                    continue  # an iteration that begins after the skip escapes it
                if exported.state in ("waiting", "upstream_failed"):
                    if self._skips_at_once(skipper, one):
                        yield one
                elif skipper.task in self._tracer.must_wait_for(name):
                    yield one
                else:
                    perhaps_earlier.add(one)
        if perhaps_earlier:
            names = {one.task for one in perhaps_earlier}
            yield from (one for one in self._decided_after(skipper, names) if one in perhaps_earlier)

    def _skips_at_once(self, skipper: TaskInstance, one: TaskInstance) -> bool:
        """If not, the skip is left to a later pass, which may find a failure first."""
        if skipper.map_index is not None and skipper.task not in self._dag.loop:
            return False
        return one.map_index is None or one.task in self._dag.loop or bool(self._dag.tasks[skipper.task].short_circuit)

    def _decided_after(self, skipper: TaskInstance, last: Collection[str]) -> Iterator[TaskInstance]:
        """Down to the `last` tasks, the task instances that nothing can have decided while the skipper still ran."""
        dag, tracer = self._dag, self._tracer

        def instances(other: str, name: str) -> list[TaskInstance]:
            if not dag.share_indexes(skipper.task, other) or not dag.share_indexes(skipper.task, name):
                return tracer.visible(other, name)
            return [one for one in (dag.whole[other], skipper._replace(task=other)) if one in self._run.states]

        later = {skipper}
        for name in sorted(dag.descendants([skipper.task], up_to=last), key=dag.rank.__getitem__):
            own = [one for one in instances(name, name) if self._only_its_rule_decides(one, skipper, later)]
            if not own:
                continue
            now = {one: self._run.states[one] for other in dag.inputs(name) for one in instances(other, name)}
            for states in (now, tracer.before_replacing(now)):
                moment: UpstreamStates = {one: "running" if one in later else state for one, state in states.items()}
                decisions = tracer.decisions(own, moment) if own else {}
                own = [one for one in own if decisions[one].state == "waiting"]
            later.update(own)
            yield from own

    def _only_its_rule_decides(self, one: TaskInstance, skipper: TaskInstance, later: set[TaskInstance]) -> bool:
        if one.map_index is None and self._dag.share_indexes(skipper.task, one.task):
            return False  # a member that has not expanded sees other indexes too
        if self._run.states[one] == "skipped" and self._tracer.fail_fast_causes:
            return False
        return later.issuperset(self.may_have_skipped(one))


def _skippers_that_may_miss_indexes(run: RealRun, release: str) -> set[str]:
    """Those for which a known defect of the release can let a rejected map index run."""
    shapes = _MISSED_INDEXES & {shape for defect in model_of(release).defects for shape in defect.affects}
    if not (shapes and run.dag.indexes and run.skippers):
        return set()
    rejecting = {one.task: False if run.dag.tasks[one.task].short_circuit else () for one in run.skippers}
    return set(places_of(shapes, Structure(with_choices(run.dag.graph, rejecting))))


def with_choices_made(run: RealRun, choices: Mapping[TaskInstance, Choice]) -> GraphScenario:
    """The run's scenario, in which these skippers succeed and make these choices."""
    scenario, dag = run.scenario, run.dag
    tasks, traits, gaps = dict(scenario.graph.tasks), dict(scenario.traits), list(scenario.gaps)
    for name, any_choice in {one.task: choice for one, choice in choices.items()}.items():
        each = tuple(choices.get(one, any_choice) for one in dag.indexes.get(name, ()))
        succeed: tuple[Action, ...] = ("succeed",)
        succeeding = replace(tasks[name], does="succeed", map=tasks[name].map and succeed * len(each))
        tasks[name] = choosing(succeeding, each if len(set(each)) > 1 else any_choice)
        traits[name] = replace(scenario.traits_of(name), open_choice=False)
        if scenario.traits_of(name).open_choice and not all(one in choices for one in dag.indexes.get(name, ())):
            why = "some of its indexes have not chosen, and are taken to choose as another did"
            gaps.append(Gap(name, why, "give those indexes a choice"))
    return replace(scenario, graph=replace(scenario.graph, tasks=tasks), traits=traits, gaps=tuple(gaps))
