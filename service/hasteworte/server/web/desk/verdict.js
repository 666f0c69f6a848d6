// The one answer to "does it count?", and the few words that say why.
import { el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { spelledAlike } from "./link.js";

const TONES = { yes: "good", no: "bad", probably: "unsure", probablyNot: "unsure", open: "unsure" };

// The worst finding decides. A word that is certainly lost waits for no other.
export function outcomeOf({ findings, complete, fault }) {
  const outcome = (name, finding) => ({ name, finding, tone: TONES[name] ?? "plain" });
  const lost = findings.find((each) => each.counts === false && !each.doubt);
  if (lost) return outcome("no", lost);
  if (!complete) return outcome(fault ? "fault" : "waiting");
  for (const [name, counts] of [["probablyNot", false], ["open", null], ["probably", true]]) {
    const doubted = findings.find((each) => each.doubt && each.counts === counts);
    if (doubted) return outcome(name, doubted);
  }
  if (!findings.length) return outcome("unasked");
  return outcome("yes", findings.find(isVote) ?? findings.find((each) => each.kind === "answer") ?? findings[0]);
}

const isVote = ({ rule }) => rule === "ruling" || rule === "vote";

export function causeOf(finding) {
  const { kind, counts, rule, pending, word, read } = finding;
  if (pending) return t("cause.pending");
  if (isVote(finding) && (counts || kind !== "strike")) return t("cause.vote");
  if (kind === "strike" && !counts && spelledAlike(word, read)) return t("cause.read");
  if (rule === "not_a_word") return t("cause.noWord");
  if (read && finding.doubt) return t("cause.disputed", finding);
  return t(`cause.${rule === "model" ? "model" : kind}.${counts}`, finding);
}

// Always of the same height, whatever it says.
export function banner(found) {
  if (!found) return el("div.verdict.plain.idle", {}, el("p", {}, t("verdictHint")));
  const { name, tone, finding } = outcomeOf(found);
  const offline = found.fault?.code === "offline";
  const cause = finding ? causeOf(finding) : t(name === "fault" && found.fault.passing ? "cause.later" : `cause.${name}`);
  return el(`div.verdict.${tone}`, {},
    el("h2", {}, t(name === "fault" && offline ? "outcome.offline" : `outcome.${name}`)),
    el("p", {}, el("strong", {}, found.word), el("span", {}, found.wasRead && name === "yes" && finding.kind !== "reading" ? t("cause.wasRead", { cause }) : cause)));
}
