import { load, save } from "./storage.js";
import { TEXTS } from "./texts.js";

const texts = { ...TEXTS };
export let lang = load("lang") === "en" ? "en" : "de";

export function t(name, values = {}) {
  const text = texts[name]?.[lang === "en" ? 1 : 0] ?? name;
  return text.replace(/\{(\w+)\}/g, (_, key) => values[key]);
}
t.has = (name) => Object.hasOwn(texts, name);

export function setUpLanguage(pageTexts, changed) {
  Object.assign(texts, pageTexts);
  const toggle = document.getElementById("language");
  const show = () => {
    document.documentElement.lang = lang;
    for (const node of document.querySelectorAll("[data-text]")) node.textContent = t(node.dataset.text);
    toggle.textContent = lang === "de" ? "EN" : "DE";
    toggle.setAttribute("aria-label", lang === "de" ? "EN: English" : "DE: Deutsch");
  };
  toggle.addEventListener("click", () => {
    lang = lang === "de" ? "en" : "de";
    save("lang", lang);
    show();
    changed();
  });
  show();
}
