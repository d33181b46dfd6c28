// What a pass of the scheduler makes of a waiting instance. Nothing here changes a state.
// An instance is { task, index, state, rejects }, and `task.instances` holds those that are present.
const { inSameMappedGroup, isSetup } = require("./graph.js");
const { decide, hasEnded, isFailure, isSuccess } = require("./rules.js");

const STATE_AFTER = { run: "queued", wait: "waiting", skipped: "skipped", upstream_failed: "upstream_failed" };
const SEES_EVERY_INDEX = ["one_success", "one_failed", "one_done"];
const NEEDS_A_SUCCESS = ["none_failed_min_one_success", "all_done_min_one_success"];

const newInstance = (task, index, state = "waiting") => ({ task, index, state, rejects: [] });
const newIndexes = (task, length) => Array.from({ length }, (_, index) => newInstance(task, index));
const hasIndexes = (task) => task.instances[0].index !== null;
const statesOf = (instances) => instances.map((instance) => instance.state);

// [map-indexes-upstream], [group-same-index], [group-unexpanded-sees]
function instancesSeen({ task, index }, other) {
  if (!inSameMappedGroup(task, other) || !hasIndexes(other)) return other.instances;
  if (index !== null) return other.instances.filter((instance) => instance.index === index);
  return SEES_EVERY_INDEX.includes(task.rule) ? other.instances : [];
}

// [group-needs-a-success]
function ignoresParents({ task, index }) {
  if (index !== null || !NEEDS_A_SUCCESS.includes(task.rule)) return false;
  return task.parents.some((parent) => inSameMappedGroup(task, parent) && hasIndexes(parent));
}

// [pass-decides], step 3
function verdict(instance) {
  const { task } = instance;
  const seen = (others) => statesOf(others.flatMap((other) => instancesSeen(instance, other)));

  // [setup-guards-scope]
  const guarded = decide("all_success", seen(task.guards));
  if (guarded === "upstream_failed" || guarded === "skipped") return guarded;

  const parents = ignoresParents(instance) ? [] : task.parents;
  const outcome = decide(task.rule, seen(parents.filter((parent) => !isSetup(parent))), seen(parents.filter(isSetup)));
  const held = guarded === "wait" || !seen(task.work).every(hasEnded); // [teardown-waits-for-scope]
  return outcome === "run" && held ? "wait" : outcome;
}

// [skip-in-pass]
function isRejected({ task, index }) {
  const counts = (skipper) => skipper.index === null || skipper.index === index;
  const skippers = task.skippers.flatMap((skipper) => skipper.instances).filter(counts);
  return skippers.some((skipper) => skipper.rejects.includes(task));
}

// [map-expands] Gives the state of a map that stays unexpanded, or else its length.
function expansion(instance) {
  const { source, declaredLength } = instance.task;
  const sourceStates = statesOf(source?.instances ?? []);
  const outcome = verdict(instance);

  if (outcome === "upstream_failed") return { state: outcome };
  if (source && !hasIndexes(source)) {
    // [map-source-lost]
    if (isFailure(sourceStates[0])) return { state: "upstream_failed" };
    if (sourceStates[0] === "skipped") return { state: "skipped" };
  }
  if (outcome !== "run") return { state: STATE_AFTER[outcome] };
  if (!sourceStates.every(hasEnded)) return { state: "upstream_failed" }; // [map-no-list]
  const length = source?.mapped ? sourceStates.filter(isSuccess).length : declaredLength; // [map-length-over-map]
  return length === 0 ? { state: "skipped" } : { length }; // [map-empty]
}

// [pass-decides] Gives the instances that stand in this one's place after the pass.
function afterPass(instance) {
  if (instance.state !== "waiting") return [instance]; // [pass-decides-once]
  const becomes = (state) => [state === "waiting" ? instance : { ...instance, state }];

  if (isRejected(instance)) return becomes("skipped");
  if (instance.task.mapped && instance.index === null) {
    const { state, length } = expansion(instance);
    return state ? becomes(state) : newIndexes(instance.task, length).flatMap(afterPass);
  }
  return becomes(STATE_AFTER[verdict(instance)]);
}

module.exports = { afterPass, hasIndexes, newIndexes, newInstance, statesOf };
