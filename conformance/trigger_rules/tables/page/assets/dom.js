// Text is appended as text nodes, so no name can become markup.
globalThis.element = (tag, properties, ...children) => {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
};
