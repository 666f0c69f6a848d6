// What every phase shows: the task with its clock, news of the seats, the players and the track.
import { button, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { badge, card, counted, hint, names, pawn, wordsRead } from "./parts.js";

// The seconds on the clock, and the text that says what happens at its end.
export function clock(session) {
  const { view } = session;
  const pause = session.left("objection_seconds_left");
  if (view.phase === "reading" && (pause > 0 || view.reader === null)) return [pause, t(view.reader === null ? "then.roundEnds" : "then.nextWord")];
  if (view.phase === "reading" && view.reader === view.seat) return [session.left("seconds_left"), t("then.readsForYou")];
  if (view.seconds_left !== null) return [session.left("seconds_left"), t(`then.${view.phase}`, view.players[view.reader])];
  const moderator = session.left("moderator_seconds_left");
  return moderator > 0 ? [moderator, t("then.anyoneStarts")] : [];
}

export function taskCard(session) {
  const { view } = session;
  const [seconds, then] = clock(session);
  const handicapped = view.players.filter((player) => player.handicap);
  const own = session.me?.handicap;
  // While writing, every line above the keyboard counts.
  const shown = handicapped.length > 0 && (own || !session.plays || view.phase !== "writing");
  const urgent = seconds <= 10 && ["writing", "bidding", "voting"].includes(view.phase);
  return el("section.card.task", { "data-key": "task" },
    el("div", {}, el("p", {}, t("roundsTask", view)), el(`h1.${view.task.length > 70 ? "long" : view.task.length < 30 ? "short" : ""}`, { lang: "de" }, view.task)),
    then && el(`span.timer.${urgent ? "urgent" : ""}`, { role: "timer", "aria-label": t("secondsLeft") }, Math.max(Math.ceil(seconds), 0)),
    then && el("p.then", {}, then),
    shown && el("p.badge.unsure", {}, own ? t("ownHandicap") : t("handicapFor", { names: names(handicapped).length > 45 ? t("theLeaders") : names(handicapped) }), " ", el("span", { lang: "de" }, handicapped[0].handicap.text)));
}

export const connection = (session) => session.offline && el("p.note.bad.offline", { "data-key": "offline", role: "status" }, t("reconnecting"));

// A reissued token is told until the round after its own has ended; the rest within its round.
export const currentNotices = ({ notices, round, phase }) => notices.filter((notice) =>
  t.has(`notice.${notice.kind}`) && (notice.kind === "vetoed" ? phase === "announcing" && notice.round === round : notice.round >= round - (notice.kind === "token_reissued")));

export const noticeLine = (notice, ...more) =>
  el(`p.note.news.${notice.kind === "token_reissued" ? "bad" : "unsure"}`, { "data-key": notice.event_id }, el("span", {}, t(`notice.${notice.kind}`, notice)), more);

export function news(session, dismissed) {
  const dismiss = (notice) => button("quiet", "✕", () => { dismissed.add(notice.event_id); session.onchange(); }, { "aria-label": t("close") });
  const shown = currentNotices(session.view)
    .filter((notice, place, all) => notice.kind === "token_reissued" || (place >= all.length - 2 && notice.name !== session.view.name))
    .filter((notice) => !dismissed.has(notice.event_id));
  return shown.length > 0 && el("div.stack", { "data-key": "news", role: "status" }, shown.map((notice) => noticeLine(notice, dismiss(notice))));
}

export function board(session) {
  const { view } = session;
  return [
    view.players.length > 0 && el("ul.card.lines.players", { "data-key": "players" }, view.players.map((player) => playerLine(session, player))),
    view.round > 0 && view.phase !== "round_over" && trackCard(view),
  ];
}

export const trackCard = (view) => card("way", el("h2.label", {}, t("track")), track(view), view.handicap_fields.length > 0 && hint(t("trackHint")));

// The list of players says the same in words, so screen readers skip the drawing.
function track(view) {
  const fields = Array.from({ length: view.goal + 1 }, (_, place) => {
    const here = view.players.filter((player) => Math.min(player.position, view.goal) === place);
    const [look, label] = place === view.goal ? ["good", "⚑"] : view.handicap_fields.includes(place) ? ["unsure", "!"] : ["", place || "▶"];
    return el(`div.${look}`, {}, here.length ? here.map(pawn) : label);
  });
  return el("div.track", { "aria-hidden": "true" }, fields);
}

export function status(view, player) {
  if (player.left) return badge("", t("hasLeft"));
  if (!player.plays) return badge("", t("nextRoundOn"));
  const read = wordsRead(view, player.seat);
  const tone = read >= player.bid ? "good" : player.seat === view.reader ? "unsure" : "";
  return [
    player.doubled && badge("unsure", "×2"),
    view.reading_order.length ? badge(tone, t("progress", { read, bid: player.bid })) : player.cards_laid > 0 && badge("", counted("cardsLaid", player.cards_laid)),
  ];
}

function playerLine(session, player) {
  const { view } = session;
  const notes = [view.round && t("atField", { position: player.position, goal: view.goal }), player.members.map((name, place) => (place ? name : `✎ ${name}`)).join(", ")];
  return el("li", { "data-key": player.name }, pawn(player),
    el("span", {}, el("strong", {}, player.name), player.seat === view.seat && ` (${t("you")})`, el("small", {}, notes.filter(Boolean).join(" · "))),
    el("span.row", {}, status(view, player)));
}
