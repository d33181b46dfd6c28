"""A graph unfolded into nodes, each wired to the nodes that decide it."""

from collections.abc import Mapping

from .model import Action, Graph
from .nodes import Expansion, Node, Watch
from .refusals import RefusedGraph, first_refusal
from .rules import Rule, State
from .setups import Role, watched_tasks
from .skips import rejected_tasks
from .structure import Structure

ENDS_AS: dict[Action, State] = {"succeed": "success", "fail": "failed", "skip": "skipped"}
# Until a group's member expands, these rules look at every index of the group.
_STARTS_ON_ONE: tuple[Rule, ...] = ("one_success", "one_failed", "one_done")
# These leave the decision to the indexes, once an upstream in the group has expanded.
_NEEDS_A_SUCCESS: tuple[Rule, ...] = ("none_failed_min_one_success", "all_done_min_one_success")


class Plan:
    """Raises `InvalidGraph` or `RefusedGraph`."""

    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.structure = Structure(graph)
        if (why := first_refusal(self.structure)) is not None:
            raise RefusedGraph(why)
        self.watches: list[Watch] = []
        # A task has one node of its own, or one per index, or both: a placeholder and its indexes.
        self.whole: dict[str, Node] = {}
        self.indexes: dict[str, list[Node]] = {}
        self.nodes: list[Node] = []  # parents first
        self._group_of = {name: graph.mapped_group(task) for name, task in graph.tasks.items()}
        watched = watched_tasks(self.structure)
        for name in self.structure.order:
            self._unfold(name, watched[name])
        for position, node in enumerate(self.nodes):
            node.position = position
        self._unwired = {node for node in self.nodes if node.task.branch is not None or node.task.short_circuit}
        self.leaves = [node for name in self._leaf_tasks() for node in self.parts(name)]

    def parts(self, name: str) -> list[Node]:
        """The nodes whose states a task shows to those downstream."""
        return self.indexes.get(name) or [self.whole[name]]

    def _leaf_tasks(self) -> list[str]:
        """The tasks that decide the run's state. A teardown is passed over, unless it has `fails_run`."""
        children = self.structure.children
        counted = {name for name, task in self.graph.tasks.items() if task.role != "teardown" or task.fails_run}
        leaves = [name for name in children if name in counted and counted.isdisjoint(children[name])]
        return leaves or [name for name in children if not children[name]]

    def _unfold(self, name: str, watched: Mapping[str, Role]) -> None:
        task, group = self.graph.tasks[name], self._group_of[name]
        inside = {other: role for other, role in watched.items() if group and self._group_of[other] == group}
        outside = [(node, role) for other, role in watched.items() if other not in inside for node in self.parts(other)]
        actions = task.actions
        if group is None and task.map is None:
            node = self.whole[name] = Node(name, None, task, ENDS_AS[actions[0]])
            node.watches = (self._watch(outside, [node]),)
            self.nodes.append(node)
            return

        source = task.map_over if group is None else self.graph.groups[group].map_over
        length = len(task.map or ()) if group is None else self.graph.groups[group].map or 0
        indexes = [Node(name, index, task, ENDS_AS[actions[index % len(actions)]]) for index in range(length)]
        shared = self._watch(outside, list(indexes))
        for index, node in enumerate(indexes):
            same_index = [(self.indexes[other][index], role) for other, role in inside.items()]
            node.watches = (shared, self._watch(same_index, [node])) if inside else (shared,)
        self.indexes[name] = indexes
        if source is not None or not indexes:
            self._add_placeholder(name, source, shared, inside)
        self.nodes += indexes

    def _add_placeholder(self, name: str, source: str | None, shared: Watch, inside: Mapping[str, Role]) -> None:
        task, indexes = self.graph.tasks[name], self.indexes[name]
        node = self.whole[name] = Node(name, None, task, "success")
        sees_all = task.rule in _STARTS_ON_ONE
        in_group = [
            (member, role)
            for other, role in inside.items()
            for member in (self.parts(other) if sees_all else [self.whole[other]])
        ]
        node.watches = (shared, self._watch(in_group, []))
        for watch in node.watches:
            watch.readers.append(node)
        parts = [] if source is None else self.parts(source)
        gives_list = self._watch([(part, "upstream") for part in parts], [node])
        whole_source = None if source is None else self.whole.get(source)
        parents = [self.whole[other] for other, role in inside.items() if role == "upstream"]
        node.expansion = Expansion(indexes, gives_list, whole_source, parents if task.rule in _NEEDS_A_SUCCESS else [])
        for parent in node.expansion.expands_with:
            parent.leads.append(node)
        for supplier in set(filter(None, [whole_source, *parts[:1]])):
            supplier.supplies.append(node)
        for index in indexes:
            index.placeholder = node
        self.nodes.append(node)

    def _watch(self, members: list[tuple[Node, Role]], readers: list[Node]) -> Watch:
        watch = Watch(members, readers)
        for member, role in members:
            member.watched_by.append((watch, role))
        self.watches.append(watch)
        return watch

    def wire_skips(self, node: Node) -> None:
        """Fills in what a node rejects, once it turns out that it can succeed. In a long row of gates, few can."""
        if node not in self._unwired or node.expansion:
            return
        self._unwired.remove(node)
        for name in rejected_tasks(self.structure, node.name, node.task, node.index):
            if node.index is None:
                node.rejects += [self.whole[name]] if name in self.whole else []
                node.rejects += self.indexes.get(name, [])
            elif self._group_of[name] == self._group_of[node.name] or name in self.structure.children[node.name]:
                node.rejects += self.indexes.get(name, [])[node.index : node.index + 1]
        for rejected in node.rejects:
            rejected.rejected_by.append(node)
