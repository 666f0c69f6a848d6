// From the task to the bid.
import { button, el, form } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { MAX_WORDS } from "./draft.js";
import { card, counted, heading, hint, waitingFor, warning, yetToBid } from "./parts.js";
import { takeOver } from "./people.js";
import { flawText, ownSheet } from "./sheet.js";

export function announcing(session) {
  const { view, me, plays } = session;
  // The task goes along, so that nothing lands on one that this player has not seen.
  const offer = (type, left) => view.settings[type] && el("div", { "data-key": type },
    button("wide", t(type), () => session.act(type, { task: view.task }), { disabled: !left, "data-key": view.task }),
    hint(t(left ? `${type}Hint` : type === "double" && me.doubled ? "doubledNow" : "usedUp")));
  return card("announcing", heading(t("phase.announcing")), el("p", {}, t("announcingLine")),
    view.players.some((player) => player.handicap) && hint(t("handicapWhy")),
    plays && [offer("double", me.double_left), offer("veto", me.veto_left)]);
}

// It stays at the top with the task, above a phone's keyboard.
export function wordField(session, draft) {
  const add = () => {
    if (!draft.enter()) throw new Error(t("sheetFull", { count: MAX_WORDS }));
    changed(session);
  };
  const attributes = {
    id: "word", maxlength: 200, spellcheck: "false", enterkeyhint: "enter", "aria-label": t("word"), placeholder: t("word"),
    oninput: ({ target }) => draft.type(target.value),
  };
  return form(add, el("div.with-button", {}, el("input.large", attributes), el("button.primary.rapid", { onmousedown: keepKeyboard }, t("add"))));
}

const keepKeyboard = (event) => event.preventDefault();

function changed(session) {
  session.onchange();
  document.getElementById("word")?.focus();
}

export function writing(session, { draft }) {
  const { view } = session;
  if (!session.plays) {
    const writer = view.role === "member" && session.me.members[0];
    return [card("writing", heading(t("phase.writing")), el("p", {}, writer ? t("tellWriter", { writer }) : t("othersWrite")), takeOver(session)), ownSheet(view)];
  }
  if (!draft.writable) return [card("stopped", heading(t("stop")), el("p", {}, t(session.offline ? "stoppedOffline" : "stopped"))), draftCard(session, draft)];
  const control = (look, label, name, word, work) =>
    button(look, label, () => { work(word); changed(session); }, { "aria-label": t(name, { word }), onmousedown: keepKeyboard });
  const { words } = draft;
  return card("writing",
    warning(draft.repeated && t("repeated", { word: draft.repeated })),
    hint(words.length ? counted("written", words.length) : t("writingLine")),
    el("ol.lines.sheet", { reversed: true }, words.map((word) => el("li", { "data-key": word },
      el("span", {}, control("word", word, "mend", word, (each) => draft.mend(each)), flawText(view, draft.flaws.get(word))),
      control("quiet", "✕", "delete", word, (each) => draft.remove(each)))).reverse()));
}

const draftCard = ({ view }, draft) => card("own", el("h3.label", {}, t("yourSheet")),
  draft.words.length ? el("ol.lines.sheet", {}, draft.words.map((word) => el("li", {}, el("span", {}, word, flawText(view, draft.flaws.get(word))))))
    : hint(t("emptySheet")));

export function bidding(session, { draft, cards }) {
  const { view, me } = session;
  if (!session.plays || me.bid) {
    return [card("bid", heading(me?.bid ? t("bidPlaced", me) : t("phase.bidding")), waitingFor(yetToBid(view)), hint(t("lowestFirst"))), ownSheet(view)];
  }
  const have = draft.words.filter((word) => !draft.flaws.has(word)).length;
  const chosen = [...cards].sort();
  const sum = chosen.reduce((a, b) => a + b, 0);
  const toggle = (value) => () => {
    if (!cards.delete(value)) cards.add(value);
    session.onchange();
  };
  const place = () => session.act("bid", { cards: [...cards] }, { first: () => draft.send() });
  return [
    card("bidding", heading(t("bidAsk")),
      el("p", {}, el("strong", {}, counted(have < draft.words.length ? "haveUsable" : "have", have)), " ", t("bidLine")),
      el("p", {}, el("strong", {}, t("cardsAdd")), " ", el("span.hint", {}, t("cardsLine"))),
      el("div.bid-cards", {}, [1, 2, 3, 4, 5, 6].map((value) =>
        button("rapid", String(value), toggle(value), { "aria-pressed": String(cards.has(value)), "aria-label": t("bidCard", { value }) }))),
      button("primary", sum ? t("placeBid", { sum: chosen.length > 1 ? `${chosen.join(" + ")} = ${sum}` : sum }) : t("chooseCards"), place, { disabled: !sum, "data-key": "bid" }),
      sum > have && warning(t(have ? "bidTooHigh" : "bidAnyway", { sum, have }))),
    draftCard(session, draft),
  ];
}
