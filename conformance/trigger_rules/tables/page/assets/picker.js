// This only looks answers up. picker.py describes the data.
const {states, engines, rules} = JSON.parse(document.getElementById("answers").textContent);
const form = document.getElementById("picker");

const span = (className, ...children) => element("span", {className}, ...children);

function ticked(name) {
  return new FormData(form).getAll(name);
}

function setNumber(name) {
  return ticked(name).reduce((set, state) => set | (1 << states.indexOf(state)), 0);
}

// Engines that say the same share a line.
function otherAnswers(said, outcome) {
  if (!said) return engines.length ? [span("unasked", " No engine was asked this.")] : [];
  return [...new Set(said)].filter((answer) => answer !== outcome)
    .map((answer) => span("engine", `${engines.filter((_, at) => said[at] === answer).join(", ")}: ${answer}`));
}

function show() {
  for (const box of form.querySelectorAll("input")) {
    box.checked = address.get(box.name)?.split(",").includes(box.value) ?? box.defaultChecked;
  }
  const [upstream, setups] = [setNumber("upstream"), setNumber("setups")];
  const tally = {run: 0, wait: 0, skipped: 0, upstream_failed: 0};
  const items = rules.map((rule) => {
    const row = rule.tellsSetups ? rule.row[setups][upstream] : rule.row[0][upstream | setups];
    const {outcome, why} = rule.rows[row];
    tally[outcome] += 1;
    const others = otherAnswers(rule.said[`${setups},${upstream}`], outcome);
    const link = element("a", {href: `#${rule.name}`}, element("code", {}, rule.name));
    return element("li", {}, link, " ", span(outcome, outcome), " ", span("why", why, ...others));
  });
  document.getElementById("outcomes").replaceChildren(...items);
  const counts = Object.entries(tally).filter(([, rules]) => rules).map(([outcome, rules]) => `${rules} ${outcome}`);
  document.getElementById("tally").textContent = `${upstream | setups ? "" : "With no upstreams: "}${counts.join(", ")}`;
}

form.addEventListener("change", ({target: {name}}) => address.set({[name]: ticked(name).join(",")}, form.closest("section")));
form.addEventListener("submit", (event) => event.preventDefault());
address.onChange(show);
