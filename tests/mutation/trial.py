"""A copy of the reference with one module changed, and the cases that it is tried on."""

import signal
import sys
from contextlib import contextmanager
from dataclasses import fields, is_dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from types import ModuleType

import trigger_rules_ref
from trigger_rules import Decision, Ended, GraphRun, Refused
from trigger_rules.checking import check
from trigger_rules.checking.differences import differences
from trigger_rules.engines import Engine, Reply
from trigger_rules.engines.reference import ReferenceEngine
from trigger_rules.scenarios import dump
from trigger_rules.scenarios.model import QUIRK
from trigger_rules_ref import Dag, Life, Task, every_order

# Python lists a module once it has been imported, so each comes after those that it imports.
MODULES = {
    name.partition(".")[2]: module for name, module in sys.modules.items() if name.startswith("trigger_rules_ref.")
} | {"__init__": trigger_rules_ref}
SOURCES = {name: Path(module.__file__).read_text(encoding="utf-8") for name, module in MODULES.items()}
_CODE = {name: compile(source, name, "exec") for name, source in SOURCES.items()}
_COPY = "changed_reference"
# Of the processor's time, so that a busy machine kills nothing. An unchanged trial takes a small part of it.
_SECONDS = 0.5


class OutOfTime(Exception):
    pass


def changed_reference(module, source):
    """The package with this source for one module. The modules that come before that one are shared."""
    names = list(MODULES)
    for position, name in enumerate(names):
        copy = MODULES[name]
        if position >= names.index(module):
            copy = ModuleType(f"{_COPY}.{name}")
            copy.__package__ = _COPY
        sys.modules[_COPY if name == "__init__" else f"{_COPY}.{name}"] = copy
        if copy is not MODULES[name]:
            exec(compile(source, name, "exec") if name == module else _CODE[name], vars(copy))
    return copy


class OneRun:
    """A case as any engine is asked it: the answer is one run, or one decision."""

    def __init__(self, case):
        self.case = case

    def verdict(self, reference):
        """`passed`, `wrong answer`, `crash` or `timeout`."""
        usual = self._usual_answer  # outside the `try`: a fault of the kit's must not count as a crash
        try:
            with _time_limit():
                answer = self.answer(reference)
            return "passed" if answer == usual or self.allows(answer) else "wrong answer"
        except OutOfTime:
            return "timeout"
        except Exception:
            return "crash"

    @cached_property
    def _usual_answer(self):
        """Comparing with it is much quicker than judging."""
        answer = self.answer(trigger_rules_ref)
        if not self.allows(answer):
            sys.exit(f"The reference fails this as it is, so it can judge no change:\n{dump([self.case.scenario])}")
        return answer

    def answer(self, reference):
        if isinstance(question := self.case.question, Decision):
            return reference.decide(question.rule, question.upstream, question.setups)
        run = self._question_for(reference)
        try:
            result = reference.evaluate(run.graph, run.order, then=run.then, stop=run.stop)
        except reference.RefusedGraph:
            return Refused()
        trace = reference.trace(run.graph, run.order) if run.wants_trace else ()
        return Ended(result.tasks, result.run, trace, result.reruns)

    def allows(self, answer):
        [result] = check(_Answering(answer), [replace(self.case, tags=self.case.tags - {QUIRK})])
        if result.status not in ("passed", "failed"):
            raise ValueError(result.why)
        return result.status == "passed"

    def _question_for(self, reference):
        """A changed model has classes of its own."""
        if reference.Task is Task:
            return self.case.question
        return eval(self._question_code, vars(reference), {"GraphRun": GraphRun})

    @cached_property
    def _question_code(self):
        return compile(_recipe(self.case.question), self.case.id, "eval")


class EveryOrder(OneRun):
    """A case as the reference's own search is asked it: that must find each listed result, and no other."""

    def answer(self, reference):
        run = self._question_for(reference)
        found = reference.simulate(run.graph, run.order, then=run.then, stop=run.stop)
        return found.complete, [Ended(result.tasks, result.run, (), result.reruns) for result in found.results]

    def allows(self, answer):
        complete, results = answer
        listed = [replace(one, starts_after={}) for one in self.case.expect]
        run, capabilities = self.case.question, ReferenceEngine.capabilities
        fits = [[not differences(one, result, run, capabilities) for one in listed] for result in results]
        return complete and bool(fits) and all(map(any, fits)) and all(map(any, zip(*fits, strict=True)))


def can_be_searched(case, most_steps):
    """Whether the search of each attempt ends within so many steps."""
    if not isinstance(run := case.question, GraphRun) or case.expect == "refused":
        return False
    search = partial(every_order, most_steps=most_steps)
    first = search(Dag(run.graph), None, run.order, run.stop)
    return first.complete and Life(first, run.then, search).complete


class _Answering(Engine):
    name = "changed reference"
    capabilities = ReferenceEngine.capabilities

    def __init__(self, answer):
        self._answer = answer

    @property
    def runs_side_by_side(self):
        """So a decision is not asked again as a graph."""
        return True

    def ask(self, questions):
        return [Reply(self._answer) for _ in questions]


def _recipe(value):
    """Python that builds the value, from no more fields than a scenario file would give."""
    if isinstance(value, dict):
        return "{" + "".join(f"{name!r}: {_recipe(one)}, " for name, one in value.items()) + "}"
    if type(value) is tuple:
        return "(" + "".join(f"{_recipe(one)}, " for one in value) + ")"
    if not is_dataclass(value):
        return repr(value)
    given = {one.name: getattr(value, one.name) for one in fields(value) if getattr(value, one.name) != one.default}
    if given.get("role") == "teardown":
        del given["rule"]
    if given.get("wait_for_downstream"):
        del given["depends_on_past"]
    return f"{type(value).__name__}({', '.join(f'{name}={_recipe(one)}' for name, one in given.items())})"


@contextmanager
def _time_limit():
    def give_up(*_):
        raise OutOfTime

    before = signal.signal(signal.SIGPROF, give_up)
    # It repeats, since an exception is lost if it is raised in a callback of the garbage collector.
    signal.setitimer(signal.ITIMER_PROF, _SECONDS, _SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
