// Speaks protocol 2 (docs/protocol.md) for the engine in this folder.
// Here and in the other files, an id in brackets is a clause of docs/specification.md.
const readline = require("node:readline");
const { readGraph } = require("./graph.js");
const { refusal } = require("./refusal.js");
const { decide } = require("./rules.js");
const { Run } = require("./run.js");
const { takeSteps } = require("./steps.js");
const { runToStop } = require("./stop.js");

const say = (message) => console.log(JSON.stringify(message));

function answerRun(question) {
  const graph = readGraph(question.graph);
  const refused = refusal(graph);
  if (refused) return { refused };

  const run = new Run(graph);
  for (const event of question.order) run.force(event);
  if (question.stop) runToStop(run, question.stop);
  else run.goToEnd();
  const reruns = takeSteps(run, question.then);
  return { tasks: run.taskStates(), run: run.state, reruns, trace: question.wants_trace ? run.trace : [] };
}

function answer({ decision, run }) {
  return decision ? { outcome: decide(decision.rule, decision.upstream, decision.setups) } : answerRun(run);
}

say({
  protocol: 2,
  name: "whole runs in JavaScript",
  answers: ["decisions", "graphs"],
  features: [
    "skip", "branch", "short_circuit", "setup_teardown", "mapping", "groups", "mapped_groups", "refusal", "order",
    "trace", "reads", "missing_instance", "retries", "past", "map_lists", "mapped_choices", "nested_maps", "loops",
    "fail_fast", "stop", "clearing",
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
