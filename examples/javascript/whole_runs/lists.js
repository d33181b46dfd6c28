// What a mapped task's sources give it at this moment.
const { hasIndexes, statesOf } = require("./instances.js");
const { hasEnded, isFailure } = require("./rules.js");

// [lists-length]
const JOINS = {
  concat: (lengths) => lengths.reduce((a, b) => a + b),
  zip: (lengths) => Math.min(...lengths),
  zip_longest: (lengths) => Math.max(...lengths),
  product: (lengths) => lengths.reduce((a, b) => a * b),
};

const sourcesOf = (task) => task.mapping?.sources ?? [];

// [map-source-lost], [lists-source-lost] The state in which a lost source ends the map, or undefined if none is lost.
function stateIfLost(task) {
  const single = sourcesOf(task).filter((source) => !hasIndexes(source));
  const states = statesOf(single.flatMap((source) => source.instances));
  if (states.some(isFailure)) return "upstream_failed";
  if (states.includes("skipped")) return "skipped";
}

// [map-no-list], [missing-never-ends], [missing-beside-map], [mark-gives-no-value]
function hasGivenList(source) {
  if (source.mapping) return statesOf(source.instances).every(hasEnded);
  return source.instances.some((instance) => instance.hasValue);
}

// [map-length-over-map]
function itemsOf(source) {
  if (!source.mapping) return source.items;
  return source.instances.filter(({ hasValue, index }) => hasValue && index < (source.items ?? Infinity)).length;
}

// [map-length-over-map], [lists-length] Undefined while there is no list.
function lengthOf(task) {
  const { sources } = task.mapping;
  if (!sources.every(hasGivenList)) return undefined;
  if (sources.some((source) => task.groups.includes(source.mappedGroup))) return undefined; // [nested-no-list]
  return lengthSoFar(task);
}

function lengthSoFar(task) {
  const { sources, map_lists } = task.mapping;
  const lengthOfPart = (part) => {
    if (typeof part === "number") return part;
    if (typeof part === "string") return itemsOf(sources.find((source) => source.name === part));
    return JOINS[part.join](part.parts.map(lengthOfPart));
  };
  if (map_lists) return lengthOfPart(map_lists);
  return sources[0]?.mapping ? itemsOf(sources[0]) : task.declaredLength;
}

// [clear-revises-map]
function lacksItem({ task, index }) {
  if (task.sources.length === 0) return false;
  return task.sources.some((source) => !source.mapping && !hasGivenList(source)) || index >= lengthSoFar(task);
}

module.exports = { lacksItem, lengthOf, sourcesOf, stateIfLost };
