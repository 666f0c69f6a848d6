// The players' sheets, struck by the words noted so far.
import { button, byId, checkbox, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { openWord } from "./dialog.js";
import { WordField } from "./field.js";
import { pasteInto } from "./importer.js";
import { judge } from "./judge.js";
import { blankSheet, change, changeUndoably, round } from "./round.js";
import { counted, paint, sayFault, setValue } from "./screen.js";
import { standingOf, wordButton } from "./word.js";

const cards = [];

export function drawSheets() {
  while (cards.length > round.sheets.length) cards.pop().node.remove();
  while (cards.length < round.sheets.length) {
    cards.push(new SheetCard(cards.length));
    byId("sheets").append(cards.at(-1).node);
  }
  for (const card of cards) card.draw();
  byId("sheets-hint").hidden = cards.length > 0;
  paint(byId("sheets-head"), cards.length > 0 && { task: round.task.trim(), count: round.read.length }, (head) => head && [
    head.task && el("strong", {}, head.task),
    el("p.hint", {}, t("sheetsHead", { words: counted("words", head.count) })),
  ]);
}

// Its fields are made once, so that drawing never disturbs who is typing.
class SheetCard {
  constructor(number) {
    this.number = number;
    this.name = el("input.name", { maxlength: 200, oninput: () => change(() => { this.sheet.name = this.name.value; }) });
    this.field = new WordField({
      owner: () => this.sheet, list: "words", draft: "writing", texts: "sheet", onLines: (text) => pasteInto(number, text),
    });
    [this.left, this.words, this.note, this.foot] = ["strong.left", "ol.words.lined", "div.note", "div.heading"].map((name) => el(name));
    this.note.role = "status";
    this.node = el("section.card.stack.sheet", {}, el("div.heading", {}, this.name, this.left), this.words, this.field.node, this.note, this.foot);
  }

  get sheet() {
    return round.sheets[this.number];
  }

  get title() {
    return this.sheet.name.trim() || t("sheetNumber", { number: this.number + 1 });
  }

  list = () => {
    const { sheet } = this;
    return sheet && { sheet, title: this.title, words: sheet.words, read: round.read, own: sheet.read, handicapped: sheet.handicapped, oneSheet: true };
  };

  draw() {
    const { sheet, title, field } = this;
    setValue(this.name, sheet.name);
    Object.assign(this.name, { placeholder: title, ariaLabel: t("playerName") });
    this.node.ariaLabel = title;
    field.draw();
    field.input.ariaLabel = t("wordFor", { name: title });
    const cases = judge(sheet.words, this.list());
    const standings = cases.map(standingOf);
    const open = (place) => openWord(this.list, place, this.words);
    paint(this.words, standings, (words) => words.map((each, place) => wordButton(each, place, open)));
    paint(this.left, standings, wordsLeft);
    paint(this.note, { remark: field.remark, fault: cases[0]?.fault }, ({ remark, fault }) => [field.drawRemark(remark), sayFault(fault)]);
    const onchange = ({ target }) => change(() => { this.sheet.handicapped = target.checked; });
    const remove = () => changeUndoably(() => round.sheets.splice(this.number, 1), ["removed", { word: this.title }]);
    paint(this.foot, [Boolean(round.handicap.trim()), sheet.handicapped], ([shown, checked]) => [
      shown ? checkbox(t("withHandicap"), { checked, onchange, "data-key": "handicap" }) : el("span"),
      button("quiet", t("removeSheet"), remove),
    ]);
  }
}

// A doubtful word is left until the table decides against it.
function wordsLeft(standings) {
  const count = (...names) => standings.filter(({ name }) => names.includes(name)).length;
  if (!standings.length) return null;
  if (count("waiting", "fault")) return [counted("words", standings.length), el("small", {}, t("unchecked"))];
  const others = { ofThemRead: count("read"), ofThemOpen: count("probablyNot", "open", "probably") };
  return [
    t("left", { count: standings.length - count("no", "read"), all: standings.length }),
    Object.entries(others).map(([text, number]) => number > 0 && el("small", {}, t(text, { count: number }))),
  ];
}

byId("add-player").addEventListener("submit", (event) => {
  event.preventDefault();
  change(() => round.sheets.push(blankSheet(byId("player").value.trim())));
  event.target.reset();
  cards.at(-1).field.input.focus();
});
