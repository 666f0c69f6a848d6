// The round's task and handicap, and how far they were understood.
import { button, byId, el } from "../shared/dom.js";
import { lang, t } from "../shared/language.js";
import { ask } from "./replies.js";
import { change, changeUndoably, round } from "./round.js";
import { paint, redraw, say, sayFault, setValue } from "./screen.js";

const [task, handicap] = [byId("task"), byId("handicap")];
const TONES = { whole: "good", part: "unsure", none: "unsure" };
const options = (texts) => texts.map((value) => el("option", { value }));
let addingHandicap = false;

export function drawTask() {
  setValue(task, round.task);
  task.placeholder = t("task.placeholder");
  const text = round.task.trim();
  paintNote("understood", "task", drawUnderstanding);
  const isTyping = document.activeElement === task && text.length > 2;
  const known = isTyping && ask("GET", `tasks?${new URLSearchParams({ q: text.slice(0, 100), limit: 6 })}`).reply;
  if (known || !text) paint(byId("tasks"), known ? known.tasks.map((each) => each.text) : [], options);
  drawHandicap();
}

// What was said of the last text keeps its room, or the page would shake with each letter.
function paintNote(id, field, draw) {
  const text = round[field].trim();
  const { reply, fault } = text ? ask("POST", "validate", { json: { [field]: text, words: [], lang } }) : {};
  const waiting = Boolean(text && !reply && !fault);
  byId(id).classList.toggle("waiting", waiting);
  if (!waiting) paint(byId(id), { found: reply?.task, fault }, draw);
}

function drawUnderstanding({ found, fault }) {
  if (!found) return sayFault(fault);
  const take = (text) => changeUndoably(() => { round.task = text; }, ["taskTaken"]);
  const verbatim = found.understood === "whole" && /^\S+ [„“](.*)[“”]$/.exec(found.understood_as)?.[1] === found.text;
  return [
    say(TONES[found.understood], t(`understood.${verbatim ? "verbatim" : found.understood}`, { as: found.understood_as })),
    found.suggestions.length > 0 && el("div.row.suggestions", {},
      el("span", {}, t("didYouMean")), found.suggestions.map((text) => button("", text, () => take(text)))),
  ];
}

function drawHandicap() {
  setValue(handicap, round.handicap);
  const shown = addingHandicap || Boolean(round.handicap);
  byId("handicap-row").hidden = !shown;
  byId("add-handicap").hidden = shown;
  if (!shown) return;
  const cards = ask("GET", "handicaps").reply?.handicaps ?? [];
  paint(byId("handicaps"), cards.filter((card) => !card.penalty).map((card) => card.text), options);
  paintNote("handicap-note", "handicap", ({ fault }) => sayFault(fault) ?? el("p", {}, t("handicapHint")));
}

export function foldHandicap() {
  addingHandicap = false;
}

byId("add-handicap").addEventListener("click", () => {
  addingHandicap = true;
  redraw();
  handicap.focus();
});
task.addEventListener("input", () => change(() => { round.task = task.value; }));
handicap.addEventListener("input", () => {
  addingHandicap = true;
  change(() => Object.assign(round, { handicap: handicap.value, handicapped: true }));
});
for (const field of [task, handicap]) field.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  byId("read").focus();
});
