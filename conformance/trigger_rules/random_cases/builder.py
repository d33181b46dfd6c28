"""A drawn graph that grows by one task or group at a time, and is valid after each."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Literal, TypeVar

from trigger_rules_ref import (
    JOINED_LENGTH,
    Action,
    Graph,
    Group,
    Lists,
    Loop,
    Rule,
    Script,
    Sensor,
    ShortCircuit,
    State,
    Structure,
    Task,
    refusal,
)

from ..scenarios.features import Feature
from .picking import Pick, one_in, sample

T = TypeVar("T")
TaskKind = Literal["plain", "branch", "short_circuit", "setup", "teardown", "mapped"]
_KINDS: dict[Feature, list[TaskKind]] = {
    "branch": ["branch"],
    "short_circuit": ["short_circuit"],
    "setup_teardown": ["setup", "teardown"],
    "mapping": ["mapped"],
}
_LENGTHS = (2, 1, 2, 3, 0)
_PREVIOUS: tuple[State, ...] = ("success", "success", "success", "skipped", "failed", "upstream_failed", "running")
# The most indexes that each draw their own result.
_MOST_VARIED = 4
# The longest map over joined lists in a small graph.
_MOST_JOINED = 4


class GraphBuilder:
    def __init__(self, pick: Pick, features: Collection[Feature], rules: Sequence[Rule]) -> None:
        self._pick, self.features = pick, features
        self.rules = [rule for rule in rules for _ in range(5 if rule == "all_success" else 1)]
        self.actions: list[Action] = ["succeed", "succeed", "fail"]
        self.actions += ["skip"] if "skip" in features else []
        self.kinds: list[TaskKind] = ["plain"] * 3
        self.kinds += [kind for feature in features for kind in _KINDS.get(feature, [])]
        if "mapping" in features:  # these two show only where one map follows another task or map
            self.kinds += ["mapped" for feature in ("map_lists", "mapped_choices") * 2 if feature in features]
        self.tasks: dict[str, Task] = {}
        self.groups: dict[str, Group] = {}
        self._sources: set[str] = set()
        # Few graphs have it, since it allows hardly any rule.
        fail_fast = "fail_fast" in features and "all_success" in rules and self._pick([False, False, True])
        self.graph = Graph(self.tasks, self.groups, fail_fast=fail_fast)

    def add_task(self, name: str, favoured_group: str | None = None) -> None:
        after = sample(self._pick, list(self.tasks), self._pick([0, 1, 1, 1, 2, 2, 3]))
        group = self._pick([favoured_group] * 3 + [None]) if favoured_group else self._group()
        task = Task(after=after, rule=self._pick(self.rules), group=group)
        task = self._of_kind(replace(task, does=self._each(task, self.actions)))
        task = self._with_reads_and_tries(task)
        if "setup_teardown" in self.features and (task.map is not None or task.skips_others):
            task = replace(task, role=self._pick([None, None, None, None, "setup", "teardown"]))
        if "missing_instance" in self.features:
            task = replace(task, has_instance=self._pick([True] * 4 + [False]))
        if "past" in self.features:
            setting = self._pick(["none", "none", "own", "downstream"])
            task = replace(task, depends_on_past=setting == "own", wait_for_downstream=setting == "downstream")
            task = replace(task, previous=self._pick(_PREVIOUS))
        for candidate in (task, replace(task, rule="all_success"), Task(after=task.after)):
            self.tasks[name] = candidate
            if refusal(self.graph) is None:
                return

    def add_mapped_group(self, names: Sequence[str], length: int) -> None:
        """The first name is the task that the group may map over. Most of the others become its members."""
        source, *others = names
        self.tasks[source] = Task()
        self.groups["mapped"] = Group(length, self._pick([source, source, None]))
        for name in others:
            self.add_task(name, favoured_group="mapped")

    def add_loop(self, body: Sequence[str], gate: str, most: int) -> None:
        untils: list[int | Literal["never"] | None] = [None, most, 1, "never"]
        self.groups["looped"] = Group(loop=Loop(gate, most, self._pick(untils)))
        if "groups" in self.features:
            self.groups["inner"] = Group(group="looped")
        for name in body:
            after = list(sample(self._pick, list(self.tasks), self._pick([0, 1, 1, 2])))
            after += body[:-1] if name == body[-1] else []
            follows_a_setup = any(self.tasks[parent].role == "setup" for parent in after)
            rule = "all_success" if follows_a_setup else self._pick(self.rules)
            group = self._pick(["looped", "inner"]) if "groups" in self.features else "looped"
            task = Task(after=tuple(dict.fromkeys(after)), rule=rule, group=group)
            task = replace(task, does=self._each(task, ["succeed", "succeed", *self.actions]))
            task = self._with_reads_and_tries(task)
            match self._pick(self.kinds):
                case "branch":
                    task = replace(task, branch=())
                case "short_circuit":
                    task = self._short_circuit(task)
            self.tasks[name] = task
        self.tasks[gate] = Task(rule=self._pick(["all_success", *self.rules]), group="looped")

    def add_fan_out(self, head: str, count: int, is_branch: bool) -> None:
        """A task with `count` children. A branch chooses that many, and has one more."""
        children = [f"child{number}" for number in range(count)]
        self.tasks[head] = Task(branch=tuple(children) if is_branch else None)
        for name, action in zip(children, self._entries(count, self.actions), strict=True):
            self.tasks[name] = Task(after=(head,), does=action)
        if is_branch:
            self.tasks["other"] = Task(after=(head,))

    def add_maps(self, names: Sequence[str], length: int) -> None:
        """Maps of this length, each over the one before. The first is literal, or else a plain task."""
        source = None
        waiting: list[Rule] = [rule for rule in self.rules if rule != "always"] or ["all_success"]
        for name in names[: self._pick([2, 1, 3])]:
            actions = self._entries(length, self.actions)
            is_plain = source is None and one_in(self._pick, 2)
            self.tasks[name] = Task() if is_plain else Task(map=actions, map_over=source, rule=self._pick(waiting))
            source = name

    def add_map_of_lists(self, name: str, count: int) -> None:
        """A map over `count` lists, of which one may be longer or shorter than the others."""
        sources = [f"list{number}" for number in range(count)]
        join = self._pick([*JOINED_LENGTH])
        lengths = [2 if join == "zip" else 1] * count
        lengths[self._mostly_the_last(count)] = self._pick([2, 1, 3, 0])
        self.tasks.update((source, Task(items=items)) for source, items in zip(sources, lengths, strict=True))
        lists = Lists(join, tuple(sources))
        actions = self._entries(lists.length(self.graph.most_items), self.actions)
        self.tasks[name] = Task(map=actions, map_lists=lists)

    def add_join(self, name: str) -> None:
        """A task after all that have no child yet."""
        ends = tuple(other for other, children in Structure(self.graph).children.items() if not children)
        self.tasks[name] = Task(after=ends, rule=self._pick(self.rules))

    def with_choices(self) -> Graph:
        """Branches choose last, among the children that they turned out to have."""
        structure = Structure(self.graph)
        for name, task in self.tasks.items():
            if task.branch is not None and (children := structure.children[name]):
                groups = {self.tasks[child].group for child in children} - set(self.graph.groups_around(task))
                arms = children + sorted(group for group in groups if group)
                choices = [sample(self._pick, arms, count) for count in (0, 1, 1, 2)]
                self.tasks[name] = replace(task, branch=self._each(task, choices))
        return self.graph_so_far()

    def graph_so_far(self) -> Graph:
        """Without the groups that got no task."""
        members = Structure(self.graph).members
        return replace(self.graph, groups={name: group for name, group in self.groups.items() if members[name]})

    def _of_kind(self, task: Task) -> Task:
        match self._pick(self.kinds):
            case "branch":
                return replace(task, branch=())
            case "short_circuit":
                return self._short_circuit(task)
            case "setup":
                return replace(task, role="setup")
            case "teardown":
                return replace(task, role="teardown", fails_run=one_in(self._pick, 2))
            case "mapped" if self.graph.mapped_group(task) is None:
                length, source, lists = self._map()
                actions = tuple(self._pick(self.actions) for _ in range(length))
                return self._perhaps_choosing(
                    replace(task, does="succeed", map=actions, map_over=source, map_lists=lists)
                )
            case _:
                return task

    def _with_reads_and_tries(self, task: Task) -> Task:
        if "reads" in self.features:
            task = replace(task, reads=tuple(parent for parent in task.after if one_in(self._pick, 2)))
        if "retries" not in self.features:
            return task
        sensor: Sensor | None = self._pick([None, None, None, "plain", "soft_fail", "never_fail"])
        bad_try: Script = "time_out" if sensor else "fail_once"
        task = replace(task, retries=self._pick([0, 1, 2]), sensor=sensor)
        if task.map is not None:
            return replace(task, map=tuple(self._pick([script, bad_try]) for script in task.map))
        if not isinstance(task.does, str):
            return replace(task, does=tuple(self._pick([script, bad_try]) for script in task.does))
        return self._pick([task, replace(task, does=bad_try)])

    def _group(self) -> str | None:
        """The last task's group, a new one, or none."""
        kinds = [feature for feature in self.features if feature in ("groups", "mapped_groups")]
        last = next(reversed(self.tasks.values()), Task())
        current = None if self.graph.loop_group(last) else last.group
        choice = self._pick([None, "same", "same", "new"]) if kinds else None
        if choice is None or (choice == "same" and current):
            return choice and current
        name = f"group{len(self.groups) + 1}"
        can_nest = "nested_maps" in self.features and self.graph.mapped_group(last) and not last.skips_others
        if can_nest and one_in(self._pick, 2):
            self.groups[name] = Group(2, next(reversed(self.tasks)), group=current)
        elif self._pick(kinds) == "groups":
            self.groups[name] = Group(group=self._pick([None, current]))
        else:
            length, source, lists = self._map()
            self.groups[name] = Group(length, source, map_lists=lists)
        return name

    def _perhaps_choosing(self, task: Task) -> Task:
        kinds = [kind for kind in ("branch", "short_circuit") if kind in self.features]
        if "mapped_choices" not in self.features or not kinds or one_in(self._pick, 2):
            return task
        task = replace(task, classic=not one_in(self._pick, 4))
        return replace(task, branch=()) if self._pick(kinds) == "branch" else self._short_circuit(task)

    def _short_circuit(self, task: Task) -> Task:
        passes = self._each(task, [False, False, True])
        return replace(task, short_circuit=ShortCircuit(passes, self._pick(["descendants", "children"])))

    def _map(self) -> tuple[int, str | None, Lists | None]:
        sources = [
            name
            for name, task in self.tasks.items()
            if self.graph.mapped_group(task) is None and self.graph.loop_group(task) is None and task.branch is None
            if task.short_circuit is None or task.map is not None
        ]
        # A source without `items` may have maps of several lengths over it, and then cannot be given any.
        taken = {one.map_over for one in (self.tasks | self.groups).values()}
        free = [name for name in sources if name not in taken or self.tasks[name].map is not None]
        if free and "map_lists" in self.features and self._pick([False, True, True]):
            lists = self._lists(free, is_outermost=True)
            if (length := lists.length(self.graph.most_items)) <= _MOST_JOINED:
                return length, None, lists
        source = self._pick([None, *sources, *sources])
        if source is None or (self.tasks[source].map is None and self.tasks[source].items is None):
            return self._pick(_LENGTHS), source, None
        if "map_lists" in self.features:
            self._with_items(source)
        return self.graph.most_items(source), source, None

    def _lists(self, sources: list[str], is_outermost: bool) -> Lists:
        join = self._pick([*JOINED_LENGTH] if is_outermost else [one for one in JOINED_LENGTH if one != "product"])
        first = self._with_items(self._pick(sources))
        match self._pick(["source", "source", "other"]) if is_outermost else "source":
            case "source":
                return Lists(join, (first, self._with_items(self._pick(sources))))
            case _ if join == "product" and one_in(self._pick, 2):
                return Lists(join, (first, self._pick(_LENGTHS)))
            case _:
                return Lists(join, (first, self._lists(sources, is_outermost=False)))

    def _with_items(self, source: str) -> str:
        task = self.tasks[source]
        if task.map is None and task.items is None:
            self.tasks[source] = replace(task, items=self._pick([1, 2, 1, 0]))
        elif task.map and task.items is None and not task.short_circuit and source not in self._sources:
            # Its later indexes return None.
            self.tasks[source] = replace(task, items=self._pick([None, None, len(task.map) - 1]))
        self._sources.add(source)
        return source

    def _each(self, task: Task, values: Sequence[T]) -> T | tuple[T, ...]:
        """One value, or in a map perhaps one for each index."""
        length = self.graph.map_length(task) or self.graph.iterations(task)
        if length and one_in(self._pick, 2):
            return self._entries(length, values)
        return self._pick(values)

    def _entries(self, length: int, values: Sequence[T]) -> tuple[T, ...]:
        """Of many entries only one differs: with more, the others would hide what it does."""
        if length <= _MOST_VARIED:
            return tuple(self._pick(values) for _ in range(length))
        entries = [self._pick([values[0], values[0], self._pick(values)])] * length
        entries[self._mostly_the_last(length)] = self._pick(values)
        return tuple(entries)

    def _mostly_the_last(self, count: int) -> int:
        """An engine that cuts a long list short loses the last."""
        return self._pick([count - 1] * count + [*range(count)])
