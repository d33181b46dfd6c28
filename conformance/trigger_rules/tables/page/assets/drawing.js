// Draws what drawing.py describes. Names reach the page only as text nodes.
// The font is monospaced, so sizes are known without measuring, even inside a section that is closed.
const LETTER = 7.3, LINE = 15, PADDING = 7, MOST_LETTERS = 44, MARGIN = 8;
// In pixels: the room for a picture on A4 or Letter paper. Its text has 9 points, and can be read down to 7.
const PAPER = {width: 660, height: 880}, LEAST_ON_PAPER = 7 / 9;

function add(parent, tag, attributes = {}, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  made.textContent = text;
  return parent.appendChild(made);
}

const widthOf = line => [...line].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 2 : 1) * LETTER, 0);
const wrapped = line => line.match(new RegExp(`.{1,${MOST_LETTERS}}(?= |$)|.{${MOST_LETTERS}}`, "gsu")) ?? [];

// A box is {id, parent, name, lines, colour}. One that is another's parent is drawn around it.
function layOut(boxes, edges) {
  const graph = new dagre.graphlib.Graph({compound: true});
  graph.setGraph({rankdir: "LR", nodesep: 14, edgesep: 10, ranksep: 40, ranker: "tight-tree"});
  for (const box of boxes) {
    const rows = [box.name, ...box.lines].flatMap(wrapped);
    // Room for the longest state keeps a box in its place when its state changes.
    const width = Math.max(...rows.map(widthOf), box.colour ? widthOf("upstream_failed") : 0) + 2 * PADDING;
    graph.setNode(box.id, {rows, width, height: rows.length * LINE + 2 * PADDING});
  }
  for (const box of boxes) if (box.parent) graph.setParent(box.id, box.parent);
  for (const [from, to] of edges) if (from !== to) graph.setEdge(from, to, {});
  // dagre leaves no room for a group's name, and sets members this far from the border.
  if (boxes.some(box => box.parent)) graph.graph().edgesep = 26;
  dagre.layout(graph);
  return graph;
}

// dagre's own width and height leave out the edges that go round the outside.
function frameOf(graph) {
  const corners = graph.nodes().map(id => graph.node(id))
    .flatMap(({x, y, width, height}) => [{x: x - width / 2, y: y - height / 2}, {x: x + width / 2, y: y + height / 2}]);
  const points = [...corners, ...graph.edges().flatMap(edge => bendsOf(graph.edge(edge)))];
  const extreme = (pick, axis) => points.reduce((most, point) => pick(most, point[axis]), points[0]?.[axis] ?? 0);
  const [x, y] = ["x", "y"].map(axis => extreme(Math.min, axis) - MARGIN);
  return {x, y, width: extreme(Math.max, "x") + MARGIN - x, height: extreme(Math.max, "y") + MARGIN - y};
}

const bendsOf = ({points}) => points.length > 3 ? points.slice(1, -1) : [];

// An edge leaves a box on the right and enters on the left. dagre's own ends can pass behind the boxes between, and
// then seem to join those.
function addEdge(svg, from, to, bends) {
  // Only folded groups can wait for each other, so that an edge runs backwards.
  const way = Math.sign(to.x - from.x), tip = {x: to.x - way * to.width / 2, y: to.y};
  const start = {x: from.x + way * from.width / 2, y: from.y}, end = {x: tip.x - way * 6, y: tip.y};
  const stops = [start, ...bends, end];
  const curves = stops.slice(1).map(({x, y}, at) => {
    const middle = (stops[at].x + x) / 2;
    return `C${middle},${stops[at].y} ${middle},${y} ${x},${y}`;
  });
  add(svg, "path", {class: "edge", d: `M${start.x},${start.y}${curves.join("")}`});
  add(svg, "path", {class: "arrow", d: `M${tip.x},${tip.y}l${-7 * way},-3.5v7Z`});
}

function addBox(svg, box, {x, y, width, height, rows}, isCluster) {
  const drawn = add(svg, "g", {class: isCluster ? "cluster" : "node", "data-colour": box.colour ?? ""});
  const left = x - width / 2, top = y - height / 2;
  add(drawn, "title", {}, [box.name, ...box.lines].filter(Boolean).join(", "));
  add(drawn, "rect", {x: left, y: top, width, height, rx: 5});
  if (isCluster) {
    const name = [box.name, ...box.lines].filter(Boolean).join(", "), room = Math.floor(width / LETTER) - 2;
    add(drawn, "text", {x: left + PADDING, y: top + 13}, name.length > room ? `${name.slice(0, room - 1)}…` : name);
  } else {
    const nameRows = wrapped(box.name).length;
    rows.forEach((row, at) =>
      add(drawn, "text", {x, y: top + PADDING + at * LINE + 11, class: at < nameRows ? "name" : ""}, row));
  }
  return drawn;
}

// Returns each box's element, by its id.
function paint(canvas, boxes, edges) {
  const graph = layOut(boxes, edges);
  const {x, y, width, height} = frameOf(graph), elements = new Map();
  canvas.replaceChildren();
  canvas.classList.toggle("too-large-to-print", Math.min(PAPER.width / width, PAPER.height / height) < LEAST_ON_PAPER);
  const svg = add(canvas, "svg", {width, height, viewBox: `${x} ${y} ${width} ${height}`});
  svg.style.setProperty("--width", `${width}px`);
  const isCluster = box => graph.children(box.id).length > 0;
  const place = box => elements.set(box.id, addBox(svg, box, graph.node(box.id), isCluster(box)));
  const area = box => graph.node(box.id).width * graph.node(box.id).height;
  boxes.filter(isCluster).sort((one, other) => area(other) - area(one)).forEach(place);
  for (const edge of graph.edges()) addEdge(svg, graph.node(edge.v), graph.node(edge.w), bendsOf(graph.edge(edge)));
  boxes.filter(box => !isCluster(box)).forEach(place);
  return elements;
}

const boxOf = (id, member) =>
  ({id, parent: member.group === null ? null : `g${member.group}`, name: member.name, lines: [member.traits]});

function taskBox(task, at, end) {
  return {...boxOf(`t${at}`, task), lines: [task.traits, end?.[0] ?? ""], colour: end?.[1]};
}

function badge([words, colour]) {
  const span = element("span", {}, words);
  span.dataset.colour = colour;
  return span;
}

// What is printed in place of a picture that is too large.
function tableOf(tasks, groups, ends) {
  const around = ({group}) => group === null ? [] : [groups[group], ...around(groups[group])];
  const traits = task => [task.traits, ...around(task).map(({name, traits}) => `in ${name}${traits && ` (${traits})`}`)];
  const rows = tasks.map((task, at) => element("tr", {}, element("th", {scope: "row"}, task.name), ...[
    ends[at] ? badge(ends[at]) : "",
    task.after.map(parent => tasks[parent].name).join(", "),
    traits(task).filter(Boolean).join(", "),
  ].map(cell => element("td", {}, cell))));
  const columns = ["Task", "State", "After", "Rule and kind"].map(name => element("th", {scope: "col"}, name));
  const table = element("table", {}, element("thead", {}, element("tr", {}, ...columns)), element("tbody", {}, ...rows));
  return element("div", {className: "scrolls in-place-of-picture"}, table);
}

function paintPicture(canvas) {
  const {tasks, groups, ends} = JSON.parse(canvas.dataset.picture);
  const boxes = [...groups.map((group, at) => boxOf(`g${at}`, group)), ...tasks.map((task, at) => taskBox(task, at, ends[at]))];
  paint(canvas, boxes, tasks.flatMap((task, at) => task.after.map(parent => [`t${parent}`, `t${at}`])));
  if (canvas.matches(".too-large-to-print")) canvas.after(tableOf(tasks, groups, ends));
  canvases.openWhenNear(canvas);
}

// Engines' results can have a thousand pictures, so one in a closed fold waits until that opens.
function paintUnfolded() {
  for (const canvas of document.querySelectorAll("[data-picture]:empty:not(details:not([open]) *)")) paintPicture(canvas);
}

paintUnfolded();
new MutationObserver(paintUnfolded).observe(document.body, {subtree: true, attributeFilter: ["open"]});

globalThis.drawing = {paint, boxOf, taskBox, badge};
