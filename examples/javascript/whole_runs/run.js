// The events of a run, and its result.
const { finalState } = require("./finish.js");
const { inSameLoop, isGate, isTeardown, leaves } = require("./graph.js");
const { atIndex, hasIndexes, isActive, newInstance, statesOf } = require("./instances.js");
const { afterPass, firstInstances } = require("./pass.js");
const { hasEnded, isFailure } = require("./rules.js");
const { rejectedBy, skippedAtOnce } = require("./skips.js");

class Run {
  state = "running";
  trace = [];

  constructor(graph) {
    this.graph = graph;
    this.tasks = graph.tasks;
    for (const task of this.tasks) task.instances = firstInstances(task);
    for (const instance of this.instances) if (hasEnded(instance.state)) this.record("finish", instance);
  }

  get instances() {
    return this.tasks.flatMap((task) => task.instances);
  }

  // [order-trace]
  record(kind, { task, index }) {
    this.trace.push({ kind, task: task.name, index });
  }

  end(instance, state) {
    if (!hasEnded(instance.state)) this.record("finish", instance);
    instance.state = state;
  }

  // [pass-decides] Every decision is taken before any is applied. Tells whether anything changed.
  pass() {
    const before = new Set(this.instances);
    const decided = this.tasks.map((task) => [task, afterPass(task)]);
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

  // [task-runs]
  finish(instance) {
    if (instance.state === "queued") this.start(instance);
    this.end(instance, finalState(instance, this.tasks));
    if (instance.state === "failed" && this.graph.failFast) this.failFast(instance.task);
    if (instance.state !== "success") return; // [skip-needs-success]

    instance.hasValue = true; // [reads-value]
    instance.rejects = rejectedBy(instance, this.tasks);
    for (const other of skippedAtOnce(instance)) this.end(other, "skipped");
    if (isGate(instance.task)) this.iterate(instance);
  }

  // [fail-fast-stops], [fail-fast-spares]
  failFast(failedTask) {
    for (const instance of this.instances) {
      if (hasEnded(instance.state) || instance.task === failedTask || isTeardown(instance.task)) continue;
      this.end(instance, instance.state === "running" ? "failed" : "skipped");
    }
  }

  // [loop-gate]
  iterate({ task: gate, index }) {
    if (index === gate.loop.until || index === gate.loop.max_iterations) return;
    for (const task of this.tasks) if (inSameLoop(task, gate)) task.instances.push(newInstance(task, index + 1));
  }

  // [order-forced]
  force({ kind, task: name, index }) {
    if (kind === "pass") return this.pass();
    const task = this.graph.named(name);
    const [instance] = hasIndexes(task) ? atIndex(task, index) : task.instances;
    if (instance?.state === "skipped") return;
    if (kind === "start" && instance?.state === "queued") this.start(instance);
    else if (kind === "finish" && instance && isActive(instance)) this.finish(instance);
    else throw new Error(`the order is impossible at the ${kind} of ${name}`);
  }

  // [order-is-free] Goes on until nothing more can happen. Instances that are `slow` start, and do not finish.
  goInWaves(slow = () => false) {
    do {
      for (const instance of this.instances) if (instance.state === "queued" && slow(instance)) this.start(instance);
      for (const instance of this.instances) if (isActive(instance) && !slow(instance)) this.finish(instance);
    } while (this.pass());
  }

  // [run-ends], [run-by-leaves], [past-run-stays-open]
  goToEnd() {
    this.goInWaves();
    const waiting = this.instances.filter((instance) => instance.state === "waiting");
    const leafFailed = leaves(this.tasks).some((task) => statesOf(task.instances).some(isFailure));
    if (waiting.some((instance) => instance.task.depends_on_past)) this.state = "running";
    else this.state = waiting.length > 0 || leafFailed ? "failed" : "success";
  }

  // [run-ends], [missing-no-state]
  taskStates() {
    const shown = (task) => (hasIndexes(task) ? statesOf(task.instances) : task.instances[0].state);
    return Object.fromEntries(this.tasks.filter((task) => task.has_instance).map((task) => [task.name, shown(task)]));
  }
}

module.exports = { Run };
