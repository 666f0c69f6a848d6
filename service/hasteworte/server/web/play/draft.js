// The sheet while it is written: saved in the browser at every key, and sent until it has arrived.
import { api } from "../shared/api.js";
import { notify } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { load, save } from "../shared/storage.js";

export class Draft {
  constructor(session) {
    const { round, sheet, revision } = session.view;
    const kept = load(`draft.${session.id}`);
    const stored = { words: sheet.map((entry) => entry.word), typing: "", revision: revision ?? 0 };
    const newer = kept?.round === round && kept.revision >= stored.revision;
    Object.assign(this, newer ? kept : stored, { session, round, sent: stored.revision });
    this.send();
  }

  // A word that is still being typed when the sand runs out counts too.
  get all() {
    return [...this.words, this.typing.trim()].filter(Boolean).slice(0, 100);
  }

  change(words, typing) {
    Object.assign(this, { words, typing, revision: this.revision + 1 });
    save(`draft.${this.session.id}`, { round: this.round, words, typing, revision: this.revision });
    this.timer ??= setTimeout(() => this.send(), 300);
  }

  send() {
    clearTimeout(this.timer);
    this.timer = null;
    this.sending = (this.sending ?? Promise.resolve()).then(() => this.deliver());
    return this.sending;
  }

  async deliver() {
    const { session } = this;
    while (this.sent < this.revision) {
      const json = { type: "write", round: this.round, words: this.all, revision: this.revision };
      try {
        session.show(await api("POST", `${session.path}/actions`, { json, token: session.tokens.player }));
      } catch (error) {
        if (error.mayPass) {
          await new Promise((resolve) => setTimeout(resolve, 500));
          continue;
        }
        const lost = json.words.filter((word) => !session.view.sheet?.some((entry) => entry.word === word));
        if (lost.length) notify(t("lostWords", { words: lost.join(", ") }));
      }
      this.sent = json.revision;
    }
  }
}
