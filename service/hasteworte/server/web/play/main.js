// The table: shows the screen for the game's phase.
import { byId, el, fill, notify } from "../shared/dom.js";
import { lang, setUpLanguage, t } from "../shared/language.js";
import { board, hostTools, taskCard } from "./board.js";
import { Draft } from "./draft.js";
import { home } from "./home.js";
import { announcing, bidding, finished, lobby, roundOver, writing } from "./phases.js";
import { reading, voting } from "./reading.js";
import { Session } from "./session.js";
import { TEXTS } from "./texts.js";

const SCREENS = { lobby, announcing, writing, bidding, reading, voting, round_over: roundOver, finished };
const query = new URLSearchParams(location.search);
const shared = query.has("screen");
const session = query.get("game") && new Session(query.get("game").toUpperCase(), { watching: shared });
const [top, stage, side, tools] = [el("div"), el("div.stage"), el("div.side"), el("div")];
let round = {}; // the draft and the chosen bid cards
let mounted = {};

function draw() {
  if (!session?.view) return fill(byId("table"), home());
  const { view } = session;
  if (!stage.isConnected) fill(byId("table"), el("div.stage", {}, top, stage), el("div.side", {}, side, tools));
  if (round.number !== view.round) round = { number: view.round, chosen: new Set(), shared };
  if (view.role === "player" && ["writing", "bidding"].includes(view.phase)) round.draft ??= new Draft(session);
  top.hidden = !view.task || view.phase === "finished";
  fill(top, view.task && taskCard(view));
  fill(side, board(session));
  const key = [view.phase, view.round, view.seat, lang].join();
  const entering = mounted.key !== key;
  if (entering || view.phase === "lobby") fill(tools, hostTools(session));
  if (!entering && mounted.update) mounted.update();
  else {
    const screen = SCREENS[view.phase]?.(session, round) ?? {};
    mounted = { key, update: screen.update };
    fill(stage, screen.nodes, view.role === "spectator" && view.round > 0 && !shared && !session.tokens.host && el("p.hint", {}, t("watching")));
  }
  if (entering) {
    if (view.phase === "bidding") round.draft?.send();
    stage.querySelector("[autofocus], h2")?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  announce(view);
  tick();
}

// For screen readers: the task, each word as it is read, and whose turn it is.
function announce(view) {
  const news = view.phase === "reading" ? [view.read.at(-1)?.word, stage.querySelector("h2").textContent] : [view.task];
  const text = news.filter(Boolean).join(". ");
  if (byId("announcer").textContent !== text) byId("announcer").textContent = text;
}

function tick() {
  const view = session?.view;
  if (!view) return;
  const pause = view.objection_seconds_left - session.age;
  const left = pause > 0 ? pause : view.seconds_left - session.age;
  const timer = top.querySelector(".timer");
  if (timer) {
    timer.textContent = view.seconds_left === null ? "" : Math.max(Math.ceil(left), 0);
    timer.classList.toggle("urgent", left <= 10 && pause <= 0 && view.phase !== "announcing");
  }
  for (const control of stage.querySelectorAll(".waits")) control.disabled = pause > 0;
}

setUpLanguage(TEXTS, draw);
document.documentElement.classList.toggle("screen", shared);
if (session) {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) {
    session.keep({ player: token });
    history.replaceState(null, "", session.link);
  }
  addEventListener("hashchange", () => location.reload());
  session.onview = draw;
  session.listen().catch((error) => { draw(); notify(error.message); });
  setInterval(tick, 200);
} else draw();
