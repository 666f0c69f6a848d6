// The screens from the lobby to the bids, and those after a round.
// Each returns its nodes and, if it holds input that a new view must not wipe, an `update`.
import { button, el, field, fill, form, share } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { ownSheet, sheetList } from "./sheet.js";

export const heading = (text) => el("h2", { tabindex: -1 }, text);
const leads = ({ view, tokens }) => tokens.host || view.role === "player";

export function lobby(session, { shared }) {
  const { view, tokens } = session;
  const moderates = tokens.host && view.settings.moderator;
  const starting = el("div.stack");
  const join = ({ name, age, team }) => session.join({ name, age: Number(age) || null, team: team?.trim() || null });
  const update = () => {
    const ready = session.view.players.length >= 2;
    const may = view.settings.moderator ? tokens.host : leads(session);
    fill(starting, ready ? may && button("primary", t("start"), () => session.act("start")) : el("p.hint", {}, t("needTwo")));
  };
  update();
  return {
    update,
    nodes: [
      view.seat === null && !shared && !moderates && el("section.card.stack", {}, heading(t("joinGame")),
        form(join,
          field(t("name"), { name: "name", class: "large", required: true, maxlength: 40 }),
          view.settings.teams && field(t("team"), { name: "team", required: true, maxlength: 40 }),
          field(t("age"), { name: "age", type: "number", min: 1, max: 130 }),
          el("button.primary", {}, t("join")))),
      el("section.card.stack.invitation", {},
        el("h1.label", {}, t("invite")), el("p.code", {}, view.id),
        el("img.qr", { src: `${session.path}/qr`, alt: t("qr") }),
        shared ? el("p.hint", {}, session.link) : el("div", {},
          button("quiet", t("copyInvite"), ({ target }) => share(session.link, target, t("copied"))),
          el("a.button.quiet", { href: `${session.link}&screen`, target: "_blank" }, t("sharedScreen"))),
        starting),
    ],
  };
}

export function announcing(session) {
  const { view } = session;
  const me = view.role === "player" && view.players[view.seat];
  return { nodes: el("section.card.stack", {}, heading(t("phase.announcing")),
    me && el("div.pairs", {},
      view.settings.double && button("", `×2 ${t("double")}`, () => session.act("double"), { disabled: !me.double_left }),
      view.settings.veto && button("", t("veto"), () => session.act("veto"), { disabled: !me.veto_left }))) };
}

export function writing(session, { draft }) {
  if (!draft) return { nodes: [el("section.card", {}, heading(t("phase.writing"))), ownSheet(session.view)] };
  const input = el("input.large", {
    value: draft.typing, maxlength: 200, spellcheck: "false", enterkeyhint: "enter", autofocus: true,
    oninput: () => draft.change(draft.words, input.value),
  });
  const list = el("ol.lines.sheet", { reversed: true });
  const change = (words, typing) => {
    draft.change(words, typing);
    input.value = typing;
    input.focus();
    draw();
  };
  const draw = () => fill(list, draft.words.map((word, place) =>
    el("li", {}, word, button("quiet", "✕", () => change(draft.words.toSpliced(place, 1), input.value), { "aria-label": t("remove", { word }) }))).reverse());
  draw();
  return {
    update: () => {},
    nodes: el("section.card.stack", {},
      form(() => change(draft.all, ""),
        el("div.with-button", {}, el("label", {}, el("span", {}, t("word")), input), el("button.primary", {}, t("add")))),
      list),
  };
}

export function bidding(session, { draft, chosen }) {
  const { view } = session;
  const bid = view.players[view.seat]?.bid;
  const cards = el("div.stack");
  const place = async () => {
    await draft.send();
    await session.act("bid", { cards: [...chosen] });
  };
  const draw = () => {
    const sum = [...chosen].reduce((a, b) => a + b, 0);
    fill(cards,
      el("p.hint", {}, t("bidHint")),
      el("div.bid-cards", {}, [1, 2, 3, 4, 5, 6].map((value) =>
        button("", String(value), () => { chosen.delete(value) || chosen.add(value); draw(); },
          { "aria-pressed": String(chosen.has(value)), "aria-label": t("bidCard", { value }) }))),
      button("primary", sum ? t("placeBid", { sum }) : t("chooseCards"), place, { disabled: !sum }));
  };
  if (draft && !bid) draw();
  return { nodes: [
    el("section.card.stack", {}, heading(t("phase.bidding")), bid ? el("p", {}, t("bidPlaced", { bid })) : cards),
    ownSheet(view),
  ] };
}

const allSheets = (view) => el("div.card.sheets", {}, view.players.map((player) =>
  el("section", {}, el("h3", {}, player.name), sheetList(player.sheet))));

export function roundOver(session) {
  return { nodes: [
    el("section.card.stack", {}, heading(t("phase.round_over")),
      leads(session) && button("primary", t("nextRound"), () => session.act("next_round"))),
    allSheets(session.view),
  ] };
}

export function finished({ view, path }) {
  return { nodes: [
    el("section.card.stack.invitation.winner", {},
      el("p.trophy", { "aria-hidden": "true" }, "★"),
      heading(t("phase.finished", view.players[view.winner])),
      el("a.button.primary", { href: "play" }, t("again")),
      el("a.button.quiet", { href: `${path}/export`, download: `${view.id}.json` }, t("export"))),
    allSheets(view),
  ] };
}
