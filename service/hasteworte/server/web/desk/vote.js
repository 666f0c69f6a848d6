// A show of hands on one finding. The count is part of the round, so nothing typed loses it.
import { button, el, field } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { change, round } from "./round.js";
import { addRuling, nameOf, writableBook } from "./shelf.js";

// Where no read word came near, the table says which one it means.
export function ballotOn({ kind, word, read, task, handicap }, allRead, isDue) {
  const key = JSON.stringify([kind, word, read ?? task ?? handicap]);
  const choices = kind === "strike" && !read ? [...new Set(allRead)] : [];
  const { ayes = 0, noes = 0, chosen } = round.hands[key] ?? {};
  const book = writableBook();
  return {
    key, kind, word, task, handicap, choices, ayes, noes,
    read: read ?? (choices.includes(chosen) ? chosen : choices.at(-1)),
    open: isDue || key in round.hands,
    optional: !isDue,
    destination: kind === "handicap" ? t("keptForRound")
      : t(round.book && round.book !== book ? "keptInOwnBook" : book ? "keptInBook" : "keptInNewBook", { name: book && nameOf(book) }),
  };
}

export function drawBallot(ballot) {
  const { key, kind, ayes, noes, choices } = ballot;
  const set = (values) => change(() => { round.hands[key] = { ...round.hands[key], ...values }; });
  // One key for the buttons that replace each other, so that the keyboard keeps its place.
  const place = { "data-key": `${kind} vote` };
  const question = t(`question.${kind}`, ballot);
  const open = ({ target }) => {
    const reasons = target.closest(".stack");
    set({});
    reasons.querySelector(`[data-kind=${kind}] .hands`).scrollIntoView({ block: "nearest" });
  };
  if (!ballot.open) return button("quiet", t(`putToVote.${kind}`), open, place);
  const counter = (side) => {
    const [name, count] = [t(side), ballot[side]];
    const step = (sign, label, by) => button("", sign, () => set({ [side]: Math.max(count + by, 0) }),
      { "aria-label": t(label, { name }), "data-key": `${kind} ${side} ${label}` });
    return el("div.counter", {}, el("span", {}, name), step("−", "fewer", -1), el("output", {}, count), step("+", "more", 1));
  };
  return el("div.stack.hands", { role: "group", "aria-label": t("showOfHands") },
    el("div.heading", {}, el("strong", {}, question),
      ballot.optional && button("quiet", t("cancel"), () => change(() => delete round.hands[key]), place)),
    choices.length > 1 && field(t("whichRead"), { "data-key": "chosen", onchange: ({ target }) => set({ chosen: target.value }) }, "select",
      choices.map((word) => el("option", { value: word, selected: word === ballot.read }, word))),
    counter("ayes"),
    counter("noes"),
    button("primary", ayes + noes ? t(ayes >= noes ? "keepYes" : "keepNo", ballot) : t("countHands"), () => keep(ballot),
      { ...place, disabled: !(ayes + noes) }),
    el("small", {}, t("tie"), " ", ballot.destination));
}

function keep({ key, kind, word, read, task, handicap, ayes, noes }) {
  const [counts, note] = [ayes >= noes, `${ayes}:${noes}`];
  const hands = { [key]: round.hands[key] };
  if (kind === "answer") addRuling({ kind, task, word, valid: counts, note }, hands);
  else if (kind !== "handicap") addRuling({ kind: "strike", read, word, strike: !counts, note }, hands);
  change(() => {
    delete round.hands[key];
    if (kind === "handicap") round.waivers.push({ handicap, word, ayes, noes });
  });
}
