// A player's sheet, with its ticks and strikes.
import { el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { badge, card, hint, reason } from "./parts.js";

export const isSame = (entry, read) => entry.word.toLowerCase() === read.word.toLowerCase();

export const flawText = (view, flaw) => flaw && el("small.flaw", {}, flaw.duplicate_of ? t("flaw.duplicate", flaw) : reason(view, flaw.reason, flaw.rule));

function why(view, entry) {
  const read = entry.state === "struck" && view.read.find((word) => word.read_id === entry.read_id);
  return read && isSame(entry, read) ? t("readBy", view.players[read.seat]) : reason(view, entry.reason, entry.rule);
}

export const entryText = (view, entry, flaw) => el("span", {},
  ["struck", "rejected"].includes(entry.state) ? el("s", {}, entry.word) : entry.word,
  entry.state === "read" && el("span.tick", { role: "img", "aria-label": t("readSoFar") }, " ✓"),
  entry.late && [" ", badge("unsure", t("late"))],
  entry.reason && el("small", {}, why(view, entry)), flawText(view, flaw));

export function sheetList(view, sheet, flaw = () => null) {
  if (!sheet.length) return hint(t("emptySheet"));
  return el("ol.lines.sheet", { "data-key": "sheet" }, sheet.map((entry) =>
    el("li", { "data-state": entry.state, "data-key": entry.word }, entryText(view, entry, flaw(entry)))));
}

export const ownSheet = (view, above, flaw) =>
  view.sheet && view.players[view.seat].plays && card("own", el("h3.label", {}, t("yourSheet")), above, sheetList(view, view.sheet, flaw));
