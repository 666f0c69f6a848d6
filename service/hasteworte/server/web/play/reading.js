// Reading aloud, with objections, appeals and votes.
import { button, el, field, fill, form } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { TONES } from "../shared/texts.js";
import { heading } from "./phases.js";
import { ownSheet } from "./sheet.js";

export function reading(session) {
  const [spoken, rest] = [el("div.stack"), el("div.stack")];
  const last = () => session.view.read.at(-1);
  const appeal = (word) => session.act("appeal", { read_id: last().read_id, word });
  // Outside what a new view redraws, so that nothing typed here is lost.
  const other = el("details.inline", {}, el("summary", {}, t("appealOther")),
    form(({ word }) => appeal(word),
      el("div.with-button", {}, field(t("whichWord"), { name: "word", required: true, maxlength: 200 }), el("button", {}, t("appeal")))));
  const update = () => {
    const { view } = session;
    const plays = view.role === "player";
    const myTurn = plays && view.reader === view.seat;
    const open = plays && last() && !last().rejected;
    other.hidden = !open;
    fill(spoken,
      heading(myTurn ? t("yourTurn") : view.reader === null ? t("lastCall") : t("phase.reading", view.players[view.reader])),
      last() && lastWord(view, last(), session.lastVote),
      open && last().seat !== view.seat && button("danger.bad", t("object"), () => session.act("object", { read_id: last().read_id })));
    const control = ({ word, state, read_id }) => {
      const named = (label) => ({ "aria-label": `${label}: ${word}`, "data-key": word });
      if (state === "struck" && open && read_id === last().read_id) return button("", t("appeal"), () => appeal(word), named(t("appeal")));
      return state === "open" && myTurn && button("primary.waits", t("readWord"), () => session.act("read", { word }), named(t("readWord")));
    };
    fill(rest, ownSheet(view, control), readSoFar(view));
  };
  update();
  return { update, nodes: [el("section.card", {}, spoken, other), rest] };
}

function lastWord(view, word, vote) {
  return el("div", {},
    el("p.hint", {}, `${view.players[word.seat].name}:`),
    el("p.spoken", {}, word.rejected ? el("s", {}, word.word) : word.word),
    el("p.row", {},
      el(`span.badge.${word.rejected ? "bad" : TONES[word.verdict]}`, {}, t(word.rejected ? "rejected" : word.verdict)),
      !word.rejected && word.struck > 0 && el("span.badge", {}, t("struckCount", { count: word.struck }))),
    el("p.hint", {}, vote?.read_id === word.read_id ? t(`result.${vote.accepted}`, vote) : word.explanation));
}

const readSoFar = (view) => view.read.length > 0 && el("section.card", {}, el("h3.label", {}, t("readSoFar")),
  el("ol.chips", {}, view.read.map(({ word, rejected }) => el("li", {}, rejected ? el("s", {}, word) : word))));

export function voting(session) {
  const { view } = session;
  const { vote } = view;
  const cast = (accept) => () => session.act("vote", { vote_id: vote.vote_id, accept });
  return { nodes: [
    el("section.card.stack", {},
      el("p.label", {}, t("phase.voting")),
      heading(t(`ask.${vote.kind}`, { word: vote.word, read: view.read.at(-1).word })),
      el("p.hint", {}, vote.seat === null ? view.read.at(-1).explanation : t("askedBy", view.players[vote.seat]), " ", t("tieRule")),
      view.role === "player" && !vote.voted.includes(view.seat) && el("div.pairs.ballot", {},
        button("good", t(`aye.${vote.kind}`), cast(true)), button("bad", t(`no.${vote.kind}`), cast(false))),
      el("p", {}, t("voted", { count: vote.voted.length, all: view.players.length }))),
    ownSheet(view),
  ] };
}
