// Works out all that holds before a run begins: edges, groups, sources, scopes and leaves.

const isSetup = (task) => task.role === "setup";
const isTeardown = (task) => task.role === "teardown";
const isGate = (task) => task.loop?.gate === task.name;
const inSameLoop = (task, other) => task.loop !== undefined && task.loop === other.loop;
const inSameMappedGroup = (task, other) => task.mappedGroup !== undefined && task.mappedGroup === other.mappedGroup;

// Gives the tasks and groups of a protocol graph, linked to one another.
function readGraph(graph) {
  const withNames = (table) => Object.entries(table).map(([name, fields]) => ({ ...fields, name }));
  const tasks = withNames(graph.tasks);
  const groups = withNames(graph.groups);
  const byName = new Map([...tasks, ...groups].map((item) => [item.name, item]));
  const named = (name) => byName.get(name);
  const groupsAround = ({ group }) => (group === null ? [] : [named(group), ...groupsAround(named(group))]);

  for (const item of byName.values()) {
    item.groups = groupsAround(item); // [term-group] The innermost comes first.
    item.sources = namesIn(item.map_lists ?? item.map_over).map(named); // [term-mapped]
  }
  for (const task of tasks) {
    task.parents = task.after.map(named); // [graph-edges] The protocol has put the implied edges in `after`.
    task.children = tasks.filter((other) => other.after.includes(task.name));
    task.reads = task.reads.map(named);
    task.loop = task.groups.find((group) => group.loop !== null)?.loop;
    task.does = task.map ?? task.does; // [task-runs]
    task.depends_on_past ||= task.wait_for_downstream; // [past-downstream]
    if (isTeardown(task)) task.rule = "all_done_setup_success"; // [teardown-rule]

    // [term-mapped] `mapping` is the task or the group that has the map. A plain task has none.
    task.mappedGroup = task.groups.find((group) => group.map !== null);
    task.mapping = task.map !== null ? task : task.mappedGroup;
    task.declaredLength = task.map?.length ?? task.mappedGroup?.map;
  }
  for (const task of tasks) {
    task.descendants = tasks.filter((other) => ancestors(other).has(task));
    task.setups = [...ancestors(task)].filter((other) => isSetup(other) && isInScope(task, other));
  }
  for (const task of tasks) {
    task.guards = guards(task);
    task.work = work(task);
  }
  return { tasks, groups, named, failFast: graph.fail_fast };
}

// [lists-length] A part is the name of a source, the length of a literal list, or several lists.
const namesIn = (part) => (typeof part === "string" ? [part] : (part?.parts ?? []).flatMap(namesIn));

// Tasks are sent parents first, but JavaScript moves keys such as "1" to the front, so that order is not relied on.
function ancestors(task) {
  task.ancestors ??= new Set(task.parents.flatMap((parent) => [parent, ...ancestors(parent)]));
  return task.ancestors;
}

// [setup-scope] The task is a descendant of the setup.
function isInScope(task, setup) {
  const teardowns = setup.children.filter(isTeardown);
  return teardowns.length === 0 || teardowns.some((teardown) => ancestors(teardown).has(task));
}

// [setup-guards-scope]
function guards(task) {
  if (isTeardown(task) || task.rule === "always") return [];
  return task.setups.filter((setup) => !task.parents.includes(setup));
}

// [teardown-waits-for-scope] Parents are left out, as [missing-beside-map] asks.
function work(task) {
  if (!isTeardown(task)) return [];
  const belowSetups = task.parents.filter(isSetup).flatMap((setup) => setup.descendants);
  return belowSetups.filter((other) => task.ancestors.has(other) && !task.parents.includes(other));
}

// [run-leaves], [run-teardowns-alone]
function leaves(tasks) {
  const counts = (task) => !isTeardown(task) || task.fails_run;
  if (!tasks.some(counts)) return tasks.filter((task) => task.children.length === 0);
  return tasks.filter((task) => counts(task) && !task.children.some(counts));
}

module.exports = { inSameLoop, inSameMappedGroup, isGate, isSetup, isTeardown, leaves, readGraph };
