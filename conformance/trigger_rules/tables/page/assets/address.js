// The page's state lives in the fragment, as `#place?key=value`, so a link, a reload and Back show the same thing.
// The place is the id of any element.
const listeners = [];

function read(fragment = location.hash) {
  const [place, ...query] = fragment.slice(1).split("?");
  return {place, values: new URLSearchParams(query.join("?"))};
}

function write({place, values}) {
  const query = String(values).replaceAll("%2C", ",");
  const fragment = `#${place}${query && "?"}${query}`;
  if (fragment !== location.hash) history.pushState(null, "", fragment);
  notify();
}

function notify() {
  for (const listener of listeners) listener();
}

function scrollToPlace() {
  address.place()?.scrollIntoView();
}

globalThis.address = {
  // Null if the address does not have the key.
  get: (key) => read().values.get(key),
  // One step of the history. Null removes a key. `place` is where the reader made the change, and so where a link lands.
  set(changes, place) {
    const {values} = read();
    for (const [key, text] of Object.entries(changes)) {
      if (text === null || text === undefined) values.delete(key);
      else values.set(key, text);
    }
    write({place: place.id, values});
  },
  // Calls back now, and after every change, `set` included.
  onChange(callback) {
    listeners.push(callback);
    callback();
  },
  place: () => document.getElementById(read().place),
};

// A link within the page keeps the keys that it does not name, but for the folds that the reader closed.
addEventListener("click", (event) => {
  const link = event.target.closest("a[href^='#']");
  if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const {place, values} = read(link.getAttribute("href"));
  const kept = [...read().values].filter(([key]) => !values.has(key) && key !== "closed");
  write({place, values: new URLSearchParams([...kept, ...values])});
  scrollToPlace();
  // The keyboard goes on from there, as it does after any link.
  address.place()?.setAttribute("tabindex", "-1");
  address.place()?.focus({preventScroll: true});
});

addEventListener("hashchange", ({oldURL}) => {
  notify();
  if (read(new URL(oldURL).hash).place !== read().place) scrollToPlace();
});
addEventListener("DOMContentLoaded", scrollToPlace);
