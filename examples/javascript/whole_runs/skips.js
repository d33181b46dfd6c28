// Whom branches and short circuits reject, and which instances that skips.
const { inSameLoop, inSameMappedGroup, isTeardown } = require("./graph.js");
const { ownEntry, ownSetting } = require("./instances.js");

function choiceOf(instance) {
  const { branch } = instance.task;
  return Array.isArray(branch[0]) ? ownEntry(branch, instance) : branch;
}

// [branch-to-group] A task's name stands for itself, and a group's for its first tasks.
function tasksNamed(name, tasks) {
  const members = tasks.filter((task) => task.name === name || task.groups.some((group) => group.name === name));
  return members.filter((task) => !task.parents.some((parent) => members.includes(parent)));
}

// [branch-to-group]
function choosesBadGroup(instance, tasks) {
  if (!instance.task.branch) return false;
  const isChosen = (group) => choiceOf(instance).includes(group.name);
  return tasks.some((task) => task.rule === "always" && task.groups.some(isChosen) && task.groups[0].map !== null);
}

// The tasks that this instance rejects if it succeeds.
function rejectedBy(instance, tasks) {
  const { task } = instance;
  if (task.map !== null && !task.classic) return []; // [mapped-choice-ignored]
  if (task.branch) {
    // [branch-rejects], [branch-spares-join]
    const chosen = choiceOf(instance).flatMap((name) => tasksNamed(name, tasks));
    return task.children.filter((child) => !chosen.some((other) => other === child || child.ancestors.has(other)));
  }
  if (task.short_circuit && !ownSetting(task.short_circuit.passes, instance)) {
    // [short-circuit-rejects], [short-circuit-spares-teardowns]
    const reached = task.short_circuit.skips === "children" ? task.children : task.descendants;
    return reached.filter((other) => !isTeardown(other));
  }
  return [];
}

// [skip-in-pass], [mapped-choice-same-index], [loop-skips]
function countsFor(skipper, { task, index }) {
  if (skipper.task.mapping) return !task.loop && skipper.index === index;
  return !inSameLoop(skipper.task, task) || skipper.index === index;
}

// [skip-at-once], [loop-skips]
function skippedAtOnce(skipper) {
  if (skipper.task.mapping) return [];
  const isReached = ({ task, index }) => !(skipper.task.branch && task.mapping && index !== null);
  return skipper.rejects
    .flatMap((task) => task.instances)
    .filter((instance) => ["waiting", "queued", "upstream_failed"].includes(instance.state))
    .filter((instance) => isReached(instance) && countsFor(skipper, instance));
}

// [skip-in-pass], [clear-keeps-choices]
function isSkippedInPass(instance) {
  const { task } = instance;
  const further = [...task.ancestors].filter((other) => other.short_circuit && inSameMappedGroup(task, other));
  const skippers = [...task.parents, ...further].flatMap((other) => other.instances);
  return skippers.some((skipper) => skipper.rejects.includes(task) && countsFor(skipper, instance));
}

module.exports = { choosesBadGroup, isSkippedInPass, rejectedBy, skippedAtOnce };
