// Works out all that holds before a run begins: edges, maps, guards, whom a skipper rejects, and refusals.

const isSetup = (task) => task.role === "setup";
const isTeardown = (task) => task.role === "teardown";
const isSkipper = (task) => Boolean(task.branch || task.short_circuit);

// Gives the tasks of a protocol graph, linked to one another.
function readGraph(graph) {
  const groups = new Map(Object.entries(graph.groups).map(([name, fields]) => [name, { ...fields, name }]));
  const byName = new Map(Object.entries(graph.tasks).map(([name, fields]) => (
    [name, { ...fields, name, children: [], descendants: new Set() }]
  )));
  const enclosing = (name) => (name === null ? [] : [groups.get(name), ...enclosing(groups.get(name).group)]);
  const tasks = [...byName.values()];

  // [graph-edges] The protocol has already put the implied edges in `after`.
  for (const task of tasks) task.parents = task.after.map((name) => byName.get(name));
  for (const task of tasks) {
    for (const parent of task.parents) parent.children.push(task);
    for (const ancestor of ancestors(task)) ancestor.descendants.add(task);

    // [term-group], [term-mapped]
    task.groups = enclosing(task.group);
    task.mappedGroup = task.groups.find((group) => group.map !== null);
    const { map, map_over } = task.mappedGroup ?? task;
    task.mapped = map !== null;
    task.declaredLength = task.mappedGroup ? map : map?.length; // A group has a number, and a task a list.
    task.source = byName.get(map_over);

    if (isTeardown(task)) task.rule = "all_done_setup_success"; // [teardown-rule]
  }
  for (const task of tasks) {
    task.guards = guards(task);
    task.work = isTeardown(task) ? task.parents.filter(isSetup).flatMap((setup) => workBetween(setup, task)) : [];
    task.skippers = skippers(task);
  }
  return tasks;
}

// Tasks are sent parents first, but JavaScript moves keys such as "1" to the front, so that order is not relied on.
function ancestors(task) {
  task.ancestors ??= new Set(task.parents.flatMap((parent) => [parent, ...ancestors(parent)]));
  return task.ancestors;
}

const inSameMappedGroup = (task, other) => task.mappedGroup !== undefined && task.mappedGroup === other.mappedGroup;

// [setup-scope]
const workBetween = (setup, teardown) => [...setup.descendants].filter((task) => teardown.ancestors.has(task));

// [setup-scope], [setup-guards-scope]
function guards(task) {
  if (isTeardown(task) || task.rule === "always") return [];
  return [...task.ancestors].filter((ancestor) => {
    if (!isSetup(ancestor) || task.parents.includes(ancestor)) return false;
    const teardowns = ancestor.children.filter(isTeardown);
    return teardowns.length === 0 || teardowns.some((teardown) => teardown.ancestors.has(task));
  });
}

// [skip-in-pass]
function skippers(task) {
  const further = [...task.ancestors].filter((other) => other.short_circuit && inSameMappedGroup(task, other));
  return [...task.parents.filter(isSkipper), ...further];
}

// [task-runs] One value for all indexes, or a list with one for each.
const atIndex = (value, index) => (Array.isArray(value) ? value[index] : value);

// [branch-to-group] A task's name stands for itself, and a group's for its first tasks.
function tasksNamed(name, tasks) {
  const members = tasks.filter((task) => task.name === name || task.groups.some((group) => group.name === name));
  return members.filter((task) => !task.parents.some((parent) => members.includes(parent)));
}

const choiceOf = ({ task, index }) => (Array.isArray(task.branch[0]) ? task.branch[index] : task.branch);

// [branch-to-group]
function choosesBadGroup(instance, tasks) {
  if (!instance.task.branch) return false;
  const isChosen = (group) => choiceOf(instance).includes(group.name);
  const isRightInMappedGroup = (task) => task.mappedGroup?.name === task.group;
  return tasks.some((task) => task.rule === "always" && isRightInMappedGroup(task) && task.groups.some(isChosen));
}

// The tasks that this instance rejects if it succeeds.
function rejectedBy({ task, index }, tasks) {
  if (task.branch) {
    // [branch-rejects], [branch-spares-join]
    const chosen = choiceOf({ task, index }).flatMap((name) => tasksNamed(name, tasks));
    return task.children.filter((child) => !chosen.some((other) => other === child || other.descendants.has(child)));
  }
  if (task.short_circuit && !atIndex(task.short_circuit.passes, index)) {
    // [short-circuit-rejects], [short-circuit-spares-teardowns]
    const reached = task.short_circuit.skips === "children" ? task.children : [...task.descendants];
    return reached.filter((other) => !isTeardown(other));
  }
  return [];
}

// [task-runs]
function resultOf({ task, index }) {
  const does = atIndex(task.map ?? task.does, index);
  return { succeed: "success", fail: "failed", skip: "skipped" }[does];
}

// [run-leaves], [run-teardowns-alone]
function leaves(tasks) {
  const counts = (task) => !isTeardown(task) || task.fails_run;
  if (!tasks.some(counts)) return tasks.filter((task) => task.children.length === 0);
  return tasks.filter((task) => counts(task) && !task.children.some(counts));
}

// Why the graph is refused, or undefined if it is not.
function refusal(tasks) {
  for (const task of tasks) {
    if (task.parents.some(isSetup) && !isTeardown(task) && task.rule !== "all_success") {
      return `${task.name} follows a setup, so its rule must be all_success [refuse-rule-after-setup]`;
    }
    const ownGroup = task.mappedGroup?.name === task.group ? task.mappedGroup : undefined;
    if (task.rule === "always" && (task.map_over !== null || ownGroup?.map_over != null)) {
      return `${task.name} maps over a task, so its rule cannot be always [refuse-always-mapped]`;
    }
    if (task.mappedGroup && task.map !== null) {
      return `${task.name} is in a mapped group, so it cannot have its own map [refuse-map-in-group]`;
    }
  }
}

module.exports = { choosesBadGroup, inSameMappedGroup, isSetup, leaves, readGraph, refusal, rejectedBy, resultOf };
