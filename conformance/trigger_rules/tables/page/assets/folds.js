// The address lists the folds that the reader opened or closed. A fold without an id goes by its number.
const folds = new Map(
  [...document.querySelectorAll("details")].map((fold, number) => [
    fold,
    {name: fold.id || String(number), atFirst: fold.open, wanted: fold.open},
  ]),
);

function listed(key) {
  return address.get(key)?.split(",") ?? [];
}

address.onChange(() => {
  const [open, closed] = [listed("open"), listed("closed")];
  for (const [fold, state] of folds) {
    const wanted = !closed.includes(state.name) && (open.includes(state.name) || state.atFirst || fold.contains(address.place()));
    // The browser opens folds too, to show what a search found. Leave those.
    if (wanted !== state.wanted) fold.open = state.wanted = wanted;
  }
});

addEventListener("click", (event) => {
  const control = event.target.closest("summary, a, button");
  const fold = control?.matches("summary") && control.parentElement;
  if (!folds.has(fold)) return;
  event.preventDefault();
  fold.open = !fold.open;
  // All are listed anew, since one that is open only for holding the place would close as the place moves here.
  const changedTo = (open) => [...folds].filter(([one, {atFirst}]) => one.open === open && atFirst !== open);
  const list = (open) => changedTo(open).map(([, {name}]) => name).join(",") || null;
  address.set({open: list(true), closed: list(false)}, fold.open && fold.id ? fold : fold.closest("section"));
});

let openedToPrint = [];
addEventListener("beforeprint", () => {
  openedToPrint = [...document.querySelectorAll("details:not([open])")];
  for (const fold of openedToPrint) fold.open = true;
});
addEventListener("afterprint", () => {
  for (const fold of openedToPrint) fold.open = false;
});
