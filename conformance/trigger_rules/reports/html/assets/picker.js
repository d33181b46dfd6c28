// This only looks answers up. picker.py describes the data.
const rules = JSON.parse(document.getElementById("answers").textContent);
const form = document.getElementById("picker");

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

function chosen(name) {
  return new FormData(form).getAll(name).reduce((set, bit) => set + Number(bit), 0);
}

function show() {
  const upstream = chosen("upstream");
  const tally = {run: 0, wait: 0, skipped: 0, upstream_failed: 0};
  const items = rules.map((rule) => {
    const setups = rule.row.length > 1 ? chosen("setups") : 0;
    const {outcome, why} = rule.rows[rule.row[setups][upstream]];
    tally[outcome] += 1;
    const others = rule.engines
      .map(({title, said}) => [title, said[`${setups},${upstream}`] ?? "(not asked)"])
      .filter(([, said]) => said !== outcome)
      .map(([title, said]) => element("span", "engine", `${title}: ${said}`));
    const parts = [element("code", "", rule.name), " ", element("span", outcome, outcome), " "];
    return element("li", "", ...parts, element("span", "why", why, ...others));
  });
  document.getElementById("outcomes").replaceChildren(...items);
  const counts = Object.entries(tally).filter(([, rules]) => rules).map(([outcome, rules]) => `${rules} ${outcome}`);
  document.getElementById("tally").textContent = `${upstream ? "" : "With no upstreams: "}${counts.join(", ")}`;
}

form.addEventListener("change", show);
form.addEventListener("submit", (event) => event.preventDefault());
show();
