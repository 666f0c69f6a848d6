// The page to play on. Start reading at `draw`: each screen is a function from the session to nodes,
// and `patch` puts them on the page. session.js acts, live.js keeps the view fresh, draft.js saves words.
import { byId, el, notify } from "../shared/dom.js";
import { lang, setUpLanguage, t } from "../shared/language.js";
import { load, save } from "../shared/storage.js";
import { board, clock, connection, news, taskCard } from "./board.js";
import { closeDialog, redrawDialog, showRules } from "./dialog.js";
import { Draft } from "./draft.js";
import { home } from "./home.js";
import { openLink } from "./links.js";
import { follow } from "./live.js";
import { lobby } from "./lobby.js";
import { sleep, warning } from "./parts.js";
import { patch } from "./patch.js";
import { absentees, joining, ownSeat, showMenu } from "./people.js";
import { reading, voting } from "./reading.js";
import { REFUSALS } from "./refusals.js";
import { finished, roundOver } from "./results.js";
import { screen } from "./screen.js";
import { Session } from "./session.js";
import { settle } from "./taps.js";
import { TEXTS } from "./texts.js";
import { addressOf, isGuest, keepTokens, tokensOf } from "./tokens.js";
import { announcing, bidding, wordField, writing } from "./writing.js";

const SCREENS = { lobby, announcing, writing, bidding, reading, voting, round_over: roundOver, finished };
const query = new URLSearchParams(location.search);
const session = query.get("game") && new Session(query.get("game").toUpperCase(), query.has("screen"));
const draft = session && new Draft(session);
const dismissed = new Set(); // notices
let cards = new Set(); // of the bid that is being chosen
let drawn = {};

function draw() {
  const playing = Boolean(session?.view && !session.gone);
  document.documentElement.classList.toggle("screen", playing && session.shared);
  document.body.classList.toggle("busy", Boolean(session?.busy));
  [byId("menu").hidden, byId("desk").hidden] = [!playing, playing];
  redrawDialog();
  if (!session || session.gone) return patch(byId("game"), home(session && t("error.unknown_game")));
  if (!playing) return patch(byId("game"), connection(session));
  const { view } = session;
  if (view.next_game && !drawn.leaving) followRematch(view.next_game);
  if (view.round !== drawn.round) cards = new Set();
  draft.keepUp();
  patch(byId("game"), session.shared ? screen(session) : phone());
  if (byId("word") && byId("word").value !== draft.state.typing) byId("word").value = draft.state.typing;
  guide(view);
}

function phone() {
  const { view } = session;
  const { lost, writable } = draft;
  const [above, below] = [[news(session, dismissed), absentees(session)], []];
  // Nothing may push the newest word behind the keyboard.
  if (writable) below.push(...above.splice(0));
  return [
    el("div.stage", { "data-key": "stage" },
      el(`div.stack.${writable || session.offline ? "pinned" : ""}`, { "data-key": "top" }, connection(session),
        view.task && view.phase !== "finished" && taskCard(session), writable && wordField(session, draft)),
      above, joining(session), ownSeat(session), warning(lost.length > 0 && t("lostWords", { words: lost.join(", ") })),
      SCREENS[view.phase]?.(session, { draft, cards }), below),
    el("div.side", { "data-key": "side" }, board(session)),
  ];
}

// Leads eyes, fingers and screen readers to what has changed.
function guide(view) {
  const myTurn = session.plays && view.reader === view.seat;
  const step = [view.round, view.phase, view.role, draft.writable, myTurn].join();
  const layout = [step, view.task, view.reader, view.read.length, view.players.length, view.notices.at(-1)?.event_id, view.vote?.awaits_moderator, session.offline].join();
  if (drawn.layout && layout !== drawn.layout) settle();
  if (step !== drawn.step && !document.activeElement.closest(".joining")) {
    if (drawn.step && (myTurn || (session.plays && ["announcing", "writing", "bidding", "voting"].includes(view.phase)))) closeDialog();
    (byId("word") ?? byId("game").querySelector("h2"))?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }
  Object.assign(drawn, { round: view.round, step, layout, second: second() });
  const spoken = [view.phase === "reading" ? view.read.at(-1)?.word : view.task, byId("game").querySelector("h2")?.textContent].filter(Boolean).join(". ");
  if (byId("announcer").textContent !== spoken) byId("announcer").textContent = spoken;
}

const second = () => Math.max(Math.ceil(clock(session)[0] ?? 0), 0);

function followRematch(id) {
  drawn.leaving = true;
  if (!session.shared) {
    keepTokens(id, { ...session.tokens, ...tokensOf(id) }, isGuest(session.id));
    save(`tasks.${id}`, load(`tasks.${session.id}`));
  }
  location.replace(addressOf(id) + (session.shared ? "&screen" : ""));
}

async function play() {
  session.onchange = draw;
  byId("menu").addEventListener("click", () => showMenu(session));
  addEventListener("hashchange", () => location.reload());
  setInterval(() => session.view && second() !== drawn.second && draw(), 100);
  while (await openLink(session).catch((error) => error.mayPass)) {
    session.set({ offline: true });
    await sleep(1000);
  }
  await session.refresh();
  // Who has chosen no language gets the game's.
  if (session.view && !load("lang") && session.view.settings.lang !== lang) byId("language").click();
  await follow(session);
}

setUpLanguage({ ...TEXTS, ...REFUSALS }, draw);
byId("rules").addEventListener("click", showRules);
byId("notice").addEventListener("click", () => notify(""));
draw();
if (session) play();
