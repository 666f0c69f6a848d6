// The field that words are entered in, the same for all lists: Enter ends a word, and no comma does.
import { button, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { tidy } from "./link.js";
import { change, changeUndoably } from "./round.js";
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

  // What there is to say about the word being typed, or else the last one.
  get remark() {
    const typed = this.owner()[this.draft].trim();
    const text = typed || (this.owner()[this.list].at(-1) ?? "");
    const count = atCommas(text).length;
    return count > 1 ? { count } : isTooLong(text) && { tooLong: true };
  }

  drawRemark(remark) {
    if (!remark) return null;
    if (remark.tooLong) return say("bad", t("tooLong"));
    return el("div.heading", {}, el("span", {}, t("oneAnswer")), button("quiet", t("splitWord", remark), () => this.split()));
  }

  split() {
    const [words, typed] = [this.owner()[this.list], this.owner()[this.draft]];
    if (typed.trim()) this.add(atCommas(typed));
    else changeUndoably(() => words.push(...atCommas(words.pop())), ["wordSplit"]);
    this.input.focus();
  }
}
