// Brings the page up to date without replacing what is unchanged, so that typed text, the keyboard
// and a tap that is under way all survive a new view.
// A node that stays keeps its listeners: its data-key must name all that they depend on.
import { el } from "../shared/dom.js";

const isKeyed = (node) => node.matches?.("[data-key], form, details, input");
const kind = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

export function patch(parent, ...children) {
  const fresh = [...el("div", {}, children).childNodes];
  const wanted = new Set(fresh.map(kind));
  const old = [...parent.childNodes].filter((node) => wanted.has(kind(node)));
  const nodes = fresh.map((node) => {
    const at = old.findIndex((each) => kind(each) === kind(node));
    if (at < 0 || (at > 0 && !isKeyed(node))) return node;
    return update(old.splice(0, at + 1).at(-1), node);
  });
  for (const node of [...parent.childNodes]) if (!nodes.includes(node)) node.remove();
  nodes.forEach((node, place) => parent.childNodes[place] === node || parent.insertBefore(node, parent.childNodes[place] ?? null));
}

function update(node, model) {
  if (node.nodeType === Node.TEXT_NODE) {
    if (node.data !== model.data) node.data = model.data;
    return node;
  }
  for (const name of node.getAttributeNames()) if (name !== "open" && !model.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of model.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  patch(node, [...model.childNodes]);
  return node;
}
