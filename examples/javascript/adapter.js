const readline = require("node:readline");
const { conditions, runWorkflow } = require("./engine.js");

const STATUS = { succeed: "ok", fail: "error", skip: "skipped" };
const STATE = { ok: "success", error: "failed", blocked: "upstream_failed", skipped: "skipped" };
const say = (message) => console.log(JSON.stringify(message));

function answer({ graph }) {
  const steps = Object.entries(graph.tasks).map(([name, task]) => (
    { name, needs: task.after, when: task.rule, action: () => STATUS[task.does] }
  ));
  const { statuses, ok } = runWorkflow(steps);
  const tasks = Object.fromEntries([...statuses].map(([name, status]) => [name, STATE[status]]));
  return { tasks, run: ok ? "success" : "failed" };
}

say({
  protocol: 1, name: "toy", answers: ["graphs"], rules: Object.keys(conditions), features: ["skip"],
  always_waits: true, any_failure_fails_run: true,
});
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  for (const { id, run } of JSON.parse(line).cases) say({ id, ...answer(run) });
});
