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
)
_MAY_BE_INERT = (cst.Annotation, cst.Decorator, cst.BaseSmallStatement, cst.If, cst.Subscript, cst.Call)


class Mutant(NamedTuple):
    # The function or the name that is assigned, and the changed line.
    place: str
    change: str
    source: str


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
                self._add(self._with(node, changed))
        return True

    def on_leave(self, original_node):
        self.path.pop()

    def _with(self, node, changed):
        """The module's source after the change. Rewriting only the statement at hand is ten times as quick."""
        statement = next(one for one in reversed(self.path) if isinstance(one, cst.BaseStatement))
        span = self.get_metadata(PositionProvider, statement)
        rewritten = statement.deep_replace(node, changed).with_changes(leading_lines=())
        text = indent(self.module.code_for_node(rewritten), " " * span.start.column)
        lines = self.source.splitlines(keepends=True)
        return "".join([*lines[: span.start.line - 1], text, *lines[span.end.line :]])

    def _add(self, source):
        if source == self.source or source in self.found:
            return
        scopes = [node.name.value for node in self.path if isinstance(node, cst.FunctionDef | cst.ClassDef)]
        place = ".".join(scopes) or m.findall(self.path[1], m.Name())[0].value
        self.found[source] = Mutant(place, _change(self.source.splitlines(), source.splitlines()), source)


def _change(before, after):
    while before and after and before[-1] == after[-1]:
        before, after = before[:-1], after[:-1]
    while before and after and before[0] == after[0]:
        before, after = before[1:], after[1:]
    return " ".join(" ".join(after).split()) or "without: " + " ".join(" ".join(before).split())
