// A run that times out, or is marked, while some of its instances are running.
const { isTeardown } = require("./graph.js");
const { statesOf, targeted } = require("./instances.js");
const { hasEnded } = require("./rules.js");

// [stop-moment]
function runToStop(run, { how, running }) {
  const named = () => running.flatMap(([name, index]) => targeted(run.graph.named(name), index));
  run.goInWaves((instance) => named().includes(instance));
  if (!named().every((instance) => instance.state === "running")) throw new Error("the stop never comes");
  if (how === "timeout") timeOut(run);
  else markRun(run, how);
}

// [stop-timeout]
function timeOut(run) {
  for (const instance of run.instances) if (!hasEnded(instance.state)) run.end(instance, "skipped");
  run.state = "failed";
}

// [stop-marked], [stop-marks-every-index], [stop-spares-teardowns]
function markRun(run, state) {
  for (const task of run.tasks.filter((other) => !isTeardown(other))) {
    const isRunning = statesOf(task.instances).includes("running");
    for (const instance of task.instances) {
      if (isRunning) run.end(instance, state);
      else if (!hasEnded(instance.state)) run.end(instance, "skipped");
    }
  }
  if (statesOf(run.instances).every(hasEnded)) run.state = state;
  else run.goToEnd();
}

module.exports = { runToStop };
