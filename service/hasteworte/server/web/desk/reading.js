// The words that have been read aloud.
import { button, byId, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { openWord } from "./dialog.js";
import { WordField } from "./field.js";
import { judgeRead } from "./judge.js";
import { changeUndoably, round } from "./round.js";
import { counted, paint, say, sayFault } from "./screen.js";
import { causeOf, outcomeOf } from "./verdict.js";
import { standingOf, wordButton } from "./word.js";

const field = new WordField({ id: "read", owner: () => round, list: "read", draft: "reading", texts: "read" });
byId("read-field").append(field.node);
field.input.setAttribute("aria-describedby", "read-note");

export const openReadWord = (place) =>
  openWord(() => ({ title: t("read"), words: round.read, read: round.read.slice(0, place) }), place, byId("read-list"));

export const noteTypedWord = () => round.reading.trim() && field.add([round.reading]);

export function drawReading() {
  field.draw();
  const cases = judgeRead(round.read);
  const struck = cases.filter((each) => outcomeOf(each).name === "no").length;
  byId("read-count").textContent = struck ? t("someCount", { count: cases.length - struck, all: cases.length })
    : cases.length ? counted("words", cases.length) : "";
  paint(byId("read-list"), cases.map(quietly), (words) => words.map((each, place) => wordButton(each, place, openReadWord)));
  const last = cases.at(-1);
  const { name, finding } = last ? outcomeOf(last) : {};
  const lost = ["no", "probablyNot"].includes(name) && { name, finding, place: cases.length - 1 };
  paint(byId("read-note"), { remark: field.remark, lost, fault: last?.fault, hint: last ? "tapHint" : "readHint" }, ({ remark, fault, hint }) =>
    [field.drawRemark(remark), lost ? pointOut(lost) : !remark && (sayFault(fault) || el("p", {}, t(hint)))]);
}

// A read word stands until someone objects, so only a loss is marked.
function quietly(found) {
  const standing = standingOf(found);
  return ["no", "probablyNot"].includes(standing.name) ? standing : { word: found.word, name: "noted", tone: "plain" };
}

function pointOut({ name, finding, place }) {
  const { word } = finding;
  const text = finding.kind === "strike" && finding.read !== word ? t(`alreadyStruck.${name}`, finding) : t("readIsLost", { word, cause: causeOf(finding) });
  return el("div.heading", {}, say(name === "no" ? "bad" : "unsure", text),
    button("quiet", t("remove"), () => changeUndoably(() => round.read.splice(place, 1), ["removed", { word }])));
}
