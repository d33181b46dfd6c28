// Clears and marks, after a run has ended.
const { inSameMappedGroup, isSetup, isTeardown } = require("./graph.js");
const { newInstance, targeted } = require("./instances.js");
const { isFailure } = require("./rules.js");

// [clear-setups] `taken` has, by task, the index that is taken in, or null for all of the task.
function withSetupsAndTeardowns(taken) {
  // The loop also visits the tasks that it adds, so a setup that is taken along brings its teardowns.
  for (const task of taken.keys()) {
    if (isTeardown(task)) continue;
    const along = isSetup(task) ? task.children.filter(isTeardown) : task.setups;
    for (const other of along) if (!taken.has(other)) taken.set(other, null);
  }
  return [...taken].flatMap(([task, index]) => targeted(task, index));
}

// [clear-downstream], [clear-index] The instances that a clear of one target takes in.
function takenIn(task, index, downstream) {
  if (index !== null && targeted(task, index).length === 0) return [];
  const below = downstream ? task.descendants : [];
  const alike = below.filter((other) => index === null || inSameMappedGroup(task, other));
  const whole = below.filter((other) => !alike.includes(other));
  return [
    ...withSetupsAndTeardowns(new Map([task, ...alike].map((other) => [other, index]))),
    ...whole.flatMap((other) => takenIn(other, null, true)),
  ];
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
  const marked = [...named, ...below.flatMap((other) => other.instances)];
  if (marked.every((instance) => instance.state === state)) return;
  for (const instance of marked) run.end(instance, state);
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
