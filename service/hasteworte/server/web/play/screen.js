// The view for a television: everything at once, large, and no secrets.
import { el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { connection, currentNotices, noticeLine, status, taskCard } from "./board.js";
import { RULES } from "./dialog.js";
import { chosen } from "./lobby.js";
import { badge, card, heading, hint, pawn, yetToBid, yetToVote } from "./parts.js";
import { chips, currentResult, lastWord, question, resultLine, whoReads, whyThisReader } from "./reading.js";
import { nextRoundLine, ranking, summary, winnerLine } from "./results.js";
import { addressOf } from "./tokens.js";

const line = (name) => el("p", {}, t(name));
const waitingFor = (players) => players.length > 0 && el("p.row.waiting", {}, t("waitingFor", { names: "" }), players.map(pawn));
const STAGES = {
  lobby: (view, path) => [
    el("div.joining-by", {}, el("img.qr", { src: `${path}/qr`, alt: t("qr") }),
      el("div", {}, heading(t("invite")), el("p.code", {}, view.id), hint(addressOf(view.id).replace(/^\w+:\/\/|\?.*/g, "")))),
    el("ol.rules", {}, RULES.slice(0, 4).map((step) => el("li", {}, el("strong", {}, t(`step.${step}`)), " ", t(`brief.${step}`)))),
    hint(chosen(view)[0]),
  ],
  announcing: (view) => [heading(t("phase.announcing")), line("announcingLine"), view.players.some((player) => player.handicap) && hint(t("handicapWhy"))],
  writing: () => [heading(t("phase.writing")), line("brief.write")],
  bidding: (view) => [heading(t("phase.bidding")), line("brief.bid"), waitingFor(yetToBid(view))],
  reading: (view) => [heading(whoReads(view)), view.read.length ? lastWord(view) : hint(whyThisReader(view)), currentResult(view), chips(view.read.slice(0, -1).reverse())],
  voting: (view) => [question(view), waitingFor(yetToVote(view))],
  round_over: (view) => [heading(t("phase.round_over", view)), el("p.name.hint", { lang: "de" }, view.task), summary(view), view.results.slice(-1).map(resultLine), hint(nextRoundLine(view)), chips(view.read)],
  finished: (view) => [heading(`★ ${t("phase.finished", view.players[view.winner])}`), winnerLine(view), ranking(view)],
};

export function screen(session) {
  const { view } = session;
  document.documentElement.style.setProperty("--lane", laneColours(view));
  const notices = currentNotices(view);
  const notice = notices.findLast((each) => each.kind === "token_reissued") ?? notices.at(-1);
  return [
    el("div.stage", { "data-key": "stage" },
      view.task && !["round_over", "finished"].includes(view.phase) && taskCard(session),
      card(`on-screen.${view.phase}`, STAGES[view.phase]?.(view, session.path)),
      connection(session) || (notice && noticeLine(notice))),
    el("div.side", { "data-key": "side" },
      el("ul.card.lanes", {}, view.players.length ? view.players.map((player) => lane(view, player)) : el("li", {}, t("needTwo"))),
      view.reading_order.length > 0 && hint(t("progressLegend")),
      el("p.hint", {}, t("screenFoot", view), view.handicap_fields.length > 0 && [" · ", badge("unsure.legend", t("legend"))])),
  ];
}

function laneColours({ goal, handicap_fields: marked }) {
  const stop = (_, place) => `var(${marked.includes(place + 1) ? "--mark" : "--line"}) 0 ${(100 * (place + 0.6)) / goal}%, transparent 0 ${(100 * (place + 1)) / goal}%`;
  return `linear-gradient(to right, ${Array.from({ length: goal }, stop)})`;
}

const lane = (view, player) => el("li", {}, pawn(player), el("strong.name", {}, player.name),
  el("span.row", {}, player.handicap && badge("unsure", "!"), status(view, player)),
  el(`progress.seat${player.seat}`, { max: view.goal, value: player.position, "aria-label": player.name }), el("span.position", {}, t("field", player)));
