// The field that words are entered in, the same for all lists: Enter ends a word, and no comma does.
import { button, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { tidy } from "./link.js";
import { change, changeUndoably, round } from "./round.js";
import { say, setValue } from "./screen.js";

export const isTooLong = (word) => [...word.trim()].length > 200;
export const atCommas = (text) => tidy(text.split(/[,;]/));

export class WordField {
  // `owner()` has the words under the name `list`, and what is being typed under `draft`.
  constructor({ id, owner, list, draft, texts, onLines }) {
    Object.assign(this, { owner, list, draft, texts, onLines });
    this.input = el("input.large", {
      id, spellcheck: "false", autocapitalize: "sentences", enterkeyhint: "enter",
      oninput: () => change(() => { owner()[draft] = this.input.value; }),
      onpaste: (event) => this.paste(event),
    });
    // Pressing the button must not take the keyboard away.
    this.button = el("button", { onmousedown: (event) => event.preventDefault() });
    const onsubmit = (event) => {
      event.preventDefault();
      this.add([this.input.value]);
      this.input.focus();
    };
    this.node = el("form.with-button", { autocomplete: "off", onsubmit }, this.input, this.button);
  }

  // A word that is too long stays in the field.
  add(texts) {
    const words = tidy(texts);
    change(() => {
      this.owner()[this.list].push(...words.filter((word) => !isTooLong(word)));
      this.owner()[this.draft] = words.filter(isTooLong).join(" ");
    });
  }

  paste(event) {
    const text = event.clipboardData.getData("text/plain");
    const lines = tidy(text.split(/[\r\n\t]/));
    if (lines.length < 2) return;
    event.preventDefault();
    if (this.onLines) return this.onLines(text);
    const { value, selectionStart, selectionEnd } = this.input;
    return this.add([value.slice(0, selectionStart), ...lines, value.slice(selectionEnd)]);
  }

  draw() {
    setValue(this.input, this.owner()[this.draft]);
    this.input.placeholder = t(`${this.texts}.placeholder`);
    this.button.textContent = t(`${this.texts}.add`);
  }

  // Commas in what is being typed, or else in an answer that nobody has vouched for.
  get remark() {
    const typed = this.owner()[this.draft].trim();
    if (atCommas(typed).length > 1) return { count: atCommas(typed).length };
    if (isTooLong(typed)) return { tooLong: true };
    const word = this.owner()[this.list].findLast((each) => atCommas(each).length > 1 && !round.whole.includes(each));
    return word && { word, count: atCommas(word).length };
  }

  drawRemark(remark) {
    if (!remark) return null;
    const { tooLong, word } = remark;
    if (tooLong) return say("bad", t("tooLong"));
    const split = button(word ? "primary" : "quiet", t("splitWord", remark), () => this.split(word));
    if (!word) return el("div.heading", {}, say("unsure", t("commasPartNothing")), split);
    const keep = () => {
      change(() => round.whole.push(word));
      this.input.focus();
    };
    return el("div.row.question", {}, say("unsure", t("oneOrSeveral", remark)), split, button("", t("oneAnswer"), keep));
  }

  split(word) {
    const words = this.owner()[this.list];
    if (word) changeUndoably(() => words.splice(words.lastIndexOf(word), 1, ...atCommas(word)), ["wordSplit"]);
    else this.add(atCommas(this.input.value));
    this.input.focus();
  }
}
