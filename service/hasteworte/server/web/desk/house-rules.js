// How strictly the table strikes.
import { byId, el } from "../shared/dom.js";
import { REACHES } from "../shared/texts.js";
import { change, round } from "./round.js";

const choices = REACHES.map((reach) =>
  el("input", { type: "radio", name: "reach", value: reach, onchange: () => change(() => { round.rules.reach = reach; }) }));
byId("reach").append(...choices.map((input) => el("label.check", {}, input,
  el("span", {}, el("span", { "data-text": `reach.${input.value}` }), el("small", { "data-text": `reachExample.${input.value}` })))));
byId("typos").addEventListener("change", ({ target }) => change(() => { round.rules.typos = target.checked; }));

export function drawHouseRules() {
  for (const input of choices) input.checked = input.value === round.rules.reach;
  byId("typos").checked = round.rules.typos;
}
