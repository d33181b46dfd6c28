// A toy workflow engine, which stands for yours. It has one real-life mistake, for the kit to find.
const bad = (status) => status === "error" || status === "blocked";

// For each condition: the status of a step that does not get to run, or null if it does.
const conditions = {
  all_success: (needs) => (needs.some(bad) ? "blocked" : needs.includes("skipped") ? "skipped" : null),
  all_done: () => null,
  none_failed: (needs) => (needs.some(bad) ? "blocked" : null),
  one_failed: (needs) => (needs.includes("error") ? null : "skipped"),
};

// Takes steps in an order that puts each after those that it needs, and gives their statuses.
function runWorkflow(steps) {
  const statuses = new Map();
  for (const { name, needs, when, action } of steps) {
    const held = needs.length > 0 && conditions[when](needs.map((other) => statuses.get(other)));
    statuses.set(name, held || action());
  }
  return { statuses, ok: ![...statuses.values()].includes("error") };
}

module.exports = { conditions, runWorkflow };
