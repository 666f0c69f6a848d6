// The sheet while it is written. The browser keeps the round's edits, and applies those that have not
// arrived yet to the service's sheet. So no tab or phone overwrites another's words.
// How many have arrived is stored apart: any tab may deliver, and its copy of the edits can be behind.
import { api } from "../shared/api.js";
import { load, save } from "../shared/storage.js";
import { sleep } from "./parts.js";

export const MAX_WORDS = 100;
// After these, the same words may yet be taken.
const PASSING = ["rate_limited", "wrong_token", "wrong_role", "not_in_round"];
const NOTHING = { edits: [], add: [], remove: [], typing: "", refused: null };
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
    return `${this.session.id}.${this.session.view.name}`;
  }

  // Of the round in which this browser wrote last.
  get #kept() {
    const { round, edits = [], typing = "" } = load(`draft.${this.#name}`, {});
    const delivery = load(`delivery.${this.#name}`, {});
    const { count = 0, refused = null } = delivery.round === round ? delivery : {};
    let [add, remove] = [[], []];
    for (const { word, adds } of edits.slice(count)) {
      [add, remove] = [without(add, [word]), without(remove, [word])];
      (adds ? add : remove).push(word);
    }
    return { round, edits, add, remove, typing, count, refused };
  }

  get state() {
    const kept = this.#kept;
    return kept.round === this.session.view.round ? kept : NOTHING;
  }

  #change(typing, ...edits) {
    save(`draft.${this.#name}`, { round: this.session.view.round, edits: [...this.state.edits, ...edits], typing });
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
    const kept = this.#kept;
    if (kept.round !== view.round) return view.phase === "announcing" ? kept.add : [];
    return this.#sendable ? [] : without(kept.add, (view.sheet ?? []).map((entry) => entry.word));
  }

  type(typing) {
    this.repeated = null;
    this.#change(typing);
  }

  // Puts what is typed on the sheet. False if that is full.
  enter() {
    const word = this.state.typing.trim();
    const known = this.words.some((each) => each.toLowerCase() === word.toLowerCase());
    if (word && !known && this.words.length >= MAX_WORDS) return false;
    this.repeated = known ? word : null;
    this.#change("", ...(word && !known ? [{ word, adds: true }] : []));
    return true;
  }

  remove(word) {
    this.#change(this.state.typing, { word, adds: false });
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
        save(`delivery.${this.#name}`, { round, count: sent.edits.length });
        session.show(view);
      } catch (error) {
        if (error.mayPass || PASSING.includes(error.code)) await sleep(700);
        else if (error.code !== "stale_sheet" && round === session.view.round) save(`delivery.${this.#name}`, { round, count: this.state.count, refused: error.code });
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
