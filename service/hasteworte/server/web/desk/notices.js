// What concerns the whole desk: whose check this is, and what has just been done.
import { button, byId, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { goHome, round, toast, undo, visiting } from "./round.js";
import { faultText, paint, redraw } from "./screen.js";
import { bookOf, nameOf, secretOf } from "./shelf.js";

const TOAST_SECONDS = 12;
let [current, expired] = [null, null];

export function drawNotices() {
  const id = round.book;
  const book = id && bookOf(id).book;
  const whose = !id ? "none" : book === null ? "gone" : secretOf(id) ? "own" : "foreign";
  const { reach, typos } = round.rules;
  byId("visit").hidden = !visiting && whose !== "gone";
  paint(byId("visit"), { visiting, whose, name: id && nameOf(id), reach, typos }, ({ name }) => [
    el("p", {}, visiting && [el("strong", {}, t("visit")), " "], t(`judgedWith.${whose}`, { name }),
      visiting && (reach !== "contains" || !typos) && [" ", t("visitRules")]),
    visiting && button("", t("goHome"), goHome),
  ]);
  drawToast();
}

function drawToast() {
  if (toast && toast !== current) {
    const shown = toast;
    setTimeout(() => {
      expired = shown;
      redraw();
    }, TOAST_SECONDS * 1000);
  }
  current = toast;
  const data = toast && toast !== expired && { text: toast.text, undoable: Boolean(toast.before) };
  paint(byId("toast"), data, () => {
    if (!data) return null;
    const [name, values] = data.text;
    return [
      el("span", {}, t(name, values), values?.fault && ` ${faultText(values.fault)}`),
      data.undoable && button("", t("undo"), undo),
    ];
  });
}
