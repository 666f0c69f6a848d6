// Reading aloud, with objections, appeals and votes.
import { button, el, field, form } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { badge, card, counted, heading, hint, reason, waitingFor, wordsRead, yetToVote } from "./parts.js";
import { entryText, ownSheet } from "./sheet.js";

const TONES = { valid: "good", invalid: "bad", unsure: "unsure" };

export function reading(session) {
  const { view, plays } = session;
  const last = view.read.at(-1);
  const myTurn = plays && view.reader === view.seat;
  const open = plays && last && !last.rejected;
  const decided = (kind, word) => view.results.some((each) => each.read_id === last.read_id && each.kind === kind && each.word === word);
  const appeal = (word, readId) => session.act("appeal", { read_id: readId, word });
  const lost = (view.sheet ?? []).filter((entry) => entry.state === "struck" && entry.read_id === last.read_id);
  const other = ({ word }) => {
    if (!word.trim()) throw new Error(t("wordMissing"));
    return appeal(word, session.view.read.at(-1).read_id);
  };
  return [
    card("reading", heading(myTurn ? t("yourTurn") : whoReads(view)),
      myTurn && choice(session),
      lastWord(view),
      lost.length > 0 && el("div.note.bad.lost", { "data-key": `lost ${last.read_id}` }, el("strong", {}, t("youLose")),
        el("ul.sheet", {}, lost.map((entry) => el("li", { "data-key": entry.word }, entryText(view, entry),
          open && entry.disputable && !decided("appeal", entry.word) &&
            button("", t("appeal"), () => appeal(entry.word, last.read_id), { "aria-label": `${t("appeal")}: ${entry.word}` }))))),
      recentResult(view),
      open && last.seat !== view.seat && !decided("objection", last.word) &&
        button("danger.bad", t("object"), () => session.act("object", { read_id: last.read_id }), { "data-key": `object ${last.read_id}` }),
      !wordsRead(view, view.reader) && hint(whyThisReader(view))),
    ownSheet(view, !myTurn && view.sheet && el("p.need", {}, need(session))),
    last && card("so-far", el("h3.label", {}, t("readSoFar")), chips(view.read),
      open && el("details.inline", {}, el("summary", {}, t("appealOther")), hint(t("appealOtherHint", last)),
        form(other, el("div.with-button", {}, field(t("whichWord"), { name: "word", maxlength: 200 }), el("button", {}, t("putToVote")))))),
  ];
}

function choice(session) {
  const pause = Math.ceil(session.left("objection_seconds_left"));
  const read = ({ word }) => button("primary", word, () => session.act("read", { word }), { "aria-label": `${t("readWord")}: ${word}`, disabled: pause > 0 });
  return el("div.stack.choice", { "data-key": "choice" }, el("p.need", {}, need(session)),
    el("div.row", { lang: "de" }, session.view.sheet.filter((entry) => entry.state === "open").map(read)),
    hint(pause > 0 ? t("buttonWaits", { pause }) : t("pickWord")));
}

export const whoReads = (view) => (view.reader === null ? t("lastCall") : t("phase.reading", view.players[view.reader]));
export const chips = (read) => el("ol.chips", {}, read.map(({ word, rejected }) => el("li", {}, rejected ? el("s", {}, word) : word)));

export function whyThisReader({ reader, reading_order: order, players }) {
  if (reader === null) return null;
  const level = order.some((seat) => seat !== reader && players[seat].bid === players[reader].bid);
  return `${t(order[0] === reader ? "readsFirst" : "readsNext", players[reader])} ${level ? t("levelBids") : ""}`;
}

function need({ view, me }) {
  const missing = me.bid - wordsRead(view, view.seat);
  const have = view.sheet.filter((entry) => entry.state === "open").length;
  if (missing <= 0) return counted("bidMet", me.moved);
  if (view.sheet.filter((entry) => entry.state === "rejected").length >= 3) return t("threeRejected");
  if (have < missing) return t(have ? "fallsShort" : "nothingLeft", { bid: me.bid });
  return counted("need", missing, { bid: me.bid, have });
}

export function lastWord(view) {
  const word = view.read.at(-1);
  if (!word) return null;
  const voted = view.results.some((each) => each.read_id === word.read_id && each.kind === "objection");
  return el("div.last", { "data-key": "last" },
    el("p.hint", {}, t("hasRead", view.players[word.seat])),
    el("p.spoken", { lang: "de" }, word.rejected ? el("s", {}, word.word) : word.word),
    el("p.row", {},
      word.rejected ? badge("bad", t("rejected")) : voted ? badge("good", t("verdict.valid")) : badge(TONES[word.verdict], t(`verdict.${word.verdict}`)),
      word.late && badge("unsure", t("lateWord")),
      !word.rejected && word.struck > 0 && badge("", counted("struckCount", word.struck))),
    !voted && hint(grounds(view, word)));
}

const grounds = (view, word) => (word.advice ? t(`advice.${word.advice.verdict}`) : reason(view, word.explanation, word.rule));

export function resultLine(result) {
  const how = t.has(`by.${result.decided_by}`) ? t(`by.${result.decided_by}`, result) : "";
  return el(`p.note.result.${result.accepted ? "good" : "bad"}`, {}, el("strong", {}, t(`result.${result.kind}.${result.accepted}`, result)), " ", how);
}

// It stays while the next word is read too, and the round's summary has it again.
export function recentResult(view) {
  const result = view.results.at(-1);
  return result && result.read_id >= view.read.at(-1).read_id - 1 && resultLine(result);
}

export function question(view) {
  const { vote } = view;
  const last = view.read.at(-1);
  const why = vote.kind === "objection" ? grounds(view, last) : reason(view, vote.reason);
  return [
    el("p.label", {}, vote.seat === null ? t("phase.voting") : t("askedBy", view.players[vote.seat])),
    heading(t(`ask.${vote.kind}`, { word: vote.word, read: last.word })),
    why && el("p.grounds", {}, why),
    hint(t(vote.awaits_moderator ? "tie.now" : `tie.${vote.kind}.${vote.tie}`)),
  ];
}

export function voting(session) {
  const { view } = session;
  const { vote } = view;
  const asHost = vote.awaits_moderator && Boolean(session.tokens.host);
  const cast = (accept) => () => session.act("vote", { vote_id: vote.vote_id, accept }, { asHost });
  return [
    card("voting", question(view),
      (asHost || (session.plays && !vote.voted.includes(view.seat))) && el("div.pairs.ballot", { "data-key": `${vote.vote_id} ${asHost}` },
        button("good", t(`aye.${vote.kind}`), cast(true)), button("bad", t(`no.${vote.kind}`), cast(false))),
      waitingFor(yetToVote(view))),
    ownSheet(view),
  ];
}
