// A player's sheet, with its ticks and strikes.
import { el } from "../shared/dom.js";
import { t } from "../shared/language.js";

export function sheetList(sheet, control = () => null) {
  if (!sheet.length) return el("p.hint", {}, t("emptySheet"));
  return el("ol.lines.sheet", {}, sheet.map((entry) =>
    el("li", { "data-state": entry.state },
      el("span", {},
        ["struck", "rejected"].includes(entry.state) ? el("s", {}, entry.word) : entry.word,
        entry.state === "read" && el("span.tick", { role: "img", "aria-label": t("readSoFar") }, " ✓"),
        entry.reason && el("small", {}, entry.reason)),
      control(entry))));
}

export const ownSheet = (view, control) =>
  view.sheet && el("section.card", {}, el("h3.label", {}, t("yourSheet")), sheetList(view.sheet, control));
