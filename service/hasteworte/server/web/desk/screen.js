// The page is drawn from its state alone. Whatever changes that state calls `redraw`.
import { el, fill } from "../shared/dom.js";
import { lang, t } from "../shared/language.js";

const painted = new WeakMap();
let drawAll = () => {};

export const onRedraw = (draw) => { drawAll = draw; };
export const redraw = () => drawAll();

// Leaves a node alone while its data is the same, so that no button vanishes under a finger.
export function paint(node, data, draw) {
  const key = JSON.stringify([lang, data]);
  if (painted.get(node) === key) return;
  painted.set(node, key);
  fill(node, draw(data));
}

// Setting the same text again would move the caret.
export function setValue(input, text) {
  if (input.value !== text) input.value = text;
}

export const counted = (name, count) => t(count === 1 ? `${name}.one` : name, { count });

export const say = (tone, ...children) => el(`p.says.${tone}`, {}, children);

// The service's own messages are English, and meant for programmers.
export function faultText(fault) {
  const text = t(t.has(`fault.${fault.code}`) ? `fault.${fault.code}` : fault.passing ? "fault.busy" : "fault.other");
  return fault.line ? `${text} ${t("seeLine", fault)}` : text;
}

export const sayFault = (fault) => fault && say(fault.passing ? "unsure" : "bad", faultText(fault));
