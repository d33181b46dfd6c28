// The state in which an instance finishes if it runs.
const { inSameLoop, inSameMappedGroup, isGate } = require("./graph.js");
const { atIndex, ownSetting } = require("./instances.js");
const { lacksItem } = require("./lists.js");
const { choosesBadGroup } = require("./skips.js");

// [reads-value], [reads-from-map]
function canRead({ task, index }, other) {
  const gave = (instances) => instances.some((instance) => instance.hasValue);
  if (inSameLoop(task, other) || inSameMappedGroup(task, other)) return gave(atIndex(other, index));
  return Boolean(other.mapping || other.loop) || gave(other.instances);
}

// [task-runs] The tries need not be played out, since no other task sees them: [retry-unseen].
function ownResult(instance) {
  const { does, retries, sensor } = instance.task;
  return {
    succeed: "success",
    fail: "failed",
    skip: "skipped",
    fail_once: retries > 0 ? "success" : "failed", // [retry-needs-retries]
    time_out: sensor === "soft_fail" ? "skipped" : "failed", // [sensor-time-out]
  }[ownSetting(does, instance)];
}

// [loop-never-met]
const givesUp = ({ task, index }) => isGate(task) && task.loop.until === "never" && index === task.loop.max_iterations;

function finalState(instance, tasks) {
  if (lacksItem(instance) || !instance.task.reads.every((other) => canRead(instance, other))) return "failed";
  const state = ownResult(instance);
  return state === "success" && (givesUp(instance) || choosesBadGroup(instance, tasks)) ? "failed" : state;
}

module.exports = { finalState };
