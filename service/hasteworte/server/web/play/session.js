// One browser's link to one game: its tokens, its view, and the events that keep the view fresh.
import { api, once } from "../shared/api.js";
import { notify } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { load, save } from "../shared/storage.js";

const EVENTS = [
  "player_joined", "token_reissued", "round_started", "handicap_drawn", "task_drawn", "doubled",
  "vetoed", "writing_started", "bidding_started", "bid_placed", "bids_revealed", "word_read",
  "vote_opened", "vote_cast", "vote_closed", "moved", "round_ended", "game_finished",
];

export class Session {
  view = null;
  lastVote = null;
  onview = () => {};

  constructor(id, { watching = false } = {}) {
    this.id = id;
    this.path = `games/${encodeURIComponent(id)}`;
    this.tokens = watching ? {} : load(`game.${id}`, {});
  }

  keep(tokens) {
    this.tokens = { ...this.tokens, ...tokens };
    save(`game.${this.id}`, this.tokens);
    save("game", this.id);
  }

  async join(json) {
    this.keep({ player: (await once(`${this.path}/players`, { json })).token });
    await this.refresh();
  }

  async act(type, fields = {}) {
    const leading = ["start", "next_round"].includes(type);
    const token = (leading && this.tokens.host) || this.tokens.player;
    const view = await once(`${this.path}/actions`, { json: { type, round: this.view.round, ...fields }, token });
    await (token === this.tokens.player ? this.show(view) : this.refresh());
  }

  async linkFor(seat) {
    const { token } = await api("POST", `${this.path}/players/${seat}/token`, { token: this.tokens.host });
    // After the #, so that the token reaches no server's log.
    return `${this.link}#${new URLSearchParams({ token })}`;
  }

  get link() {
    return new URL(`play?game=${this.id}`, location.href).href;
  }

  // Seconds since the view arrived; the phone's own clock may be wrong.
  get age() {
    return (performance.now() - this.arrived) / 1000;
  }

  show(view) {
    if (this.view && view.event_id < this.view.event_id) return;
    [this.view, this.arrived] = [view, performance.now()];
    this.onview(view);
  }

  async refresh() {
    const token = this.tokens.player;
    try {
      const view = await api("GET", this.path, { token });
      if (this.offline) notify("");
      this.offline = false;
      if (token === this.tokens.player) this.show(view);
    } catch (error) {
      if (error.code === "wrong_token") {
        notify(error.message);
        this.keep({ player: null });
        return this.refresh();
      }
      if (!error.mayPass) throw error;
      this.offline = true;
      notify(t("error.offline"), { lasting: true });
      await new Promise((resolve) => setTimeout(resolve, 1000));
      return this.refresh();
    }
  }

  // Events carry no secrets; each is the cue to fetch the view that does.
  async listen() {
    await this.refresh();
    let busy = false;
    let again = false;
    const cue = async () => {
      again = true;
      if (busy) return;
      for (busy = true; again;) {
        again = false;
        await this.refresh().catch((error) => notify(error.message, { lasting: true }));
      }
      busy = false;
    };
    const connect = () => {
      const source = new EventSource(`${this.path}/events?after=${this.view.event_id}`);
      source.addEventListener("vote_closed", ({ data }) => { this.lastVote = JSON.parse(data); });
      for (const name of [...EVENTS, "error"]) source.addEventListener(name, cue);
      source.addEventListener("error", () => source.readyState === EventSource.CLOSED && setTimeout(connect, 3000));
    };
    connect();
    addEventListener("online", cue);
    document.addEventListener("visibilitychange", cue);
  }
}
