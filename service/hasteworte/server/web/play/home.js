// Before there is a game: open one, or enter a code.
import { api } from "../shared/api.js";
import { checkbox, el, field, form } from "../shared/dom.js";
import { lang, t } from "../shared/language.js";
import { load } from "../shared/storage.js";
import { REACHES } from "../shared/texts.js";
import { Session } from "./session.js";

const SWITCHES = { double: "allowDouble", veto: "allowVeto", teams: "teams", moderator: "moderator", vote_on_invalid: "voteOnInvalid" };
const TIMES = {
  seconds: ["seconds", 60, 5, 600],
  announce_seconds: ["announceSeconds", 8, 0, 60],
  objection_seconds: ["objectionSeconds", 4, 0, 60],
  wait_seconds: ["waitSeconds", 60, 1, 3600],
};

const open = (id) => location.assign(`play?${new URLSearchParams({ game: id })}`);
const number = (name, label, value, min, max) => field(t(label), { type: "number", name, value, min, max, required: true });

export function home() {
  const last = load("game");
  return el("div.home.stack", {},
    el("h1", {}, t("pitch")),
    last && el("a.button", { href: `play?${new URLSearchParams({ game: last })}` }, t("resume", { id: last })),
    el("section.card.stack", {}, el("h2", {}, t("joinGame")),
      form(({ code }) => open(code.replace(/[\s-]/g, "").toUpperCase()),
        el("div.with-button", {},
          field(t("code"), { name: "code", class: "large", required: true, autocapitalize: "characters", placeholder: "TOKAMIRU" }),
          el("button", {}, t("next"))))),
    el("section.card.stack", {}, el("h2", {}, t("newGame")),
      form(create, settings(), el("button.primary", {}, t("create")))));
}

function settings() {
  return el("details.inline", {}, el("summary", {}, t("moreSettings")),
    el("div.stack", {},
      el("div.pairs", {},
        Object.entries(TIMES).map(([name, rest]) => number(name, ...rest)),
        number("plain", "plainCards", 8, 1, 40), number("handicap", "handicapCards", 4, 0, 20)),
      el("div", {},
        checkbox(t("mixTrack"), { name: "mixed" }),
        Object.entries(SWITCHES).map(([name, label]) => checkbox(t(label), { name, checked: name === "double" || name === "veto" })),
        checkbox(t("typos"), { name: "typos", checked: true }),
        load("book") && checkbox(t("useBook"), { name: "book", checked: true })),
      field(t("reach"), { name: "reach" }, "select",
        REACHES.map((value) => el("option", { value, selected: value === "contains" }, t(`reach.${value}`)))),
      field(t("ownTasks"), { name: "tasks", rows: 3 }, "textarea")));
}

function track(plain, handicap, mixed) {
  const cards = Array(plain).fill("plain");
  for (let n = 0; n < handicap; n++) {
    // Mixed in from the goal backwards, and never into the first half of the plain cards.
    cards.splice(mixed ? Math.max(plain - n, Math.ceil(plain / 2)) : plain, 0, "handicap");
  }
  return cards;
}

async function create(values) {
  const book = values.book ? load("book") : null;
  const json = {
    ...Object.fromEntries(Object.keys(TIMES).map((name) => [name, Number(values[name])])),
    ...Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, name in values])),
    track: track(Number(values.plain), Number(values.handicap), "mixed" in values),
    rules: { reach: values.reach, typos: "typos" in values },
    tasks: values.tasks.split("\n").map((line) => line.trim()).filter(Boolean),
    lang, book, book_token: load("secrets", {})[book],
  };
  const { id, token } = await api("POST", "games", { json });
  new Session(id).keep({ host: token });
  open(id);
}
