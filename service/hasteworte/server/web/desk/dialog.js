// A noted word, opened: its verdict, and the means to mend or remove it.
import { button, byId } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { atCommas, isTooLong } from "./field.js";
import { judge } from "./judge.js";
import { paintReasons } from "./reasons.js";
import { change, changeUndoably, round } from "./round.js";
import { paint, redraw, say } from "./screen.js";
import { banner, outcomeOf } from "./verdict.js";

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
  const mayRead = list.oneSheet && outcomeOf(found).name !== "no";
  const actions = { word, parts: atCommas(word), tooLong: isTooLong(input.value), mayRead };
  return paint(byId("dialog-actions"), actions, ({ parts, tooLong, mayRead }) => [
    tooLong && say("bad", t("tooLong")),
    mayRead && button("", t("noteAsRead"), () => close(() => round.read.push(word), ["notedAsRead", { word }])),
    parts.length > 1 && button("", t("splitWord", { count: parts.length }), () => replace(parts, ["wordSplit"])),
  ]);
}

function close(edit, text) {
  dialog.close();
  changeUndoably(edit, text);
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
