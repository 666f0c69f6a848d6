// What every phase shows: the task with its timer, the track, and the players.
import { button, el, share } from "../shared/dom.js";
import { t } from "../shared/language.js";

const pawn = (player) => el(`span.pawn.seat${player.seat}`, { "aria-hidden": "true" }, [...player.name][0].toUpperCase());

export function taskCard(view) {
  const handicapped = view.players.filter((player) => player.handicap);
  return el("section.card.task", {},
    el("div", {}, el("p", {}, t("round", view)), el("h1", { lang: "de" }, view.task)),
    el("span.timer", { role: "timer", "aria-label": t("secondsLeft") }),
    handicapped.length > 0 && el("p.badge.unsure", {},
      `${t("handicap")} (${handicapped.map((player) => player.name).join(", ")}): ${handicapped[0].handicap.text}`));
}

export function board(session) {
  const { view } = session;
  return [
    view.players.length > 0 && el("ul.card.lines.players", {}, view.players.map((player) => playerLine(view, player))),
    el("section.card.stack", {}, el("h2.label", {}, `${t("track")} · ${view.id}`), track(view)),
  ];
}

// The list of players says the same in words, so screen readers skip the drawing.
function track(view) {
  const fields = Array.from({ length: view.goal + 1 }, (_, place) => {
    const here = view.players.filter((player) => Math.min(player.position, view.goal) === place);
    const [look, label] = place === view.goal ? ["good", "⚑"] : view.handicap_fields.includes(place) ? ["unsure", "!"] : ["", place || "▶"];
    return el(`div.${look}`, {}, here.length ? here.map(pawn) : label);
  });
  return el("div.track", { "aria-hidden": "true" }, fields);
}

function playerLine(view, player) {
  const read = view.read.filter((word) => word.seat === player.seat && !word.rejected).length;
  const notes = [
    view.round && t("atField", { position: player.position, goal: view.goal }),
    player.seat === view.round_master && t("roundMaster"),
    player.members.join(", "),
  ];
  const tone = read >= player.bid ? "good" : player.seat === view.reader ? "unsure" : "";
  return el("li", {}, pawn(player),
    el("span", {}, el("strong", {}, player.name), player.seat === view.seat && ` (${t("you")})`, el("small", {}, notes.filter(Boolean).join(" · "))),
    el("span.row", {},
      player.doubled && el("span.badge.unsure", { "aria-label": t("double") }, "×2"),
      view.reading_order.length ? el(`span.badge.${tone}`, {}, t("progress", { read, bid: player.bid }))
        : player.cards_laid > 0 && el("span.badge", {}, t("cardsLaid", { count: player.cards_laid }))));
}

export function hostTools(session) {
  const others = session.view.players.filter((player) => player.seat !== session.view.seat);
  const reissue = (player) => async ({ target }) => share(await session.linkFor(player.seat), target, t("copied"));
  return session.tokens.host && others.length > 0 && el("details.card", {}, el("summary", {}, t("lostPhone")),
    el("div.stack", {}, others.map((player) => button("", t("newLink", player), reissue(player)))));
}
