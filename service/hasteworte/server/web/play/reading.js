// Reading aloud, with objections, appeals and votes.
import { button, el, field, form } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { badge, card, counted, heading, hint, reason, waitingFor, wordsRead, yetToVote } from "./parts.js";
import { entryText, isSame, ownSheet } from "./sheet.js";

const TONES = { valid: "good", invalid: "bad", unsure: "unsure" };

export function reading(session, { draft }) {
  const { view, plays } = session;
  const last = view.read.at(-1);
  const myTurn = plays && view.reader === view.seat;
  const open = plays && last && !last.rejected;
  const pause = Math.ceil(session.left("objection_seconds_left"));
  const other = ({ word }) => {
    if (!word.trim()) throw new Error(t("wordMissing"));
    return appeal(session, word, session.view.read.at(-1).read_id);
  };
  // A double still counts once the word that it doubles is struck.
  const flaw = ({ word, state }) => {
    const found = state === "open" && draft.flaws.get(word);
    return found && (!found.duplicate_of || view.sheet.some((entry) => entry.word === found.duplicate_of && entry.state === "open")) ? found : null;
  };
  const needs = view.sheet && session.me.plays && el("p.need", {}, need(session, flaw));
  return [
    card("reading", heading(myTurn ? t(pause > 0 ? "yourTurnSoon" : "yourTurn") : whoReads(view)),
      myTurn && el("div.stack.choice", { "data-key": "choice" }, needs, choice(session, pause)),
      lastWord(view), losses(session), currentResult(view),
      plays && last && last.seat !== view.seat && el("div.pairs.ballot", { "data-key": `answer ${last.read_id}` },
        button("bad", t("object", last), () => dispute(session, "object", { read_id: last.read_id }, false), { disabled: !open || isDecided(view, "objection", last.word) }),
        button("good", t("agree"), () => session.act("agree", { read_id: last.read_id }), { disabled: pause <= 0 || view.agreed.includes(view.seat) })),
      !wordsRead(view, view.reader) && hint(whyThisReader(view))),
    ownSheet(view, !myTurn && needs, flaw),
    last && card("so-far", el("h3.label", {}, t("readSoFar")), chips(view.read),
      view.results.filter((result) => result.read_id < last.read_id).map(resultLine),
      open && el("details.inline", {}, el("summary", {}, t("appealOther")), hint(t("appealOtherHint", last)),
        form(other, el("div.with-button", {}, field(t("whichWord"), { name: "word", maxlength: 200 }), el("button", {}, t("putToVote")))))),
  ];
}

const isDecided = ({ results, read }, kind, word) => results.some((each) => each.read_id === read.at(-1).read_id && each.kind === kind && each.word === word);

// Who calls a vote has said how they vote.
async function dispute(session, type, fields, accept) {
  await session.act(type, fields);
  const { vote, seat } = session.view;
  if (vote?.seat === seat) await session.act("vote", { vote_id: vote.vote_id, accept });
}

function appeal(session, word, readId) {
  const struck = session.view.sheet.some((entry) => entry.state === "struck" && entry.word.toLowerCase() === word.trim().toLowerCase());
  return dispute(session, "appeal", { read_id: readId, word }, struck);
}

function losses(session) {
  const { view } = session;
  const last = view.read.at(-1);
  const lost = (view.sheet ?? []).filter((entry) => entry.state === "struck" && entry.read_id === last.read_id);
  const offer = (entry) => {
    const label = t(entry.disputable ? "appeal" : "wronglyStruck");
    return session.plays && !isSame(entry, last) && !isDecided(view, "appeal", entry.word) &&
      button(entry.disputable ? "" : "quiet", label, () => appeal(session, entry.word, last.read_id), { "aria-label": `${label} (${entry.word})` });
  };
  return lost.length > 0 && el("div.note.bad.lost", { "data-key": `lost ${last.read_id}` }, el("strong", {}, t("youLose")),
    el("ul.sheet", {}, lost.map((entry) => el("li", { "data-key": entry.word }, entryText(view, entry), offer(entry)))));
}

function choice(session, pause) {
  const read = ({ word }) => button("primary", word, () => session.act("read", { word }), { "aria-label": `${t("readWord")}: ${word}`, disabled: pause > 0 });
  return [
    el("div.row", { lang: "de" }, session.view.sheet.filter((entry) => entry.state === "open").map(read)),
    hint(pause > 0 ? t("buttonWaits", { pause }) : t("pickWord")),
  ];
}

export const whoReads = (view) => (view.reader === null ? t("lastCall") : t("phase.reading", view.players[view.reader]));
export const chips = (read) => el("ol.chips", {}, read.map(({ word, rejected }) => el("li", {}, rejected ? el("s", {}, word) : word)));

export function whyThisReader({ reader, reading_order: order, players }) {
  if (reader === null) return null;
  const level = order.some((seat) => seat !== reader && players[seat].bid === players[reader].bid);
  return `${t(order[0] === reader ? "readsFirst" : "readsNext", players[reader])} ${level ? t("levelBids") : ""}`;
}

function need({ view, me }, flaw) {
  const missing = me.bid - wordsRead(view, view.seat);
  const have = view.sheet.filter((entry) => entry.state === "open" && !flaw(entry)).length;
  if (missing <= 0) return counted("bidMet", me.moved);
  if (view.sheet.filter((entry) => entry.state === "rejected").length >= 3) return t("threeRejected");
  if (!view.sheet.some((entry) => entry.state === "open")) return t("nothingLeft", me);
  if (have < missing) return t(view.reading_order.at(-1) === view.seat ? "fallsShortLast" : "fallsShort", me);
  return counted("need", missing, { bid: me.bid, have });
}

export function lastWord(view) {
  const word = view.read.at(-1);
  if (!word) return null;
  const voted = view.results.some((each) => each.read_id === word.read_id && each.kind === "objection");
  const reader = view.players[word.seat];
  const doubtful = !word.rejected && word.verdict !== "valid";
  return el("div.last", { "data-key": "last" },
    el("p.hint", {}, t("hasRead", reader)),
    el("p.spoken", { lang: "de" }, word.rejected ? el("s", {}, word.word) : word.word),
    el("p.row", {},
      word.rejected ? badge("bad", t("rejected")) : voted ? badge("good", t("verdict.valid")) : badge(TONES[word.verdict], t(`verdict.${word.verdict}`)),
      word.late && badge("unsure", t("lateWord")),
      !word.rejected && word.struck > 0 && badge("", counted("struckCount", word.struck)),
      reader.moved > 0 && badge("good", t("bidMetBy", reader))),
    !voted && hint([grounds(view, word), doubtful && t("countsAnyway")].filter(Boolean).join(" ")));
}

const grounds = (view, word) => (word.advice ? t(`advice.${word.advice.verdict}`) : reason(view, word.explanation, word.rule));

export function resultLine(result) {
  const how = t.has(`by.${result.decided_by}`) ? t(`by.${result.decided_by}`, result) : "";
  return el(`p.note.result.${result.accepted ? "good" : "bad"}`, {}, el("strong", {}, t(`result.${result.kind}.${result.accepted}`, result)), " ", how);
}

// Once the next word is read, it moves down to the words read so far, and into the round's summary.
export function currentResult(view) {
  const result = view.results.at(-1);
  return result && result.read_id === view.read.at(-1).read_id && resultLine(result);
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
