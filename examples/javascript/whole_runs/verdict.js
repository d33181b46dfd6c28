// What an instance sees of other tasks, and the verdict that follows.
const { inSameLoop, inSameMappedGroup, isGate, isSetup } = require("./graph.js");
const { atIndex, hasIndexes, statesOf } = require("./instances.js");
const { decide, hasEnded } = require("./rules.js");

const SEES_EVERY_INDEX = ["one_success", "one_failed", "one_done"];
const NEEDS_A_SUCCESS = ["none_failed_min_one_success", "all_done_min_one_success"];

// [missing-beside-map] Any other rule gives `run`.
const WITH_NO_PARENT_LEFT = {
  one_success: "skipped",
  one_failed: "skipped",
  one_done: "skipped",
  none_failed_min_one_success: "skipped",
  all_done_min_one_success: "upstream_failed",
};

function instancesSeen({ task, index }, other) {
  if (inSameLoop(task, other)) return atIndex(other, index); // [loop-iterations]
  if (isGate(other)) return other.instances.slice(-1); // [loop-exit]
  if (!inSameMappedGroup(task, other) || !hasIndexes(other)) return other.instances; // [map-indexes-upstream]
  if (index !== null) return atIndex(other, index); // [group-same-index]
  return SEES_EVERY_INDEX.includes(task.rule) ? other.instances : []; // [group-unexpanded-sees]
}

// [missing-never-ends]
function statesSeen(instance, others) {
  return others.flatMap((other) => (other.has_instance ? statesOf(instancesSeen(instance, other)) : ["waiting"]));
}

// [missing-beside-map]
const visible = (tasks) => (tasks.some((task) => task.mapping) ? tasks.filter((task) => task.has_instance) : tasks);

function outcomeOfRule(instance) {
  const { task, index } = instance;
  const parents = visible(task.parents);
  const someUnseen = parents.length < task.parents.length;

  // [group-needs-a-success]
  if (task.mappedGroup && index === null && NEEDS_A_SUCCESS.includes(task.rule)) {
    if (someUnseen || parents.some((parent) => inSameMappedGroup(task, parent) && hasIndexes(parent))) return "run";
  }
  if (someUnseen && parents.length === 0) return WITH_NO_PARENT_LEFT[task.rule] ?? "run";

  const others = parents.filter((parent) => !isSetup(parent));
  return decide(task.rule, statesSeen(instance, others), statesSeen(instance, parents.filter(isSetup)));
}

// [pass-decides], step 3
function verdict(instance) {
  const { guards, work } = instance.task;
  const guarded = decide("all_success", statesSeen(instance, visible(guards))); // [setup-guards-scope]
  if (guarded === "upstream_failed" || guarded === "skipped") return guarded;

  const workHasEnded = statesSeen(instance, visible(work)).every(hasEnded); // [teardown-waits-for-scope]
  const outcome = outcomeOfRule(instance);
  return outcome === "run" && (guarded === "wait" || !workHasEnded) ? "wait" : outcome;
}

module.exports = { verdict };
