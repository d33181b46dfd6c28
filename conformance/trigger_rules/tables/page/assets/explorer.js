// Shows the answer that explorer.py stored for the address: `dag`, `task` and `does`, and for the view `groups`, `only`
// and `fit`. It decides no state itself.
const MOST_UNFOLDED = 40, MOST_UNGROUPED = 100;
const part = name => document.getElementById(`explorer-${name}`);
const dags = [...document.querySelectorAll("[data-dag]")].map(heading => ({heading, ...JSON.parse(heading.dataset.dag)}));
let shown;

function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

// Between backticks is the position of a name.
const prose = (dag, text) => text.split(/`([^`]+)`/).map((piece, at) => at % 2 ? element("code", dag.quoted[piece]) : piece);

function badge([words, colour]) {
  const span = element("span", words);
  span.dataset.colour = colour;
  return span;
}

// The positions of the groups around a task or a group, innermost first.
const around = (dag, member) => member.group === null ? [] : [member.group, ...around(dag, dag.groups[member.group])];

// What the address asks for. Whatever it names that the page does not have falls back to the baseline: the run as it is written.
function asked() {
  const dag = dags.find(one => one.id === address.get("dag")) ?? dags[0];
  const events = dag.events.filter(one => dag.tasks[one.task]?.name === address.get("task"));
  const event = events.find(one => one.does === address.get("does")) ?? events[0] ?? dag.events[0];
  const changes = new Map(event.changes);
  const openAtFirst = dag.tasks.length <= MOST_UNFOLDED ? dag.groups.keys() : event.task === null ? [] : around(dag, dag.tasks[event.task]);
  // With no groups to fold, a large DAG can be read only in part.
  const isCrowded = dag.tasks.filter(task => task.group === null).length > MOST_UNGROUPED;
  return {
    dag, events, event, changes,
    ends: dag.baseline.map((end, at) => dag.ends[changes.get(at) ?? end]),
    open: new Set(address.get("groups")?.split(",").filter(Boolean).map(Number) ?? openAtFirst),
    onlyChanges: event.task !== null && (address.get("only") ?? (isCrowded ? "yes" : "no")) === "yes",
  };
}

function chooseTask(name) {
  const task = shown.dag.tasks.find(one => one.name === name);
  const open = task && address.get("groups") !== null ? [...new Set([...shown.open, ...around(shown.dag, task)])].join() : address.get("groups");
  address.set({dag: shown.dag.id, task: task?.name, does: null, groups: open});
}

function toggleGroup(at) {
  const open = new Set(shown.open);
  if (!open.delete(at)) open.add(at);
  address.set("groups", [...open].join());
  part("canvas").querySelector(`[data-group="${at}"]`)?.focus();
}

function showControls({dag, events, event, onlyChanges}) {
  const fill = (name, options, value) =>
    part(name).replaceChildren(...options.map(([text, key = text]) => new Option(text, key, false, key === value)));
  const withEvents = new Set(dag.events.map(one => one.task));
  const names = dag.tasks.filter((_, at) => withEvents.has(at)).map(task => [task.name]);
  fill("dag", dags.map(one => [one.id]), dag.id);
  fill("task", [["none: as written", ""], ...names], dag.tasks[event.task]?.name);
  fill("does", events.length ? events.map(one => [one.does]) : [["none"]], event.does);
  part("does").disabled = part("changed").hidden = !events.length;
  part("fold").hidden = part("unfold").hidden = !dag.groups.length;
  part("changed").ariaPressed = onlyChanges;
  part("fit").ariaPressed = part("canvas").classList.toggle("fit", address.get("fit") !== null);
  for (const one of dags) one.heading.hidden = one !== dag;
}

function showAnswer({dag, event, changes, ends}) {
  const because = prose(dag, dag.remarks[event.because] && ` because ${dag.remarks[event.because]}`);
  part("run").replaceChildren(...(event.run[0] ? ["The run ends ", badge(event.run), ...because] : []));
  // The event's own choices replace the baseline's.
  const choices = [...new Map([...dag.events[0].choices, ...event.choices].map(choice => [choice[0], choice])).values()];
  const assumed = choices.filter(([task]) => task !== event.task || event.options.length).map(([, , note]) => note);
  for (const [kind, remarks] of [["warnings", event.warnings], ["notes", [...assumed, ...event.notes]]])
    part(kind).replaceChildren(...remarks.map(at => element("li", ...prose(dag, dag.remarks[at]))));
  part("command").textContent = [dag.command, ...event.options, ...choices.map(([, option]) => option)].join(" ");
  const changedFirst = [...dag.order].sort((one, other) => changes.has(other) - changes.has(one));
  part("states").replaceChildren(...changedFirst.map(at => {
    const name = element("code", dag.tasks[at].name);
    return element("li", changes.has(at) ? element("b", name) : name, badge(ends[at]), element("span", ...prose(dag, ends[at][2])));
  }));
}

function showPicture({dag, event, changes, ends, open, onlyChanges}) {
  const drawn = [...dag.tasks.keys()].filter(at => !onlyChanges || at === event.task || changes.has(at));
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

  const canvas = part("canvas"), {scrollLeft, scrollTop} = canvas;
  const elements = drawing.paint(canvas, boxes, edges);
  canvas.scrollTo(scrollLeft, scrollTop);
  for (const [id, box] of elements) {
    const at = Number(id.slice(1));
    if (id.startsWith("t")) box.onclick = () => chooseTask(at === event.task ? null : dag.tasks[at].name);
    else makeFoldable(box, at, open.has(at));
  }
  elements.get(`t${event.task}`)?.classList.add("chosen");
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

// Scrolls the picture alone, so that the page stays where the reader is.
function revealChosen() {
  const canvas = part("canvas"), frame = canvas.getBoundingClientRect();
  const box = canvas.querySelector(".chosen")?.getBoundingClientRect();
  if (box && (box.left < frame.left || box.right > frame.right || box.top < frame.top || box.bottom > frame.bottom))
    canvas.scrollBy(box.left - frame.left - frame.width / 4, box.top - frame.top - frame.height / 2);
}

if (dags.length) {
  part("dag").onchange = () => address.set({dag: part("dag").value, task: null, does: null, groups: null});
  part("task").onchange = () => chooseTask(part("task").value);
  part("does").onchange = () => address.set("does", part("does").value);
  part("changed").onclick = () => address.set("only", shown.onlyChanges ? "no" : "yes");
  part("fit").onclick = () => address.set("fit", address.get("fit") === null ? "yes" : null);
  part("fold").onclick = () => address.set("groups", "");
  part("unfold").onclick = () => address.set("groups", [...shown.dag.groups.keys()].join());
  let drawnFor;
  address.onChange(() => {
    // The address also changes for the rest of the page, and a large layout is slow.
    const keys = JSON.stringify(["dag", "task", "does", "groups", "only", "fit"].map(address.get));
    if (keys === drawnFor) return;
    drawnFor = keys;
    const before = shown;
    shown = asked();
    showControls(shown);
    showAnswer(shown);
    showPicture(shown);
    if (shown.event !== before?.event) revealChosen();
  });
}
