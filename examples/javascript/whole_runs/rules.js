// The 13 trigger rules.

// [term-state]
const isFailure = (state) => state === "failed" || state === "upstream_failed";
const hasEnded = (state) => !["waiting", "queued", "running"].includes(state);
const isSuccess = (state) => state === "success";
const isSkipped = (state) => state === "skipped";

const onceEnded = (states, outcome) => (states.every(hasEnded) ? outcome : "wait");

function needASuccess(states) {
  if (states.some(isSuccess)) return "run";
  return states.every(isSkipped) ? "skipped" : "upstream_failed";
}

// [rule-all-success] to [rule-always]. Each gets the states of all parents, then those of the setups among them.
const RULES = {
  all_success(states) {
    if (states.some(isFailure)) return "upstream_failed";
    return states.some(isSkipped) ? "skipped" : onceEnded(states, "run");
  },
  all_failed: (states) => (states.some(isSuccess) || states.some(isSkipped) ? "skipped" : onceEnded(states, "run")),
  all_done: (states) => onceEnded(states, "run"),
  all_done_min_one_success: (states) => (states.some(isSkipped) ? "skipped" : onceEnded(states, needASuccess(states))),
  all_done_setup_success: (states, setups) => onceEnded(states, setups.length > 0 ? needASuccess(setups) : "run"),
  one_success: (states) => (states.some(isSuccess) ? "run" : onceEnded(states, needASuccess(states))),
  one_failed: (states) => (states.some(isFailure) ? "run" : onceEnded(states, "skipped")),
  one_done: (states) => (states.some(isSuccess) || states.includes("failed") ? "run" : onceEnded(states, "skipped")),
  none_failed: (states) => (states.some(isFailure) ? "upstream_failed" : onceEnded(states, "run")),
  none_failed_min_one_success(states) {
    return states.some(isFailure) ? "upstream_failed" : onceEnded(states, needASuccess(states));
  },
  none_skipped: (states) => (states.some(isSkipped) ? "skipped" : onceEnded(states, "run")),
  all_skipped(states) {
    if (states.some(isSuccess) || states.some(isFailure)) return "skipped";
    return states.every(isSkipped) ? "run" : "wait";
  },
  always: () => "run",
};

// [decision-by-states], [decision-no-upstream]. `setups` are further parents, not a part of `upstream`.
function decide(rule, upstream, setups = []) {
  const states = [...upstream, ...setups];
  return states.length === 0 ? "run" : RULES[rule](states, setups);
}

module.exports = { decide, hasEnded, isFailure };
