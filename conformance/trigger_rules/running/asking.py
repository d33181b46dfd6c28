"""Putting questions to an engine in the form that it can take, and only those that it can."""

from collections.abc import Iterable, Sequence

from ..engines import Capabilities, Engine, Reply
from ..questions import Decision, GraphRun, Question, Unsupported
from ..scenarios import features_of
from .small_graphs import as_graph, as_outcome


def ask(engine: Engine, questions: Sequence[Question]) -> list[Reply]:
    """One reply per question, from one batch. What the engine has not declared comes back `Unsupported`.

    A decision put to a graph-only engine comes back as an outcome, unless its upstreams did not end as they were told.
    """
    capabilities = engine.capabilities
    posed = [_posed(question, capabilities) for question in questions]
    askable = [one for one in posed if not isinstance(one, Unsupported)]
    answered = iter(engine.ask(askable) if askable else ())
    replies = []
    for question, one in zip(questions, posed, strict=True):
        reply = Reply(one) if isinstance(one, Unsupported) else next(answered)
        if isinstance(one, GraphRun) and isinstance(question, Decision):
            reply = Reply(as_outcome(question, reply.answer, capabilities), reply.log)
        replies.append(reply)
    return replies


def lacks(what: str, needed: Iterable[str], declared: Iterable[str]) -> Unsupported | None:
    missing = set(needed).difference(declared)
    return Unsupported(f"the engine lacks the {what} `{min(missing)}`") if missing else None


def _posed(question: Question, has: Capabilities) -> Question | Unsupported:
    if isinstance(question, GraphRun):
        return _graph_needs(question, has) or question
    if question.rule not in has.rules:
        return lacks("rule", [question.rule], has.rules) or question
    if "decisions" in has.answers:
        setups = lacks("feature", ["setup_teardown"], has.features) if question.setups else None
        return setups or lacks("state", question.upstream + question.setups, has.states) or question
    run = as_graph(question, has)
    return run if isinstance(run, Unsupported) else _posed(run, has)


def _graph_needs(run: GraphRun, has: Capabilities) -> Unsupported | None:
    if "graphs" not in has.answers:
        return Unsupported("the engine does not run graphs")
    if run.order and has.always_waits:
        return Unsupported("the engine always waits, and a forced order presumes early decisions")
    features = {*features_of(run.graph), *["order"] * bool(run.order), *["trace"] * run.wants_trace}
    rules = (task.rule for task in run.graph.tasks.values() if task.role != "teardown")
    return lacks("feature", features, has.features) or lacks("rule", rules, has.rules)
