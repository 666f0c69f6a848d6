// A noted word as a button that shows how it fares, and opens its verdict.
import { el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { causeOf, outcomeOf } from "./verdict.js";

const SIGNS = { yes: "✓", read: "✓", probably: "?", probablyNot: "?", open: "?", waiting: "…", fault: "…" };

export function standingOf(found) {
  const { name, tone, finding } = outcomeOf(found);
  const { word, wasRead } = found;
  if (wasRead && name !== "no") return { word, name: "read", tone: "good", cause: t("cause.reading.true") };
  const unchecked = name === "fault" ? t("unchecked") : "";
  return { word, name, tone, cause: finding && name !== "yes" ? causeOf(finding) : unchecked };
}

export function wordButton({ word, name, tone, cause }, place, open) {
  return el("li", {}, el(`button.word.${tone}`, { type: "button", "data-key": place, "data-outcome": name, onclick: () => open(place) },
    name === "no" ? el("s", {}, word) : el("span", {}, word),
    cause && el("small", {}, cause),
    SIGNS[name] && el("i", { "aria-hidden": "true" }, SIGNS[name])));
}
