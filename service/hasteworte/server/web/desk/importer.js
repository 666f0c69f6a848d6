// A pasted list or a file: shown as it was read, and only then taken for sheets.
import { button, byId, checkbox, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { ask } from "./replies.js";
import { blankSheet, change, changeUndoably, round } from "./round.js";
import { counted, paint, redraw, say, sayFault, setValue } from "./screen.js";

const [text, chooser] = [byId("sheets-text"), byId("sheets-file")];
let file = null; // { name, bytes, number }
let header = null; // the switch, once it has been touched
let target = null; // the sheet that was pasted into
let files = 0;

export function pasteInto(number, pasted) {
  [file, header, target] = [null, null, number];
  byId("importer").open = true;
  change(() => { round.pasted = [round.pasted.trim(), pasted].filter(Boolean).join("\n"); });
  byId("importer").scrollIntoView();
  byId("preview").focus({ preventScroll: true });
}

function read(withHeader) {
  const query = new URLSearchParams({ name: file?.name.slice(-100) ?? "pasted.txt" });
  if (withHeader !== null) query.set("header", withHeader);
  return ask("POST", `sheets?${query}`, { body: file?.bytes ?? round.pasted }, file?.number);
}

export function drawImporter() {
  setValue(text, round.pasted);
  if (!file && !round.pasted.trim()) return paint(byId("preview"), null, () => null);
  const unclear = read(header).fault?.code === "header_unclear";
  const { reply, fault } = read(unclear ? false : header);
  const sheets = reply?.sheets.map((sheet) => placed(sheet, reply));
  return paint(byId("preview"), { name: file?.name, sheets, fault, unclear, names: reply ? reply.header : header }, drawPreview);
}

// A plain list goes to the sheet that it was pasted into; a named one replaces its player's.
function placed({ name, words }, reply) {
  if (reply.sheets.length === 1 && round.sheets[target] && !name) {
    return { words, place: target, adds: true, name: round.sheets[target].name };
  }
  const own = reply.header === false ? "" : name;
  const isUnique = own && reply.sheets.filter((sheet) => sheet.name.toLowerCase() === own.toLowerCase()).length === 1;
  const place = round.sheets.findIndex((sheet) => isUnique && sheet.name.trim().toLowerCase() === own.toLowerCase());
  return { words, place, name: own, replaces: round.sheets[place]?.words.length > 0 };
}

function drawPreview({ name, sheets, fault, unclear, names }) {
  const onchange = (event) => {
    header = event.target.checked;
    redraw();
  };
  return [
    el("h3", {}, name ? t("fileReadAs", { name }) : t("readAs")),
    unclear && say("unsure", t("headerUnclear")),
    names !== null && checkbox(t("firstRowNames"), { checked: names, onchange, "data-key": "header" }),
    !sheets && (sayFault(fault) ?? el("p.hint", {}, t("beingRead"))),
    sheets?.map((sheet) => el("div.stack.previewed", {},
      el("p", {}, el("strong", {}, sheet.name || t("unnamed")), " ",
        el("small", {}, [counted("words", sheet.words.length), sheet.replaces && t("replacesSheet")].filter(Boolean).join(", "))),
      el("ol.chips", {}, sheet.words.map((word) => el("li", {}, word))))),
    sheets && el("p.hint", {}, t("mendLater")),
    el("div.row", {}, sheets && button("primary", t("takeSheets"), () => take(sheets)), button("quiet", t("discard"), () => take([]))),
  ];
}

function take(sheets) {
  const wasPasted = !file;
  [file, header, target] = [null, null, null];
  changeUndoably(() => {
    if (wasPasted) round.pasted = "";
    for (const { name, words, place, adds } of sheets) {
      if (place < 0) round.sheets.push(blankSheet(name, [...words]));
      else round.sheets[place].words = [...(adds ? round.sheets[place].words : []), ...words];
    }
  }, [sheets.length ? "sheetsTaken" : "discarded"]);
  byId("importer").querySelector("summary").focus({ preventScroll: true });
  if (!sheets.length) return;
  byId("importer").open = false;
  byId("sheets").children[sheets[0].place < 0 ? round.sheets.length - sheets.filter(({ place }) => place < 0).length : sheets[0].place].scrollIntoView();
}

text.addEventListener("input", () => {
  if (file || !round.pasted) [file, header, target] = [null, null, null];
  change(() => { round.pasted = text.value; });
});
chooser.addEventListener("change", async () => {
  const [chosen] = chooser.files;
  if (!chosen) return;
  [file, header, target] = [{ name: chosen.name, bytes: await chosen.arrayBuffer(), number: ++files }, null, null];
  chooser.value = ""; // or the same file, once mended, would be no change
  redraw();
});
