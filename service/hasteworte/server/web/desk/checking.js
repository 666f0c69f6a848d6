// The word in dispute, and its verdict.
import { button, byId, checkbox, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { openWord } from "./dialog.js";
import { isTooLong, WordField } from "./field.js";
import { allRead, judge } from "./judge.js";
import { spelledAlike } from "./link.js";
import { openReadWord } from "./reading.js";
import { paintReasons } from "./reasons.js";
import { change, changeUndoably, isBlank, round } from "./round.js";
import { paint } from "./screen.js";
import { banner, outcomeOf } from "./verdict.js";
import { standingOf, wordButton } from "./word.js";

const EXAMPLES = [["Doktor", "Urwalddoktor"], ["Affe", "Giraffe"], ["Brot", "Brötchen"]];
const field = new WordField({ id: "word", owner: () => round, list: "checked", draft: "checking", texts: "check" });
byId("word-field").append(field.node);

// Who checks the word that was just noted most likely objects to it, unless it is a repeat.
const justRead = () => round.read.slice(-1).filter((word) => !round.read.slice(0, -1).some((each) => spelledAlike(each, word)));
const list = () => ({
  title: t("checked"), words: round.checked, read: allRead(), own: round.objecting ? justRead() : [], handicapped: round.handicapped,
});
const open = (place) => openWord(list, place, byId("checked"));

export function drawChecking() {
  field.draw();
  const word = round.checking.trim() || round.checked.at(-1);
  const [found] = judge(word ? [word] : [], list());
  paint(byId("verdict"), found, banner);
  if (found) paintReasons(byId("reasons"), found, list());
  else paint(byId("reasons"), isBlank(), (blank) => blank && examples());
  paint(byId("word-note"), {
    remark: field.remark,
    isJustRead: justRead().some((each) => spelledAlike(each, word)),
    objecting: round.objecting,
    noted: round.read.findIndex((each) => spelledAlike(each, word)),
    mayNote: found && !isTooLong(word) && outcomeOf(found).name !== "no" && word,
  }, drawNote);
  paint(byId("checked"), judge(round.checked, list()).map(standingOf), (words) => words.length > 0
    && [el("small", {}, t("checked")), el("ol.words", {}, words.map((each, place) => wordButton(each, place, open)))]);
  const onchange = ({ target }) => change(() => { round.handicapped = target.checked; });
  paint(byId("with-handicap"), [Boolean(round.handicap.trim()), round.handicapped], ([shown, checked]) =>
    shown && checkbox(t("withHandicap"), { checked, onchange, "data-key": "handicap" }));
}

function drawNote({ remark, isJustRead, objecting, noted, mayNote }) {
  const onchange = ({ target }) => change(() => { round.objecting = target.checked; });
  const note = () => changeUndoably(() => {
    if (round.checking.trim()) round.checking = "";
    else round.checked.pop();
    round.read.push(mayNote);
  }, ["notedAsRead", { word: mayNote }]);
  return [
    field.drawRemark(remark),
    isJustRead ? checkbox(t("aboutJustRead"), { checked: objecting, onchange, "data-key": "objecting" })
      : noted >= 0 ? button("", t("objectToRead"), () => openReadWord(noted))
        : mayNote && button("", t("noteAsRead"), note),
  ];
}

function examples() {
  const tryOut = (reading, checking) => () => change(() => Object.assign(round, { reading, checking }));
  return el("div.row.suggestions", {}, el("span", {}, t("examples")),
    EXAMPLES.map(([read, word]) => button("", t("example", { read, word }), tryOut(read, word))));
}
