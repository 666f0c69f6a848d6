// Beneath a verdict: the word's parts, each finding with its vote, and the link.
import { button, el, share } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { addressOf, spelledAlike, toLink } from "./link.js";
import { drawParts, readingsOf } from "./parts.js";
import { round } from "./round.js";
import { paint, sayFault } from "./screen.js";
import { outcomeOf } from "./verdict.js";
import { ballotOn, drawBallot } from "./vote.js";

const MARKS = { true: ["good", "✓"], false: ["bad", "✕"], null: ["unsure", "?"] };

// A link holds no sheet, and no vote that the book has yet to get.
const fitsInLink = ({ kind, rule }) => kind !== "double" && (rule !== "vote" || kind === "handicap");

export function paintReasons(node, found, { read, handicapped }) {
  const { finding: deciding } = outcomeOf(found);
  const pair = found.findings.find((each) => each.matches?.length);
  const before = found.wasRead ? read.slice(0, read.findIndex((word) => spelledAlike(word, found.word))) : read;
  const check = { ...round, read: before, reading: "", checked: [], checking: found.word, objecting: false, handicapped };
  paint(node, {
    fault: !found.fault?.passing && found.fault,
    pair: pair && { ...pair, readings: [pair.read, pair.word].map(readingsOf) },
    findings: found.findings.toSorted((a, b) => (b === deciding) - (a === deciding))
      .map((finding) => ({ finding, ballot: finding.kind !== "reading" && ballotOn(finding, read, finding === deciding && finding.doubt) })),
    link: found.findings.length > 0 && found.findings.every(fitsInLink) && addressOf(toLink(check)),
  }, ({ fault, pair, findings, link }) => [
    sayFault(fault),
    pair && drawPair(pair),
    findings.map(drawFinding),
    link && button("quiet", t("shareCheck"), ({ target }) => share(link, target, t("copied"))),
  ]);
}

function drawPair({ read, word, matches, readings }) {
  return el("p.row.pair", {},
    drawParts(read, readings[0], matches.map((match) => match.read)),
    el("i", { "aria-hidden": "true" }, "→"),
    drawParts(word, readings[1], matches.map((match) => match.written)));
}

function maximOf({ rule, read, counts, doubt }) {
  const keptByHouseRule = counts && ["same_stem", "contains", "typo"].includes(rule);
  const maxim = t.has(`rule.${rule}`) && !keptByHouseRule && t(`rule.${rule}`);
  return [maxim, read && doubt && t("disputable")].filter(Boolean).join(" ");
}

function drawFinding({ finding, ballot }) {
  const [tone, mark] = MARKS[finding.doubt ? null : finding.counts];
  const maxim = maximOf(finding);
  return el(`div.finding.${tone}`, { "data-kind": finding.kind },
    el("span.mark", { "aria-hidden": "true" }, mark),
    el("p", {}, finding.explanation, maxim && el("small", {}, maxim)),
    ballot && drawBallot(ballot));
}
