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

function reveal() {
  const target = document.getElementById(read().place);
  for (let fold = target?.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  target?.scrollIntoView();
}

globalThis.address = {
  // Null if the address does not have the key.
  get: (key) => read().values.get(key),
  // Null removes the key. To change several keys in one step of the history, give an object.
  set(key, value) {
    const {place, values} = read();
    for (const [name, text] of Object.entries(typeof key === "string" ? {[key]: value} : key)) {
      if (text === null || text === undefined) values.delete(name);
      else values.set(name, text);
    }
    write({place, values});
  },
  // Calls back now, and after every change, `set` included.
  onChange(callback) {
    listeners.push(callback);
    callback();
  },
};

addEventListener("DOMContentLoaded", reveal);
addEventListener("hashchange", () => {
  notify();
  reveal();
});
