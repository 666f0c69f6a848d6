// Before there is a game: open one, or enter a code.
import { api } from "../shared/api.js";
import { checkbox, el, field, form } from "../shared/dom.js";
import { lang, t } from "../shared/language.js";
import { load, save } from "../shared/storage.js";
import { REACHES } from "../shared/texts.js";
import { card } from "./parts.js";
import { addressOf, keepTokens } from "./tokens.js";

// Cards of three fields, without and with "!".
const LENGTHS = { short: [3, 1], normal: [8, 4], long: [12, 6] };
const SWITCHES = { double: true, veto: true, late_sheets: true, teams: false, moderator: false, vote_on_invalid: false };
const TIMES = {
  seconds: [60, [15, 30, 45, 60, 90, 120, 180]],
  announce_seconds: [10, [5, 10, 15, 30]],
  objection_seconds: [5, [2, 3, 5, 8, 12, 20]],
  wait_seconds: [60, [20, 30, 60, 120, 300]],
};
const [MAX_TASKS, MAX_TASK_LENGTH] = [500, 500];
let creating = false;

export function home(problem) {
  const last = load("game");
  return el("div.home.stack", { "data-key": "home" },
    problem ? el("p.note.bad", { role: "alert" }, problem) : el("h1", {}, t("pitch")),
    last && !problem && el("a.button", { href: addressOf(last) }, t("backTo", { id: last })),
    card("enter", el("h2", {}, t("joinGame")),
      form(enter, el("div.with-button", {},
        field(t("code"), { name: "code", class: "large", maxlength: 32, autocapitalize: "characters", spellcheck: "false", placeholder: t("codeExample") }),
        el("button", {}, t("next"))))),
    card("create", el("h2", {}, t("newGame")), form(create, lengths(), settings(), el("button.primary", {}, t("create")))));
}

async function enter({ code }) {
  const id = code.replace(/[\s-]/g, "").toUpperCase();
  if (!/^[A-Z]+$/.test(id)) throw new Error(t("codeWrong"));
  await api("GET", `games/${id}`);
  location.assign(addressOf(id));
}

const lengths = () => el("fieldset.choices", {}, el("legend", {}, t("howLong")),
  el("div.lengths", {}, Object.entries(LENGTHS).map(([value, [plain, handicap]]) =>
    el("label", {}, el("input", { type: "radio", name: "length", value, checked: value === "normal" }),
      el("strong", {}, t(`length.${value}`)), el("small", {}, t(`minutes.${value}`)), el("small", {}, t("fields", { count: 3 * (plain + handicap) + 1 }))))));

const duration = ([name, [chosen, values]]) =>
  field(t(`set.${name}`), { name }, "select", values.map((count) => el("option", { value: count, selected: count === chosen }, t("seconds", { count }))));

const settings = () => el("details.inline", {}, el("summary", {}, t("moreSettings")),
  el("div.stack", {},
    Object.entries(TIMES).map(duration),
    el("div", {},
      Object.entries(SWITCHES).map(([name, checked]) => checkbox(t(`set.${name}`), { name, checked })),
      checkbox(t("set.mixed"), { name: "mixed" }),
      checkbox(t("typos"), { name: "typos", checked: true }),
      load("book") && checkbox(t("set.book"), { name: "book", checked: true })),
    el("fieldset.choices", {}, el("legend", {}, t("reach")),
      REACHES.map((value) => checkbox(t(`reach.${value}`), { type: "radio", name: "reach", value, checked: value === "contains" }))),
    field(t("set.tasks"), { name: "tasks", rows: 3 }, "textarea")));

function track([plain, handicap], mixed) {
  const cards = Array(plain).fill("plain");
  for (let n = 0; n < handicap; n++) {
    // Mixed in from the goal backwards, and never into the first half of the plain cards.
    cards.splice(mixed ? Math.max(plain - n, Math.ceil(plain / 2)) : plain, 0, "handicap");
  }
  return cards;
}

async function create(values) {
  const tasks = values.tasks.split("\n").map((line) => line.trim()).filter(Boolean);
  if (tasks.length > MAX_TASKS || tasks.some((task) => task.length > MAX_TASK_LENGTH)) throw new Error(t("tasksTooLong"));
  const book = values.book ? load("book") : null;
  const json = {
    ...Object.fromEntries(Object.keys(TIMES).map((name) => [name, Number(values[name])])),
    ...Object.fromEntries(Object.keys(SWITCHES).map((name) => [name, name in values])),
    track: track(LENGTHS[values.length], "mixed" in values),
    rules: { reach: values.reach, typos: "typos" in values },
    tasks, lang, book, book_token: load("secrets", {})[book],
  };
  if (creating) return;
  creating = true;
  const { id, token } = await api("POST", "games", { json }).finally(() => { creating = false; });
  keepTokens(id, { host: token });
  // The service tells nobody an unplayed task, so the lobby takes them from here.
  if (tasks.length) save(`tasks.${id}`, tasks);
  location.assign(addressOf(id));
}
