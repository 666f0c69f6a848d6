// The end of a round, and of the game.
import { button, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { trackCard } from "./board.js";
import { card, heading, hint, names, pawn, wordsRead } from "./parts.js";
import { resultLine } from "./reading.js";
import { sheetList } from "./sheet.js";

function why(player, read) {
  if (read < player.bid) return t(player.plays ? "why.short" : "hasLeft");
  return [t("why.met"), player.handicap?.penalty && t("why.penalty"), player.doubled && t("why.doubled")].filter(Boolean).join(", ");
}

export function summary(view) {
  const row = (player) => {
    const read = wordsRead(view, player.seat);
    return el("tr", {}, el("th", { scope: "row" }, el("span.name", {}, player.name), el("small", {}, why(player, read))),
      el("td", {}, player.bid), el("td", {}, read), el(`td.moved.${player.moved ? "good" : ""}`, {}, player.moved ? `+${player.moved}` : 0));
  };
  return el("table.summary", {},
    el("thead", {}, el("tr", {}, el("td"), ["bid", "read", "moved"].map((name) => el("th", { scope: "col" }, t(`column.${name}`))))),
    el("tbody", {}, view.players.filter((player) => player.bid).map(row)));
}

export function ranking({ players, winner }) {
  const ahead = (a, b) => (a.seat === winner) - (b.seat === winner) || a.position - b.position;
  return el("ol.lines.ranking", {}, [...players].sort((a, b) => ahead(b, a)).map((player) =>
    el("li", {}, el("strong", {}, `${1 + players.filter((other) => ahead(other, player) > 0).length}.`), pawn(player),
      el("span.name", {}, player.name), el("span", {}, t("field", player)))));
}

export const winnerLine = ({ players, winner }) =>
  players.some((player) => player.seat !== winner && player.position === players[winner].position) && hint(t("firstThere"));

const allSheets = (view) => el("div.card.sheets", { "data-key": "sheets" }, view.players.filter((player) => player.bid || player.sheet.length).map((player) =>
  el("section", {}, el("h3", {}, t("sheetOf", player)), sheetList(view, player.sheet))));

function leadLine({ players, goal }) {
  const position = Math.max(...players.map((player) => player.position));
  return position > 0 && el("p.need", {}, t("inTheLead", { names: names(players.filter((player) => player.position === position)), position, goal }));
}

export function nextRoundLine({ players, settings }) {
  return t(players.filter((player) => !player.left).length < 2 ? "aloneNow" : settings.moderator ? "moderatorStarts" : "anyoneStarts");
}

export function roundOver(session) {
  const { view, leads } = session;
  const enough = view.players.filter((player) => !player.left).length >= 2;
  return [
    card("round-over", heading(t("phase.round_over", view)), summary(view), leadLine(view), view.results.map(resultLine),
      leads && enough && button("primary", t("nextRound"), () => session.act("next_round")), hint(nextRoundLine(view))),
    trackCard(view),
    allSheets(view),
  ];
}

export function finished(session) {
  const { view, path } = session;
  return [
    card("winner", el("p.trophy", { "aria-hidden": "true" }, "★"), heading(t("phase.finished", view.players[view.winner])), winnerLine(view), ranking(view),
      (session.tokens.host || session.me) && button("primary", t("rematch"), () => session.act("rematch")),
      el("a.button", { href: "play" }, t("otherGame"))),
    card("last-round", el("h3.label", {}, t("lastRound")), summary(view), view.results.map(resultLine)),
    allSheets(view),
    el("a.button.quiet", { href: `${path}/export`, download: `${view.id}.json` }, t("export")),
  ];
}
