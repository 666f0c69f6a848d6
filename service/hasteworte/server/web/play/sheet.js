// A player's sheet, with its ticks and strikes.
import { el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { badge, card, hint, reason } from "./parts.js";

export const entryText = (view, entry) => el("span", {},
  ["struck", "rejected"].includes(entry.state) ? el("s", {}, entry.word) : entry.word,
  entry.state === "read" && el("span.tick", { role: "img", "aria-label": t("readSoFar") }, " ✓"),
  entry.late && [" ", badge("unsure", t("late"))],
  entry.reason && el("small", {}, reason(view, entry.reason, entry.rule)));

export function sheetList(view, sheet) {
  if (!sheet.length) return hint(t("emptySheet"));
  return el("ol.lines.sheet", { "data-key": "sheet" }, sheet.map((entry) =>
    el("li", { "data-state": entry.state, "data-key": entry.word }, entryText(view, entry))));
}

export const ownSheet = (view, ...above) =>
  view.sheet && view.players[view.seat].plays && card("own", el("h3.label", {}, t("yourSheet")), above, sheetList(view, view.sheet));
