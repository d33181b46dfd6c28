// The graphs that an engine must refuse.
const { isGate, isSetup, isTeardown } = require("./graph.js");

const hasLists = (item) => item !== undefined && (item.map_over !== null || item.map_lists !== null);

function faultOfTask(task, { failFast }) {
  if (task.parents.some(isSetup) && !isTeardown(task) && task.rule !== "all_success") {
    return "follows a setup, so its rule must be all_success [refuse-rule-after-setup]";
  }
  if (task.rule === "always" && (hasLists(task) || hasLists(task.groups[0]))) {
    return "must wait for a list, so its rule cannot be always [refuse-always-mapped]";
  }
  if (failFast && !["all_success", "all_done_setup_success"].includes(task.rule)) {
    return `cannot have the rule ${task.rule} under fail_fast [refuse-fail-fast-rule]`;
  }
  if (task.mappedGroup && task.map !== null) {
    return "is in a mapped group, so it cannot have its own map [refuse-map-in-group]";
  }
}

function faultOfLoop(group, { tasks, groups }) {
  if (group.groups.some((outer) => outer.loop !== null || outer.map !== null)) {
    return "is a loop inside a loop or a mapped group [refuse-loop]";
  }
  const isInside = (item) => item.groups.includes(group);
  const body = tasks.filter((task) => isInside(task) && !isGate(task));
  const last = body.filter((task) => !task.children.some((child) => body.includes(child)));
  if (last.length !== 1) return "must have exactly one last task [refuse-loop]";
  if ([...tasks, ...groups].some((item) => !isInside(item) && item.sources.some(isInside))) {
    return "cannot give a list to a map outside it [refuse-loop]";
  }
}

// Why the graph is refused, or undefined if it is not.
function refusal(graph) {
  for (const task of graph.tasks) {
    const fault = faultOfTask(task, graph);
    if (fault) return `${task.name} ${fault}`;
  }
  for (const group of graph.groups) {
    const fault = group.loop && faultOfLoop(group, graph);
    if (fault) return `${group.name} ${fault}`;
  }
}

module.exports = { refusal };
