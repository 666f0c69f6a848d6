// Until the game starts: who is there, what was chosen, and how to join.
import { api } from "../shared/api.js";
import { button, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { load } from "../shared/storage.js";
import { confirmThen, showRules } from "./dialog.js";
import { badge, card, counted, heading, hint, names, warning } from "./parts.js";
import { invitation, screenLink } from "./people.js";

const JUDGED = { whole: "good", part: "unsure", none: "" };
let understood = null; // of the host's own tasks, by text

export function lobby(session) {
  const { view, tokens, leads } = session;
  const ready = view.players.length >= 2;
  return [
    card("starting", heading(t(view.seat === null ? "phase.lobby" : "seated", view)),
      view.players.length > 0 && el("p", {}, t("atTheTable", { names: names(view.players) })),
      ready && leads ? button("primary", t("start"), () => start(session)) : hint(t(!ready ? "needTwo" : view.settings.moderator ? "moderatorStarts" : "playersStart")),
      button("", t("rules.title"), showRules)),
    card("invitation", el("h2.label", {}, t("invite")), invitation(session), screenLink(session)),
    card("chosen", el("h2.label", {}, t("chosen")), el("ul.bullets", {}, chosen(view).map((line) => el("li", {}, line)))),
    tokens.host && ownTasks(session),
  ];
}

function start(session) {
  const lines = () => [
    el("p", {}, t("atTheTable", { names: names(session.view.players) })),
    session.view.seat === null && !session.view.settings.moderator && warning(t("notSeatedYet")),
    hint(t("startLine")),
  ];
  confirmThen(t("startAsk"), lines, t("startYes"), () => session.act("start"));
}

export function chosen({ settings, goal, own_tasks_left: tasks }) {
  return [
    t("chosen.track", { goal, seconds: settings.seconds }),
    `${t("reach")} ${t(`reach.${settings.rules.reach}`)}`,
    ...["double", "veto", "teams", "moderator", "vote_on_invalid", "book"].map((name) => settings[name] && t(`chosen.${name}`)),
    !settings.rules.typos && t("chosen.noTypos"),
    !settings.late_sheets && t("chosen.noLateSheets"),
    tasks > 0 && counted("chosen.tasks", tasks),
  ].filter(Boolean);
}

function ownTasks(session) {
  const left = session.view.own_tasks_left;
  const tasks = left ? load(`tasks.${session.id}`, []).slice(-left) : [];
  if (!tasks.length) return null;
  if (!understood) judge(session, tasks);
  return card("own-tasks", el("h2.label", {}, t("ownTasks")), hint(t("ownTasksHint")),
    el("ul.lines", {}, tasks.map((task) => el("li.row.spread", {}, el("span", { lang: "de" }, task),
      understood.has(task) && badge(JUDGED[understood.get(task)], t(`judged.${understood.get(task)}`))))));
}

async function judge(session, tasks) {
  understood = new Map();
  for (const task of tasks) {
    const reply = await api("POST", "validate", { json: { task, words: [], book: session.view.settings.book } }).catch(() => null);
    if (reply?.task.understood in JUDGED) understood.set(task, reply.task.understood);
    session.onchange();
  }
}
