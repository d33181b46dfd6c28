// Speaks protocol 1 (docs/protocol.md) for the engine in this folder.
const readline = require("node:readline");
const { readGraph, refusal } = require("./graph.js");
const { decide } = require("./rules.js");
const { runGraph } = require("./run.js");

const say = (message) => console.log(JSON.stringify(message));

function answer({ decision, run }) {
  if (decision) return { outcome: decide(decision.rule, decision.upstream, decision.setups) };
  const tasks = readGraph(run.graph);
  const refused = refusal(tasks);
  if (refused) return { refused };
  const { trace, ...result } = runGraph(tasks, run.order);
  return run.wants_trace ? { ...result, trace } : result;
}

say({
  protocol: 1,
  name: "whole runs in JavaScript",
  answers: ["decisions", "graphs"],
  features: [
    "skip", "branch", "short_circuit", "setup_teardown", "mapping", "groups", "mapped_groups", "refusal", "order",
    "trace",
  ],
});
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  for (const { id, ...question } of JSON.parse(line).cases) {
    try {
      say({ id, ...answer(question) });
    } catch (error) {
      say({ id, error: error.message });
    }
  }
});
