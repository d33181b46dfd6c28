// Zooms and pans the pictures. A canvas scrolls like any other box, so the arrow keys, a wheel and a finger pan it.
// A picture opens whole if it can be read so, and otherwise at READABLE.
const READABLE = 0.75, LARGEST = 2, STEP = 1.25;
// In pixels.
const WHEEL_PER_STEP = 100, LEAST_DRAG = 4, MARGIN = 16, BORDERS = 2;
const zoomedByReader = new WeakSet();

const pictureIn = canvas => canvas.querySelector("svg");
const zoomOf = canvas => Number(canvas.style.getPropertyValue("--zoom") || 1);
const setZoom = (canvas, zoom) => canvas.style.setProperty("--zoom", zoom);
const nodesIn = canvas => [...canvas.querySelectorAll(".node")];
const least = (items, measure) => items.map(item => [measure(item), item]).sort(([one], [other]) => one - other)[0]?.[1];
const leftmost = boxes => least(boxes, box => box.getBoundingClientRect().left);

function centreOf(box) {
  const {x, y, width, height} = box.getBoundingClientRect();
  return {x: x + width / 2, y: y + height / 2};
}

function isInView(canvas, box) {
  const frame = canvas.getBoundingClientRect(), {left, top, right, bottom} = box.getBoundingClientRect();
  return left >= frame.left && top >= frame.top && right <= frame.left + canvas.clientWidth + BORDERS
    && bottom <= frame.top + canvas.clientHeight + BORDERS;
}

// Scrolls the picture alone, so that the page stays where the reader is. What follows a task gets the most room.
function reveal(canvas, box) {
  if (!box || isInView(canvas, box)) return;
  const frame = canvas.getBoundingClientRect(), {left, width} = box.getBoundingClientRect();
  canvas.scrollBy(left - frame.left - Math.max(MARGIN, (frame.width - width) / 4), centreOf(box).y - centreOf(canvas).y);
}

function zoomThatFits(canvas) {
  const {scrollLeft, scrollTop} = canvas, zoom = zoomOf(canvas), {width, height} = pictureIn(canvas).viewBox.baseVal;
  // A frame may shrink to its picture, so its room shows only at full size.
  setZoom(canvas, 1);
  const room = {width: canvas.offsetWidth, height: canvas.offsetHeight};
  setZoom(canvas, zoom);
  canvas.scrollTo(scrollLeft, scrollTop);
  const share = (room, size) => size <= room + 1 ? 1 : (room - BORDERS - 1) / size;
  return Math.min(share(room.width, width), share(room.height, height));
}

// Keeps a point of the screen on the same point of the picture.
function zoomAround(canvas, point, factor) {
  const zoom = zoomOf(canvas), before = pictureIn(canvas).getBoundingClientRect();
  zoomedByReader.add(canvas);
  setZoom(canvas, Math.max(Math.min(READABLE, zoomThatFits(canvas)), Math.min(LARGEST, zoom * factor)));
  const after = pictureIn(canvas).getBoundingClientRect(), growth = zoomOf(canvas) / zoom;
  canvas.scrollBy(after.x + (point.x - before.x) * growth - point.x, after.y + (point.y - before.y) * growth - point.y);
}

// Around the chosen task, unless the reader has left it. Then around the most central box: the centre may be blank.
function zoomBy(canvas, factor) {
  const centre = centreOf(canvas), distance = ({x, y}) => Math.hypot(x - centre.x, y - centre.y);
  const chosen = [...canvas.querySelectorAll(".arm"), ...canvas.querySelectorAll(".chosen")].find(box => isInView(canvas, box));
  const box = chosen ?? least(nodesIn(canvas), node => distance(centreOf(node)));
  if (!box) return;
  zoomAround(canvas, centreOf(box), factor);
  reveal(canvas, box);
}

function fit(canvas) {
  zoomedByReader.add(canvas);
  setZoom(canvas, zoomThatFits(canvas));
}

const ACTIONS = [
  {name: "Zoom out", label: "−", keys: ["-"], act: canvas => zoomBy(canvas, 1 / STEP)},
  {name: "Zoom in", label: "+", keys: ["+", "="], act: canvas => zoomBy(canvas, STEP)},
  {name: "Fit", label: "Fit", keys: ["0"], act: fit},
];

function zoomButtons(canvas) {
  const buttons = ACTIONS.map(({name, label, keys, act}) =>
    element("button", {type: "button", ariaLabel: name, title: `${name} (${keys[0]})`, onclick: () => act(canvas)}, label));
  return element("span", {className: "zoom"}, ...buttons);
}

// Shows a new picture with one of these boxes in view. With none given, any task will do.
function open(canvas, ...boxes) {
  if (!zoomedByReader.has(canvas)) setZoom(canvas, Math.max(READABLE, zoomThatFits(canvas)));
  const wanted = boxes.length ? boxes : nodesIn(canvas);
  if (!wanted.some(box => isInView(canvas, box))) reveal(canvas, leftmost(wanted));
}

function startAgain(canvas) {
  zoomedByReader.delete(canvas);
  open(canvas);
  reveal(canvas, leftmost(nodesIn(canvas)));
}

// Measuring needs a layout, which is too slow to force for each of a thousand pictures. So each waits until it is near.
const nearTheScreen = new IntersectionObserver(entries => {
  for (const {target: canvas} of entries.filter(entry => entry.isIntersecting)) {
    nearTheScreen.unobserve(canvas);
    if (zoomThatFits(canvas) < 1) canvas.before(zoomButtons(canvas));
    startAgain(canvas);
  }
}, {rootMargin: "100%"});

const canvasAt = event => event.target.closest?.(".canvas:has(svg)");

addEventListener("keydown", press => {
  const canvas = canvasAt(press), action = ACTIONS.find(({keys}) => keys.includes(press.key));
  if (!canvas || !action || press.ctrlKey || press.metaKey || press.altKey) return;
  press.preventDefault();
  action.act(canvas);
});

// A pinch on a touchpad arrives as a wheel with Ctrl.
addEventListener("wheel", turn => {
  const canvas = canvasAt(turn);
  if (!canvas || !(turn.ctrlKey || turn.metaKey)) return;
  turn.preventDefault();
  zoomAround(canvas, turn, STEP ** (-turn.deltaY / WHEEL_PER_STEP));
}, {passive: false});

addEventListener("pointerdown", down => {
  const canvas = canvasAt(down);
  // The canvas itself is the target on its scrollbars.
  if (!canvas || down.target === canvas || down.pointerType !== "mouse" || down.button) return;
  const {scrollLeft, scrollTop} = canvas;
  canvas.onpointermove = move => {
    if (canvas.hasPointerCapture(move.pointerId) || Math.hypot(move.x - down.x, move.y - down.y) > LEAST_DRAG) {
      // This also keeps the end of a drag from being a click on a task.
      canvas.setPointerCapture(move.pointerId);
      canvas.scrollTo(scrollLeft + down.x - move.x, scrollTop + down.y - move.y);
    }
  };
  addEventListener("pointerup", () => canvas.onpointermove = null, {once: true});
});

globalThis.canvases = {open, startAgain, zoomButtons, openWhenNear: canvas => nearTheScreen.observe(canvas)};
