// The instances that a task begins with, and what a pass of the scheduler makes of them. Nothing here changes a state.
const { hasIndexes, newIndexes, newInstance } = require("./instances.js");
const { lengthOf, sourcesOf, stateIfLost } = require("./lists.js");
const { isSkippedInPass } = require("./skips.js");
const { verdict } = require("./verdict.js");

// [past-holds], [past-downstream]
function isHeld(task) {
  const children = task.wait_for_downstream ? task.children.filter((child) => child.has_instance) : [];
  return task.depends_on_past && [task, ...children].some(({ previous }) => !["success", "skipped"].includes(previous));
}

// [map-first-instances]
function firstInstances(task) {
  if (!task.has_instance) return []; // [missing-no-state]
  if (task.loop) return [newInstance(task, 1)]; // [loop-iterations]
  if (task.declaredLength > 0 && sourcesOf(task).length === 0) return newIndexes(task, task.declaredLength);
  const beginsSkipped = task.mapping && task.parents.length === 0 && !task.depends_on_past;
  return [newInstance(task, null, beginsSkipped ? "skipped" : "waiting")];
}

// [pass-decides], steps 1 to 4 of [map-expands], [clear-map-source-lost], [past-still-decided]
function nextState(instance) {
  if (isSkippedInPass(instance)) return "skipped";
  const outcome = verdict(instance);
  if (outcome === "upstream_failed") return outcome;
  const lost = stateIfLost(instance.task);
  if (lost) return lost;
  if (outcome === "skipped") return outcome;
  return outcome === "wait" || isHeld(instance.task) ? "waiting" : "queued";
}

// Gives the instances that stand in this one's place after the pass. One that does not change stays the same object.
function decideInstance(instance) {
  if (instance.state !== "waiting") return [instance]; // [pass-decides-once]
  const state = nextState(instance);
  if (state === "waiting") return [instance];
  if (state === "queued" && instance.task.mapping && instance.index === null) return expand(instance.task);
  return [{ ...instance, state }];
}

// Steps 5 to 7 of [map-expands]
function expand(task) {
  const length = lengthOf(task);
  if (length === undefined) return [newInstance(task, null, "upstream_failed")]; // [map-no-list]
  if (length === 0) return [newInstance(task, null, "skipped")]; // [map-empty]
  return newIndexes(task, length).flatMap(decideInstance);
}

// [clear-revises-map] Only a clear can change a list, so before the first step this changes nothing.
function revise(task, instances) {
  const length = lengthOf(task);
  if (length === undefined) return instances;
  const present = instances.map((instance) => (instance.index < length ? instance : { ...instance, state: "removed" }));
  return [...present, ...newIndexes(task, length, "queued").slice(instances.length)];
}

function afterPass(task) {
  const instances = task.instances.flatMap(decideInstance);
  const queuesOne = instances.some((instance) => instance.state === "queued" && !task.instances.includes(instance));
  return queuesOne && hasIndexes(task) && sourcesOf(task).length > 0 ? revise(task, instances) : instances;
}

module.exports = { afterPass, firstInstances };
