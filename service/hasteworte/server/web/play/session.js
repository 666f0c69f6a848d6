// One tab's link to one game: its view, and the actions that change it.
import { api, once } from "../shared/api.js";
import { notify } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { keepTokens, tokensOf } from "./tokens.js";

const HOSTS = ["start", "next_round", "remove", "rematch"];
// Someone else was quicker to press the same button, so what was wanted has happened.
const OVERTAKEN = ["wrong_phase", "stale_round"];

export class Session {
  view = null;
  offline = false;
  gone = false;
  busy = false;
  onchange = () => {};
  #arrived = 0;
  #fetching = null;
  #again = false;

  constructor(id, shared) {
    Object.assign(this, { id, shared, path: `games/${encodeURIComponent(id)}` });
  }

  get tokens() {
    return this.shared ? {} : tokensOf(this.id);
  }

  get me() {
    return this.view.players[this.view.seat];
  }

  get plays() {
    return this.view.role === "player" && this.me.plays;
  }

  // Whether this phone may start a round now.
  get leads() {
    const waited = this.view.moderator_seconds_left !== null && this.left("moderator_seconds_left") <= 0;
    return Boolean(this.tokens.host) || (this.view.role === "player" && waited);
  }

  // One of the view's countdowns, as of now. The phone's own time of day may be wrong.
  left(name) {
    return this.view[name] - (Date.now() - this.#arrived) / 1000;
  }

  set(state) {
    Object.assign(this, state);
    this.onchange();
  }

  show(view) {
    if (this.view && view.event_id < this.view.event_id) return;
    this.#arrived = Date.now();
    this.set({ view, offline: false });
  }

  // One thing at a time: a second press while the first is on its way does nothing.
  async alone(work) {
    if (this.busy) return;
    this.set({ busy: true });
    try {
      await work();
    } finally {
      this.set({ busy: false });
    }
  }

  join(json) {
    return this.alone(async () => {
      keepTokens(this.id, { player: (await once(`${this.path}/players`, { json })).token });
      notify("");
      await this.refresh();
    });
  }

  act(type, fields = {}, { asHost = HOSTS.includes(type), first } = {}) {
    const token = (asHost && this.tokens.host) || this.tokens.player;
    const json = { type, ...(["leave", "resume", "remove", "take_over"].includes(type) ? {} : { round: this.view.round }), ...fields };
    return this.alone(async () => {
      try {
        await first?.();
        const view = await once(`${this.path}/actions`, { json, token });
        if (type === "leave" && view.seat === null) keepTokens(this.id, { player: null });
        await (token === this.tokens.player ? this.show(view) : this.refresh());
      } catch (error) {
        await this.refresh();
        if (!(HOSTS.includes(type) && OVERTAKEN.includes(error.code))) throw error;
      }
    });
  }

  // Calls that come while a view is on its way share one more.
  refresh() {
    this.#again = true;
    this.#fetching ??= (async () => {
      while (this.#again) {
        this.#again = false;
        await this.#fetch();
      }
    })().finally(() => { this.#fetching = null; });
    return this.#fetching;
  }

  async #fetch() {
    const token = this.tokens.player;
    let view;
    try {
      view = await api("GET", this.path, { token });
    } catch (error) {
      if (error.code !== "wrong_token") return this.set(error.code === "unknown_game" ? { gone: true } : { offline: true });
      if (token === this.tokens.player) {
        keepTokens(this.id, { player: null });
        notify(t("seatLost"));
      }
    }
    if (view && token === this.tokens.player) this.show(view);
    else this.#again = true;
  }
}
