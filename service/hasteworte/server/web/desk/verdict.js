// One disputed word's card.
import { button, el, fill, share } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { TONES } from "../shared/texts.js";
import { drawParts } from "./parts.js";

// `rule` stores a ruling, and is missing while no book is open for writing.
export function verdictCard({ word, task, strike, answer, readings, readReadings }, rule) {
  const headline = headlineOf(strike, answer);
  const onPair = (stands, note) => rule({ kind: "strike", read: strike.read, word, strike: !stands, note });
  const onAnswer = (valid, note) => rule({ kind: "answer", task, word, valid, note });
  // A word that is struck beyond dispute is gone, valid or not.
  const matters = answer && !(strike?.strike && !strike.disputable);
  const spans = (side) => strike?.matches.map((match) => match[side]) ?? [];
  return el(`article.card.verdict.${headline.tone}`, {},
    el("header", {},
      el("h2", {}, headline.text),
      el("span.row", {},
        strike?.disputable && el("span.badge.unsure", {}, t("disputable")),
        answer && !headline.ofAnswer && el(`span.badge.${TONES[answer.verdict]}`, {}, t(`answer.${answer.verdict}`)))),
    el("div.stack", {},
      el("p.row.pair", {},
        strike?.read && [drawParts(strike.read, readReadings, spans("read")), el("i", { "aria-hidden": "true" }, "→")],
        drawParts(word, readings, spans("written"))),
      strike && reason(strike, `rule.${strike.rule}`),
      strike?.disputable && showOfHands("strike", ["kept", "struck"], rule && onPair),
      matters && reason(answer, ["ruling", "handicap"].includes(answer.rule) ? `rule.${answer.rule}` : "rule.answer"),
      matters && answer.verdict === "unsure" && showOfHands("answer", ["valid", "invalid"], rule && onAnswer),
      el("div.row", {},
        button("quiet", t("share"), (event) => share(location.href, event.target, t("copied"))),
        rule && strike?.read && button("quiet", t(strike.strike ? "overrule.keep" : "overrule.strike"), () => onPair(strike.strike)),
        rule && answer && answer.verdict !== "valid" && button("quiet", t("overrule.valid"), () => onAnswer(true)),
        rule && answer && answer.verdict !== "invalid" && button("quiet", t("overrule.invalid"), () => onAnswer(false)))));
}

// Whatever costs the player the word is said first.
function headlineOf(strike, answer) {
  if (strike?.strike) return { tone: "bad", text: t("struck") };
  if (strike && answer?.verdict !== "invalid") return { tone: "good", text: t("kept") };
  return { tone: TONES[answer.verdict], text: t(answer.verdict), ofAnswer: true };
}

const reason = (result, maxim) => [
  el("p.reason", {}, result.explanation),
  t.has(maxim) && el("p.maxim", {}, t(maxim)),
];

function showOfHands(kind, [accepted, refused], record) {
  const hands = { ayes: 0, noes: 0 };
  const outcome = el("div.row.spread", { role: "status" });
  const counter = (side) => {
    const name = t(side);
    const count = el("output", {}, `${name} 0`);
    const step = (by) => () => {
      hands[side] = Math.max(hands[side] + by, 0);
      count.textContent = `${name} ${hands[side]}`;
      const stands = hands.ayes >= hands.noes;
      fill(outcome, hands.ayes + hands.noes > 0 && [
        el(`span.outcome.${stands ? "good" : "bad"}`, {}, t(stands ? accepted : refused)),
        record && button("", t("intoBook"), () => record(stands, `${hands.ayes}:${hands.noes}`)),
      ]);
    };
    return el("span.counter", {},
      button("", "−", step(-1), { "aria-label": t("fewer", { name }) }), count,
      button("", "+", step(1), { "aria-label": t("more", { name }) }));
  };
  return el("div.stack.hands", { role: "group", "aria-label": t("showOfHands") },
    el("p", {}, el("strong", {}, t(`hands.${kind}`)), " ", t("tieRule")),
    el("div.row.spread", {}, counter("ayes"), counter("noes")), outcome);
}
