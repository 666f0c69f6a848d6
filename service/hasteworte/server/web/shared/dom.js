// Elements are built from nodes and text alone, never from markup, so players' text stays text.
export function el(name, attributes = {}, ...children) {
  const [tag, ...classes] = name.split(".");
  const node = document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) node.addEventListener(key.slice(2), value);
    else if (value !== false && value != null) node.setAttribute(key, value === true ? "" : value);
  }
  node.append(...present(children));
  return node;
}

const present = (children) => children.flat(Infinity).filter((child) => child || child === 0);

export const byId = (id) => document.getElementById(id);

// Keyboard focus stays on the control with the same data-key.
export function fill(node, ...children) {
  const key = node.contains(document.activeElement) && document.activeElement.dataset.key;
  node.replaceChildren(...present(children));
  if (key) node.querySelector(`[data-key="${CSS.escape(key)}"]`)?.focus();
}

export function button(look, label, onclick, attributes = {}) {
  const all = { type: "button", "data-key": label, onclick: guarded(onclick), ...attributes };
  return el(`button.${look}`, all, label);
}

export function form(onsubmit, ...children) {
  const submit = guarded((event) => {
    event.preventDefault();
    return onsubmit(Object.fromEntries(new FormData(event.target)));
  });
  return el("form", { onsubmit: submit, autocomplete: "off" }, children);
}

export const field = (label, attributes, tag = "input", ...children) =>
  el("label", {}, el("span", {}, label), el(tag, attributes, children));

export const checkbox = (label, attributes) =>
  el("label.check", {}, el("input", { type: "checkbox", ...attributes }), el("span", {}, label));

let noticeTimer;
export function notify(message, { lasting = false } = {}) {
  clearTimeout(noticeTimer);
  Object.assign(byId("notice"), { textContent: message, hidden: !message });
  if (message && !lasting) noticeTimer = setTimeout(() => notify(""), 7000);
}

const guarded = (work) => async (...values) => {
  try {
    await work(...values);
  } catch (error) {
    notify(error.message);
  }
};

// The clipboard is there only over HTTPS; elsewhere the link is shown for copying by hand.
export async function share(link, control, done) {
  try {
    await navigator.clipboard.writeText(link);
    control.textContent = done;
  } catch {
    const shown = el("input", { readonly: true, value: link, "aria-label": control.textContent });
    control.replaceWith(shown);
    shown.select();
  }
}
