// Shows the answer that explorer.py stored for the address: `dag`, `task` and `does`, and for the view `groups` and
// `only`. It decides no state itself.
const MOST_UNFOLDED = 40, MOST_UNGROUPED = 100;
const KEYS = ["dag", "task", "does", "groups", "only"];
const part = name => document.getElementById(`explorer-${name}`);
const partOf = (answer, name) => answer.querySelector(`[data-part="${name}"]`);
const dags = [...document.querySelectorAll("[data-dag]")].map(heading => ({heading, ...JSON.parse(heading.dataset.dag)}));
let shown;

const code = text => element("code", {}, text);
// A number is the position of a name.
const prose = (dag, pieces) => pieces.map(piece => typeof piece === "number" ? code(dag.quoted[piece]) : piece);

// The positions of the groups around a task or a group, innermost first.
const around = (dag, member) => member.group === null ? [] : [member.group, ...around(dag, dag.groups[member.group])];
// The tasks that an event is about: its own, and the arms that it chooses.
const subjectsOf = event => event.task === null ? [] : [event.task, ...event.arms];
const groupsAround = (dag, event) => subjectsOf(event).flatMap(at => around(dag, dag.tasks[at]));
const eventsOf = (dag, task) => dag.events.filter(one => one.task === task);

// What the address asks for. A link can outlive what it names. Then `gone` says so, and the event is the baseline: the
// run as it is written.
function asked() {
  const [id, name, does] = ["dag", "task", "does"].map(address.get);
  const baseline = (dag, ...gone) => ({dag, event: dag.events[0], gone});
  const dag = id === null ? dags[0] : dags.find(one => one.id === id);
  if (!dag) return baseline(dags[0], "a DAG ", code(id));
  if (name === null) return baseline(dag);
  const task = dag.tasks.findIndex(one => one.name === name);
  if (task < 0) return baseline(dag, "a task ", code(name), " in ", code(dag.id));
  const event = eventsOf(dag, task).find(one => does === null || one.does === does);
  return event ? {dag, event, gone: []} : baseline(dag, "an event ", ...(does ? [code(does), " "] : []), "of ", code(name));
}

function viewOf(dag, event, groups = null, only = null) {
  const changes = new Map(event.changes);
  const openAtFirst = dag.tasks.length <= MOST_UNFOLDED ? dag.groups.keys() : groupsAround(dag, event);
  // With no groups to fold, a large DAG can be read only in part.
  const isCrowded = dag.tasks.filter(task => task.group === null).length > MOST_UNGROUPED;
  return {
    dag, event, changes,
    ends: dag.baseline.map((end, at) => dag.ends[changes.get(at) ?? end]),
    open: new Set(groups?.split(",").filter(Boolean).map(Number) ?? openAtFirst),
    onlyChanges: event.task !== null && (only ?? (isCrowded ? "yes" : "no")) === "yes",
  };
}

// The DAG is always named, so that a link does not come to mean another one.
const go = changes => address.set({dag: shown.dag.id, ...changes}, part("answer").closest("section"));

// Without an event, this goes back to the baseline.
function choose(event) {
  const {dag, open} = shown;
  const groups = address.get("groups") === null ? null : [...new Set([...open, ...(event ? groupsAround(dag, event) : [])])].join();
  go({task: dag.tasks[event?.task]?.name, does: event?.does, groups});
}

// Clicks on a task go from the choice of it as an arm, if it is one, to its own first event, and then to the baseline.
function clickTask(at) {
  const {dag, event} = shown;
  const [asArm] = dag.events.filter(one => one.arms.includes(at)).sort((one, other) => one.arms.length - other.arms.length);
  if (event.task === at) choose(null);
  else choose(asArm && asArm !== event ? asArm : eventsOf(dag, at)[0]);
}

function toggleGroup(at) {
  const open = new Set(shown.open);
  if (!open.delete(at)) open.add(at);
  go({groups: [...open].join()});
  const box = part("canvas").querySelector(`[data-group="${at}"]`);
  box.focus({preventScroll: true});
  // An unfolded group can be larger than the frame. Its name is at its corner.
  canvases.open(part("canvas"), box.matches(".cluster") ? box.querySelector("text") : box);
}

function showControls({dag, event, onlyChanges}, gone) {
  const fill = (name, options, value) =>
    part(name).replaceChildren(...options.map(([text, key = text]) => new Option(text, key, false, key === value)));
  const withEvents = new Set(dag.events.map(one => one.task));
  const names = dag.tasks.filter((_, at) => withEvents.has(at)).map(task => [task.name]);
  fill("dag", dags.map(one => [one.id]), dag.id);
  fill("task", [["none: as written", ""], ...names], dag.tasks[event.task]?.name);
  fill("does", eventsOf(dag, event.task).map(one => [one.does || "none"]), event.does);
  part("does").disabled = part("changed").hidden = event.task === null;
  part("fold").hidden = part("unfold").hidden = !dag.groups.length;
  part("changed").ariaPressed = onlyChanges;
  for (const one of dags) one.heading.hidden = one !== dag;
  const message = ["The link asks for ", ...gone, ", which this page does not have. Shown instead is ", code(dag.id), " as it is written."];
  part("gone").replaceChildren(...(gone.length ? message : []));
}

function showAnswer({dag, event, changes, ends}, answer) {
  const fill = (name, children) => partOf(answer, name).replaceChildren(...children);
  fill("question", event.task === null ? [] : ["Task: ", code(dag.tasks[event.task].name), `. Event: ${event.does}.`]);
  const because = prose(dag, dag.remarks[event.because]);
  fill("run", event.run[0] ? ["The run ends ", drawing.badge(event.run), because.length ? " because " : "", ...because] : []);
  // The event's own choices replace the baseline's.
  const choices = [...new Map([...dag.events[0].choices, ...event.choices].map(choice => [choice[0], choice])).values()];
  const assumed = choices.filter(([task]) => task !== event.task || event.options.length).map(([, , note]) => note);
  for (const [kind, remarks] of [["warnings", event.warnings], ["notes", [...assumed, ...event.notes]]])
    fill(kind, remarks.map(at => element("li", {}, ...prose(dag, dag.remarks[at]))));
  fill("command", [[dag.command, ...event.options, ...choices.map(([, option]) => option)].join(" ")]);
  const changedFirst = [...dag.order].sort((one, other) => changes.has(other) - changes.has(one));
  fill("states", changedFirst.map(at => {
    const name = code(dag.tasks[at].name), reason = element("span", {}, ...prose(dag, ends[at][2]));
    return element("li", {}, changes.has(at) ? element("b", {}, name) : name, drawing.badge(ends[at]), reason);
  }));
}

function showPicture({dag, event, changes, ends, open, onlyChanges}, canvas) {
  const drawn = [...dag.tasks.keys()].filter(at => !onlyChanges || subjectsOf(event).includes(at) || changes.has(at));
  const foldedAround = member => around(dag, member).findLast(group => !open.has(group));
  const idOf = at => foldedAround(dag.tasks[at]) === undefined ? `t${at}` : `g${foldedAround(dag.tasks[at])}`;
  const warnings = tasks => new Set(dag.findings.filter(([at]) => tasks.includes(at)).map(([, kind]) => `⚠ ${kind}`));

  const boxes = [];
  dag.groups.forEach((group, at) => {
    const members = drawn.filter(task => around(dag, dag.tasks[task]).includes(at));
    if (!members.length || foldedAround(group) !== undefined) return;
    const box = drawing.boxOf(`g${at}`, group);
    box.name = `${open.has(at) ? "▾" : "▸"} ${box.name}`;
    if (!open.has(at)) {
      const counts = new Map(), colours = new Set(members.map(task => ends[task][1]));
      for (const task of members) counts.set(ends[task][0], (counts.get(ends[task][0]) ?? 0) + 1);
      box.lines.push(...[...counts].map(([words, count]) => `${count} ${words}`), ...warnings(members));
      box.colour = colours.size === 1 ? [...colours][0] : "mixed";
    }
    boxes.push(box);
  });
  for (const at of drawn.filter(at => idOf(at) === `t${at}`)) {
    boxes.push(drawing.taskBox(dag.tasks[at], at, ends[at]));
    boxes.at(-1).lines.push(...warnings([at]));
  }
  const edges = drawn.flatMap(at => dag.tasks[at].after.filter(parent => drawn.includes(parent)).map(parent => [idOf(parent), idOf(at)]));

  const elements = drawing.paint(canvas, boxes, edges);
  for (const [id, box] of elements) {
    const at = Number(id.slice(1));
    if (id.startsWith("t")) box.onclick = () => clickTask(at);
    else makeFoldable(box, at, open.has(at));
  }
  for (const at of subjectsOf(event)) elements.get(idOf(at)).classList.add(at === event.task ? "chosen" : "arm");
}

function makeFoldable(box, at, isOpen) {
  Object.assign(box, {role: "button", tabIndex: 0, ariaExpanded: isOpen, onclick: () => toggleGroup(at)});
  box.dataset.group = at;
  box.classList.toggle("folded", !isOpen);
  box.addEventListener("keydown", press => {
    if (press.key !== "Enter" && press.key !== " ") return;
    press.preventDefault();
    toggleGroup(at);
  });
}

// Paper has no list to choose from, so it gets every DAG: the one on the screen as it is there, and the others as written.
function printEveryDag() {
  const answers = dags.map(dag => {
    const view = dag === shown.dag ? shown : viewOf(dag, dag.events[0]), answer = part("answer").cloneNode(true);
    for (const one of [answer, ...answer.querySelectorAll("[id]")]) one.removeAttribute("id");
    showAnswer(view, answer);
    showPicture(view, partOf(answer, "canvas"));
    return dag.heading.appendChild(element("div", {className: "on-paper"}, answer));
  });
  addEventListener("afterprint", () => answers.forEach(answer => answer.remove()), {once: true});
}

if (dags.length) {
  const canvas = part("canvas");
  part("dag").onchange = () => go({dag: part("dag").value, task: null, does: null, groups: null});
  part("task").onchange = () => choose(shown.dag.events.find(one => shown.dag.tasks[one.task]?.name === part("task").value));
  part("does").onchange = () => choose(eventsOf(shown.dag, shown.event.task)[part("does").selectedIndex]);
  part("changed").onclick = () => go({only: shown.onlyChanges ? "no" : "yes"});
  part("fold").onclick = () => go({groups: ""});
  part("unfold").onclick = () => go({groups: [...shown.dag.groups.keys()].join()});
  part("view").prepend(canvases.zoomButtons(canvas));
  addEventListener("beforeprint", printEveryDag);
  let drawnFor;
  address.onChange(() => {
    // The address also changes for the rest of the page, and a large layout is slow.
    const keys = JSON.stringify(KEYS.map(address.get));
    if (keys === drawnFor) return;
    drawnFor = keys;
    const {dag, event, gone} = asked(), isAnotherDag = dag !== shown?.dag;
    shown = viewOf(dag, event, address.get("groups"), address.get("only"));
    showControls(shown, gone);
    showAnswer(shown, part("answer"));
    showPicture(shown, canvas);
    if (isAnotherDag) canvases.startAgain(canvas);
    canvases.open(canvas, ...canvas.querySelectorAll(event.arms.length ? ".arm" : ".chosen"));
  });
}
