// The sheet while it is written. The browser keeps what has not arrived yet, as words to add and to
// remove, and these are applied to the service's sheet. So no tab or phone overwrites another's words.
import { api } from "../shared/api.js";
import { load, save } from "../shared/storage.js";
import { sleep } from "./parts.js";

export const MAX_WORDS = 100;
// After these, the same words may yet be taken.
const PASSING = ["rate_limited", "wrong_token", "wrong_role", "not_in_round"];
const NOTHING = { add: [], remove: [], typing: "", refused: null };
const without = (words, others) => words.filter((word) => !others.includes(word));

export class Draft {
  flaws = new Map(); // by word
  repeated = null; // the last word that was on the sheet already
  #checked = "";
  #sending = null;

  constructor(session) {
    this.session = session;
  }

  get #name() {
    return `draft.${this.session.id}.${this.session.view.name}`;
  }

  get state() {
    const kept = load(this.#name);
    return kept?.round === this.session.view.round ? kept : NOTHING;
  }

  #change(changes) {
    save(this.#name, { ...this.state, round: this.session.view.round, ...changes });
  }

  get words() {
    const { add, remove } = this.state.refused ? NOTHING : this.state;
    const stored = (this.session.view.sheet ?? []).map((entry) => entry.word);
    return [...without(stored, remove), ...without(add, stored)];
  }

  get writable() {
    return this.session.plays && this.session.view.phase === "writing" && this.session.left("seconds_left") > 0;
  }

  get #sendable() {
    const { view, plays, me } = this.session;
    return plays && ["writing", "bidding"].includes(view.phase) && !me.bid && !this.state.refused;
  }

  // The words that can no longer arrive; they are shown until the next sheet is begun.
  get lost() {
    const { view } = this.session;
    const kept = load(this.#name) ?? NOTHING;
    if (kept.round !== view.round) return view.phase === "announcing" ? kept.add : [];
    return this.#sendable ? [] : without(kept.add, (view.sheet ?? []).map((entry) => entry.word));
  }

  type(typing) {
    this.repeated = null;
    this.#change({ typing });
  }

  // Puts what is typed on the sheet. False if that is full.
  enter() {
    const { add, remove, typing } = this.state;
    const word = typing.trim();
    const known = this.words.some((each) => each.toLowerCase() === word.toLowerCase());
    if (word && !known && this.words.length >= MAX_WORDS) return false;
    this.repeated = known ? word : null;
    this.#change({ typing: "", ...(word && !known && { add: [...add, word], remove: without(remove, [word]) }) });
    return true;
  }

  remove(word) {
    const { add, remove } = this.state;
    this.#change({ add: without(add, [word]), remove: [...remove, word] });
  }

  mend(word) {
    this.remove(word);
    this.enter();
    this.type(word);
  }

  // Called before each drawing.
  keepUp() {
    // A word that is still being typed when the sand runs out counts too.
    if (!this.writable && this.state.typing) this.enter() || this.type("");
    if (this.#sendable) this.send();
    if (this.#sendable || (this.session.plays && this.session.view.phase === "reading")) this.#check();
  }

  send() {
    this.#sending ??= this.#deliver().finally(() => { this.#sending = null; });
    return this.#sending;
  }

  async #deliver() {
    const { session } = this;
    while (this.#sendable && this.state.add.length + this.state.remove.length > 0) {
      const [sent, { round }, replaces] = [this.state, session.view, session.view.revision ?? 0];
      const json = { type: "write", round, words: this.words.slice(0, MAX_WORDS), replaces, revision: replaces + 1, late: true };
      try {
        const view = await api("POST", `${session.path}/actions`, { json, token: session.tokens.player });
        // The service keeps each spelling once: Löwe and Loewe.
        this.repeated = without(sent.add, view.sheet.map((entry) => entry.word))[0] ?? this.repeated;
        this.#change({ add: without(this.state.add, sent.add), remove: without(this.state.remove, sent.remove) });
        session.show(view);
      } catch (error) {
        if (error.mayPass || PASSING.includes(error.code)) await sleep(700);
        else if (error.code !== "stale_sheet" && round === session.view.round) this.#change({ refused: error.code });
        await session.refresh();
      }
    }
  }

  async #check() {
    const { session } = this;
    const words = this.words.slice(0, MAX_WORDS);
    const question = JSON.stringify([session.view.round, words]);
    if (question === this.#checked || session.offline) return;
    this.#checked = question;
    try {
      const { flaws } = words.length ? await api("POST", `${session.path}/check`, { json: { words }, token: session.tokens.player }) : { flaws: [] };
      if (question !== this.#checked) return;
      this.flaws = new Map(flaws.map((flaw) => [words[flaw.index], flaw]));
      session.onchange();
    } catch (error) {
      if (error.mayPass && question === this.#checked) this.#checked = "";
    }
  }
}
