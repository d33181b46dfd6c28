// Clears and marks, after a run has ended.
const { inSameMappedGroup, isSetup, isTeardown } = require("./graph.js");
const { newInstance, targeted } = require("./instances.js");
const { isFailure } = require("./rules.js");

// The instances that a clear of one target takes in.
function takenIn(task, index, downstream) {
  if (targeted(task, index).length === 0) return []; // [clear-index]
  const taken = new Map([[task, index]]); // By task, its index, or null for all of it.

  // [clear-downstream], [clear-index]
  if (downstream) {
    const byIndex = task.descendants.filter((other) => index !== null && inSameMappedGroup(task, other));
    for (const other of byIndex) if (targeted(other, index).length > 0) taken.set(other, index);
    const whole = task.descendants.filter((other) => !byIndex.includes(other));
    for (const other of whole.flatMap((one) => [one, ...one.descendants])) taken.set(other, null);
  }

  // [clear-setups] The loop also visits the tasks that it adds, so a setup that is taken along brings its teardowns.
  for (const other of taken.keys()) {
    if (isTeardown(other)) continue;
    const along = isSetup(other) ? other.children.filter(isTeardown) : other.setups;
    for (const one of along) if (!taken.has(one)) taken.set(one, null);
  }
  return [...taken].flatMap((target) => targeted(...target));
}

// [clear-resets], [clear-only-failed] To clear anything reopens the run: [mark-keeps-run].
function clear(run, instances, onlyFailed) {
  for (const instance of instances) {
    if (onlyFailed && !isFailure(instance.state)) continue;
    Object.assign(instance, newInstance(instance.task, instance.index));
    run.state = "running";
  }
}

// [mark-sets], [mark-downstream], [mark-clears-failures]
function mark(run, task, index, state, downstream) {
  const named = targeted(task, index);
  if (named.length === 0) return; // [clear-index]
  const below = downstream ? task.descendants.filter((other) => !isTeardown(other)) : [];
  for (const instance of [...named, ...below.flatMap((other) => other.instances)]) run.end(instance, state);
  clear(run, takenIn(task, null, true).filter((instance) => instance.task !== task), true);
}

// [clear-resets], [clear-does]
function takeStep(run, step) {
  const { named } = run.graph;
  for (const [name, does] of Object.entries(step.does)) named(name).does = does;
  for (const [name, branch] of Object.entries(step.branch)) named(name).branch = branch;
  for (const [name, passes] of Object.entries(step.passes)) named(name).short_circuit.passes = passes;

  for (const [[name, index], state] of step.mark) mark(run, named(name), index, state, step.downstream);
  for (const [name, index] of step.clear) clear(run, takenIn(named(name), index, step.downstream), step.only_failed);
  if (run.state === "running") run.goToEnd();
}

// [clear-does] Gives the reruns.
function takeSteps(run, steps) {
  const eventsBefore = run.trace.length;
  for (const task of run.tasks) task.does = "succeed";
  for (const step of steps) takeStep(run, step);

  const starts = run.trace.slice(eventsBefore).filter((event) => event.kind === "start");
  const hasStarted = ({ task, index }) => starts.some((event) => event.task === task.name && event.index === index);
  return run.instances.filter(hasStarted).map(({ task, index }) => [task.name, index]);
}

module.exports = { takeSteps };
