// The events of a run, which are all that changes a state, and its result.
const { choosesBadGroup, leaves, rejectedBy, resultOf } = require("./graph.js");
const { afterPass, hasIndexes, newIndexes, newInstance, statesOf } = require("./pass.js");
const { hasEnded, isFailure } = require("./rules.js");

const isActive = ({ state }) => state === "queued" || state === "running";

// [map-first-instances]
function firstInstances(task) {
  if (task.mapped && !task.source && task.declaredLength > 0) return newIndexes(task, task.declaredLength);
  return [newInstance(task, null, task.mapped && task.parents.length === 0 ? "skipped" : "waiting")];
}

class Run {
  trace = [];

  constructor(tasks) {
    this.tasks = tasks;
    for (const task of tasks) task.instances = firstInstances(task);
    for (const instance of this.instances) if (hasEnded(instance.state)) this.record("finish", instance);
  }

  get instances() {
    return this.tasks.flatMap((task) => task.instances);
  }

  // [order-trace]
  record(kind, { task, index }) {
    this.trace.push({ kind, task: task.name, index });
  }

  // [pass-decides] Every decision is taken before any is applied. Tells whether anything changed.
  pass() {
    const before = new Set(this.instances);
    const decided = this.tasks.map((task) => [task, task.instances.flatMap(afterPass)]);
    for (const [task, instances] of decided) task.instances = instances;

    const changed = this.instances.filter((instance) => !before.has(instance));
    for (const instance of changed) if (hasEnded(instance.state)) this.record("finish", instance);
    return changed.length > 0;
  }

  // [task-runs]
  start(instance) {
    instance.state = "running";
    this.record("start", instance);
  }

  // [task-runs], [skip-needs-success]
  finish(instance) {
    if (instance.state === "queued") this.start(instance);
    instance.state = resultOf(instance);
    if (instance.state === "success" && choosesBadGroup(instance, this.tasks)) instance.state = "failed";
    this.record("finish", instance);
    if (instance.state !== "success") return;
    instance.rejects = rejectedBy(instance, this.tasks);
    if (!instance.task.mapped) this.skipAtOnce(instance);
  }

  // [skip-at-once]
  skipAtOnce(skipper) {
    for (const instance of skipper.rejects.flatMap((task) => task.instances)) {
      if (skipper.task.branch && instance.index !== null) continue;
      if (!["waiting", "queued", "upstream_failed"].includes(instance.state)) continue;
      if (!hasEnded(instance.state)) this.record("finish", instance);
      instance.state = "skipped";
    }
  }

  // [order-forced]
  force({ kind, task: name, index }) {
    if (kind === "pass") {
      this.pass();
      return;
    }
    const task = this.tasks.find((other) => other.name === name);
    const instance = task.instances[hasIndexes(task) ? index : 0];
    if (instance?.state === "skipped") return;
    if (kind === "start" && instance?.state === "queued") this.start(instance);
    else if (kind === "finish" && instance && isActive(instance)) this.finish(instance);
    else throw new Error(`the order is impossible at the ${kind} of ${name}`);
  }

  // [order-is-free], [run-ends]
  goInWaves() {
    do {
      for (const instance of this.instances) if (isActive(instance)) this.finish(instance);
    } while (this.pass());
  }

  // [run-ends], [run-by-leaves]
  result() {
    const states = this.tasks.map((task) => {
      const shown = statesOf(task.instances).map((state) => (hasEnded(state) ? state : "running"));
      return [task.name, hasIndexes(task) ? shown : shown[0]];
    });
    const deadlocked = statesOf(this.instances).includes("waiting");
    const leafFailed = leaves(this.tasks).some((task) => statesOf(task.instances).some(isFailure));
    return { tasks: Object.fromEntries(states), run: deadlocked || leafFailed ? "failed" : "success" };
  }
}

function runGraph(tasks, order) {
  const run = new Run(tasks);
  for (const event of order) run.force(event);
  run.goInWaves();
  return { ...run.result(), trace: run.trace };
}

module.exports = { runGraph };
