// A noted word, opened: its verdict, and the means to mend or remove it.
import { button, byId } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { atCommas, isTooLong } from "./field.js";
import { judge } from "./judge.js";
import { spelledAlike } from "./link.js";
import { paintReasons } from "./reasons.js";
import { change, changeUndoably, round } from "./round.js";
import { paint, redraw, say } from "./screen.js";
import { banner } from "./verdict.js";

const [dialog, input] = [byId("word-dialog"), byId("mended")];
let opened = null;

// `list()` gives the words, their title, and what they are judged by.
export function openWord(list, place, listNode) {
  opened = { list, place, listNode, original: list().words[place] };
  input.value = opened.original;
  redraw();
  dialog.showModal();
}

export function drawDialog() {
  const list = opened?.list();
  if (!list || opened.place >= list.words.length) return dialog.close();
  const { place } = opened;
  const word = list.words[place];
  const found = list.oneSheet ? judge(list.words, list)[place] : judge([word], list)[0];
  byId("dialog-title").textContent = list.title;
  paint(byId("dialog-verdict"), found, banner);
  paintReasons(byId("dialog-reasons"), found, list);
  const isStruck = found.findings.some((each) => each.kind === "strike" && !each.counts && !each.doubt && !spelledAlike(word, each.read));
  const reader = list.oneSheet && !isStruck && { name: list.title, hasRead: Boolean(found.wasRead) };
  const actions = { word, parts: atCommas(word), tooLong: isTooLong(input.value), reader };
  return paint(byId("dialog-actions"), actions, ({ parts, tooLong, reader }) => [
    tooLong && say("bad", t("tooLong")),
    reader && button("", t(reader.hasRead ? "notReadBy" : "readBy", reader), () => setReader(word, !reader.hasRead)),
    parts.length > 1 && button("", t("splitWord", { count: parts.length }), () => replace(parts, ["wordSplit"])),
  ]);
}

function close(edit, text) {
  dialog.close();
  changeUndoably(edit, text);
}

// Only one player can have read it.
function setReader(word, hasRead) {
  const { sheet } = opened.list();
  close(() => {
    for (const each of round.sheets) each.read = each.read.filter((other) => !spelledAlike(other, word));
    if (!hasRead) return;
    sheet.read.push(word);
    if (!round.read.some((other) => spelledAlike(other, word))) round.read.push(word);
  }, [hasRead ? "notedAsRead" : "readByAnother", { word }]);
}

function replace(words, text) {
  const { list, place } = opened;
  close(() => list().words.splice(place, 1, ...words), text);
}

input.addEventListener("input", () => {
  const word = input.value.trim() || opened.original;
  if (!isTooLong(word)) change(() => { opened.list().words[opened.place] = word; });
  else redraw();
});
byId("mend").addEventListener("submit", (event) => {
  event.preventDefault();
  if (!isTooLong(input.value)) dialog.close();
});
byId("remove-word").addEventListener("click", () => replace([], ["removed", { word: opened.list().words[opened.place] }]));
byId("close-dialog").addEventListener("click", () => dialog.close());
dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
// The button that opened it has been drawn anew since, or is gone.
dialog.addEventListener("close", () => {
  if (dialog.open || !opened) return;
  const { place, listNode } = opened;
  opened = null;
  const buttons = listNode.querySelectorAll(".word");
  if (!document.activeElement.closest("main")) buttons[Math.min(place, buttons.length - 1)]?.focus();
  redraw();
});
