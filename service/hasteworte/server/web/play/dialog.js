// The one dialog: the rules, the menu, or a question.
import { button, byId, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { heading } from "./parts.js";
import { patch } from "./patch.js";

let content = null;

// `draw` gives its nodes, and is called again for each new view.
export function openDialog(draw, closing = "close") {
  content = () => el("div.stack", {}, draw(), closing && button("", t(closing), closeDialog));
  byId("dialog").replaceChildren(content());
  if (!byId("dialog").open) byId("dialog").showModal();
  byId("dialog").querySelector("h2").focus();
}

export const closeDialog = () => byId("dialog").close();
export const redrawDialog = () => byId("dialog").open && patch(byId("dialog"), content());

export function confirmThen(title, lines, label, work) {
  const go = () => {
    closeDialog();
    return work();
  };
  openDialog(() => [heading(title), lines(), button("primary", label, go)], "cancel");
}

export const RULES = ["write", "bid", "read", "move", "object", "handicap"];
export const showRules = () => openDialog(() => [
  heading(t("rules.title")),
  el("ol.rules", {}, RULES.map((step) => el("li", {}, el("strong", {}, t(`step.${step}`)), " ", t(`rules.${step}`)))),
]);
