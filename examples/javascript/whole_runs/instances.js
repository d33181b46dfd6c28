// [term-instance] `task.instances` holds those that a task has now. `index` is an index, an iteration or null.
// `hasValue` and `rejects` are what an instance gave and chose as it succeeded. They are kept apart from its state,
// since a mark changes only that: [mark-gives-no-value].
const newInstance = (task, index, state = "waiting") => ({ task, index, state, hasValue: false, rejects: [] });
const newIndexes = (task, length, state) => Array.from({ length }, (_, index) => newInstance(task, index, state));

const hasIndexes = (task) => task.instances.some((instance) => instance.index !== null);
const isActive = ({ state }) => state === "queued" || state === "running";
const statesOf = (instances) => instances.map((instance) => instance.state);
const atIndex = (task, index) => task.instances.filter((instance) => instance.index === index);

// The instances that a clear, a mark or a stop names. Without an index, that is all of the task's.
const targeted = (task, index) => (index === null ? task.instances : atIndex(task, index));

// [task-runs], [loop-iterations] This instance's entry in a list that has one for each index or iteration.
const ownEntry = (list, { task, index }) => list[task.loop ? index - 1 : index];
const ownSetting = (setting, instance) => (Array.isArray(setting) ? ownEntry(setting, instance) : setting);

module.exports = { atIndex, hasIndexes, isActive, newIndexes, newInstance, ownEntry, ownSetting, statesOf, targeted };
