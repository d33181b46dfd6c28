"""The mutants that mutmut's operators make of a module.

`mutmut run` passes over module-level tables and decorated functions, and the rules are such a table. So its operators
are applied here, to every piece of code that runs.
"""

from textwrap import indent
from typing import NamedTuple

import libcst as cst
from libcst import matchers as m
from libcst.metadata import MetadataWrapper, PositionProvider
from mutmut.mutation.mutators import mutation_operators

_VALIDATION = m.Name(m.MatchRegex(r"_check_\w+|_cycle|_unmodelled_in_a_loop|_per_index|_has_length|_NESTED"))
# What a result says of how it came about, and the options of data classes.
_NO_RESULT = m.Name(m.MatchRegex("repeatable|ended_by_stop|compare|repr"))
# Types, imports and declarations compute nothing. Errors and reasons are wording, but for whether a task `ran`.
_INERT = (
    m.Annotation()
    | m.Decorator()
    | m.Import()
    | m.ImportFrom()
    | m.If(test=m.Name("TYPE_CHECKING"))
    | m.Expr(m.SimpleString())
    | m.Subscript(m.Name("Literal"))
    | m.Raise()
    | m.Call(m.Name("Reason"), [m.ZeroOrMore(~m.Arg(keyword=m.Name("ran")))])
    | m.Assign([m.AssignTarget(m.Name(m.MatchRegex(r"__all__|[A-Z]|[A-Z][a-z]\w*")))])
    | m.FunctionDef(_VALIDATION)
    | m.Call(_VALIDATION)
    | m.Assign([m.AssignTarget(_VALIDATION | _NO_RESULT)])
    | m.AnnAssign(_NO_RESULT)
    | m.Arg(keyword=_NO_RESULT)
)
_MAY_BE_INERT = (
    cst.Annotation,
    cst.Decorator,
    cst.BaseSmallStatement,
    cst.If,
    cst.Subscript,
    cst.Call,
    cst.FunctionDef,
    cst.Arg,
)


class Mutant(NamedTuple):
    # The function or the name that is assigned, and the changed line.
    place: str
    change: str
    source: str
    # The lines of its statement. None outside a function, where it takes effect as the module is imported.
    lines: range | None


def mutants(source):
    """In the order of the source."""
    finder = _Finder(source)
    MetadataWrapper(finder.module, unsafe_skip_copy=True).visit(finder)
    return list(finder.found.values())


class _Finder(cst.CSTVisitor):
    METADATA_DEPENDENCIES = (PositionProvider,)

    def __init__(self, source):
        self.source, self.module = source, cst.parse_module(source)
        self.path, self.found = [], {}

    def on_visit(self, node):
        self.path.append(node)
        if isinstance(node, _MAY_BE_INERT) and m.matches(node, _INERT):
            return False
        for kind, operator in mutation_operators:
            for changed in operator(node) if isinstance(node, kind) else ():
                if not _changes_inert_argument(node, changed):
                    self._add(node, changed)
        return True

    def on_leave(self, original_node):
        self.path.pop()

    def _add(self, node, changed):
        # Rewriting only the statement at hand is ten times as quick as rewriting the module.
        statement = next(one for one in reversed(self.path) if isinstance(one, cst.BaseStatement))
        span = self.get_metadata(PositionProvider, statement)
        rewritten = statement.deep_replace(node, changed).with_changes(leading_lines=())
        text = indent(self.module.code_for_node(rewritten), " " * span.start.column)
        before = self.source.splitlines(keepends=True)
        source = "".join([*before[: span.start.line - 1], text, *before[span.end.line :]])
        if source == self.source or source in self.found:
            return
        scopes = [one for one in self.path if isinstance(one, cst.FunctionDef | cst.ClassDef)]
        place = ".".join(one.name.value for one in scopes) or m.findall(self.path[1], m.Name())[0].value
        is_in_function = any(isinstance(one, cst.FunctionDef) for one in scopes)
        lines = range(span.start.line, span.end.line + 1) if is_in_function else None
        self.found[source] = Mutant(place, _change(self.source.splitlines(), source.splitlines()), source, lines)


def _changes_inert_argument(node, changed):
    lost = [one for one in node.args if one not in changed.args] if isinstance(node, cst.Call) else []
    return bool(lost) and all(m.matches(one, _INERT) for one in lost)


def _change(before, after):
    while before and after and before[-1] == after[-1]:
        before, after = before[:-1], after[:-1]
    while before and after and before[0] == after[0]:
        before, after = before[1:], after[1:]
    return " ".join(" ".join(after).split()) or "without: " + " ".join(" ".join(before).split())
