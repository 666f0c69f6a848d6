// Keeps a session's view fresh. Events carry no secrets; each is the cue to fetch the view that does.
// A browser has only six connections to a server, so just the tab that was used last holds a stream.
// Other tabs in sight ask once a second.
import { sleep } from "./parts.js";

const SILENCE = 8500; // the service sends a ping after five quiet seconds
const PAUSE = 1000;

export async function follow(session) {
  const tabs = new BroadcastChannel("hasteworte.stream");
  let mine = false;
  let connection;
  const giveUp = () => {
    mine = false;
    connection?.abort();
  };
  const claim = () => {
    if (document.hidden) return giveUp();
    mine = true;
    tabs.postMessage("mine");
    session.refresh();
  };
  tabs.onmessage = giveUp;
  for (const name of ["focus", "online", "visibilitychange"]) addEventListener(name, claim);
  addEventListener("offline", () => connection?.abort());
  addEventListener("storage", ({ key }) => key?.includes(session.id) && session.refresh());
  setInterval(() => mine && isBehind(session) && session.refresh(), PAUSE);
  claim();
  while (!session.gone) {
    if (!document.hidden) await session.refresh();
    if (mine && session.view) {
      connection = new AbortController();
      if ((await listen(session, connection).catch(() => {})) === "refused") mine = false;
      if (mine) session.set({ offline: true });
    }
    await sleep(PAUSE);
  }
}

// No event tells of a view that did not arrive, or of a word that the team's writer has added.
const isBehind = ({ offline, view }) => offline || (view?.role === "member" && view.phase === "writing");

// Not EventSource, which hides the pings and so cannot tell a quiet game from a dead connection.
async function listen(session, connection) {
  let watchdog;
  const heard = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => connection.abort(), SILENCE);
  };
  try {
    heard();
    const response = await fetch(`${session.path}/events?after=${session.view.event_id}`, { signal: connection.signal, cache: "no-store" });
    if (response.status >= 400 && response.status < 500) return "refused";
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let chunk; !(chunk = await reader.read()).done;) {
      heard();
      if (chunk.value.replaceAll(": ping", "").trim()) session.refresh();
    }
  } finally {
    clearTimeout(watchdog);
    connection.abort();
  }
}
