// The word in dispute, and its verdict.
import { button, byId, checkbox, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { openWord } from "./dialog.js";
import { WordField } from "./field.js";
import { allRead, judge } from "./judge.js";
import { openReadWord } from "./reading.js";
import { paintReasons } from "./reasons.js";
import { change, isBlank, round } from "./round.js";
import { paint } from "./screen.js";
import { banner } from "./verdict.js";
import { standingOf, wordButton } from "./word.js";

const EXAMPLES = [["Doktor", "Urwalddoktor"], ["Affe", "Giraffe"], ["Brot", "Brötchen"]];
const field = new WordField({ id: "word", owner: () => round, list: "checked", draft: "checking", texts: "check" });
byId("word-field").append(field.node);

const list = () => ({ title: t("checked"), words: round.checked, read: allRead(), handicapped: round.handicapped });
const open = (place) => openWord(list, place, byId("checked"));

export function drawChecking() {
  field.draw();
  const word = round.checking.trim() || round.checked.at(-1);
  const [found] = judge(word ? [word] : [], list());
  paint(byId("verdict"), found, banner);
  if (found) paintReasons(byId("reasons"), found, list());
  else paint(byId("reasons"), isBlank(), (blank) => blank && examples());
  // Who types the word that was just read most likely objects to it.
  const noted = round.read.findLastIndex((each) => each.toLowerCase() === word?.toLowerCase());
  paint(byId("word-note"), { remark: field.remark, noted }, ({ remark }) =>
    [field.drawRemark(remark), noted >= 0 && button("", t("objectToRead"), () => openReadWord(noted))]);
  paint(byId("checked"), judge(round.checked, list()).map(standingOf), (words) => words.length > 0
    && [el("small", {}, t("checked")), el("ol.words", {}, words.map((each, place) => wordButton(each, place, open)))]);
  const onchange = ({ target }) => change(() => { round.handicapped = target.checked; });
  paint(byId("with-handicap"), [Boolean(round.handicap.trim()), round.handicapped], ([shown, checked]) =>
    shown && checkbox(t("withHandicap"), { checked, onchange, "data-key": "handicap" }));
}

function examples() {
  const tryOut = (reading, checking) => () => change(() => Object.assign(round, { reading, checking }));
  return el("div.row.suggestions", {}, el("span", {}, t("examples")),
    EXAMPLES.map(([read, word]) => button("", `${read} → ${word}`, tryOut(read, word))));
}
