// Building elements. A string only ever becomes a text node, so a world's text is never markup.

// These could hide or reorder the text around them, so they are spelled out.
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/g;

function printable(text) {
  const spelled = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replaceAll("\r\n", "\n").replace(CONTROL, spelled);
}

/** h("div.row.wide", {onclick}, "text", child). Empty children and attributes are left out. */
export function h(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (value === undefined || value === null) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name === "style") Object.assign(element.style, value);
    else if (name === "title" && value) element.title = printable(String(value));
    else if (name === "class") element.classList.add(...[value].flat().filter(Boolean));
    else if (value !== false || name.startsWith("aria-")) element.setAttribute(name, value);
  }
  return fill(element, children);
}

export function fill(element, ...children) {
  const present = children.flat(Infinity).filter((child) => child || child === 0);
  const node = (child) => (child instanceof Node ? child : printable(String(child)));
  element.replaceChildren(...present.map(node));
  return element;
}

export function button(selector, label, onclick, attributes = {}) {
  return h(`button${selector}`, { type: "button", onclick, ...attributes }, label);
}

/** One choice among a few, as pairs of a value and its label. */
export function choices(selector, options, chosen, choose) {
  const option = ([value, label]) =>
    button("", label, () => choose(value), { "aria-pressed": value === chosen, "data-key": value });
  return h(`div${selector}`, { role: "group" }, options.map(option));
}

export function dropdown(label, options, chosen, choose) {
  const option = ([value, text]) => h("option", { value, selected: value === chosen }, text);
  const onchange = (event) => choose(event.target.value);
  return h("select", { "aria-label": label, "data-key": label, onchange }, options.map(option));
}

export function empty(title, ...advice) {
  return h("div.empty", h("strong", title), advice.length > 0 && h("p", advice));
}

export function problem(error) {
  const text = [h("strong", "This cannot be shown"), h("p", error.message)];
  return h("div.empty.problem", { role: "alert" }, text);
}

export function section(title, ...content) {
  return h("section.part", h("h3", title), content);
}
