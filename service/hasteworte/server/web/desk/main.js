// The referee's desk.
import { api } from "../shared/api.js";
import { button, byId, debounced, el, fill, guarded, notify } from "../shared/dom.js";
import { lang, setUpLanguage, t } from "../shared/language.js";
import { load, save } from "../shared/storage.js";
import { REACHES } from "../shared/texts.js";
import { BookPanel } from "./book.js";
import { fromAddress, readCheck, toAddress, wordsOf } from "./check.js";
import { analyse } from "./parts.js";
import { SheetsPanel } from "./sheets.js";
import { TEXTS } from "./texts.js";
import { verdictCard } from "./verdict.js";

const EXAMPLES = [["Doktor", "Urwalddoktor"], ["Affe", "Giraffe"], ["Brot", "Brötchen"]];
const soon = debounced(update, 150);
const books = new BookPanel(update);
const sheets = new SheetsPanel(update);
let soFar = [];
let earlier = []; // the list as it was before each change, for undo
let latest = 0;

async function judge(check) {
  const { task, handicap, rules } = check;
  const words = wordsOf(check.words);
  const read = [...soFar, check.read].filter(Boolean);
  const shared = { lang, book: books.book?.id };
  const all = [{ name: "", words }, ...sheets.sheets];
  const asked = { ...shared, words, task: task || "Wörter", handicap: handicap || null };
  const [round, validation] = await Promise.all([
    (words.length || sheets.sheets.length) && api("POST", "strike/round", { json: { ...shared, read, sheets: all, task, rules } }),
    // A handicap that is still being typed must not hide the other verdicts.
    (task || handicap) && api("POST", "validate", { json: asked }).catch((error) => {
      if (error.code !== "handicap_not_understood") throw error;
      return api("POST", "validate", { json: { ...asked, handicap: null } }).then((reply) => ({ ...reply, error }));
    }),
  ]);
  // With one word read, /strike also says why a look-alike is none.
  const single = read.length === 1 && words.length
    && await api("POST", "strike", { json: { ...shared, read: read[0], words, task, rules } });
  const cases = await Promise.all(words.map(async (word, place) => {
    const strike = single ? { ...single.results[place], read: read[0] } : read.length ? round.sheets[0].results[place] : null;
    const answer = validation?.results?.[place];
    return {
      word, task, strike,
      answer: task || answer?.rule === "handicap" ? answer : null,
      readings: await analyse(word),
      readReadings: strike?.read ? await analyse(strike.read) : [],
    };
  }));
  const understood = [task && validation.task.understood_as, validation?.error?.message].filter(Boolean).join(" · ");
  return { cases: cases.filter((each) => each.strike || each.answer), sheets: round ? round.sheets.slice(1) : [], understood };
}

async function update() {
  const check = readCheck();
  const mine = ++latest;
  const address = toAddress(check, soFar, books.book?.id);
  history.replaceState(null, "", address ? `#${address}` : location.pathname);
  save("desk", toAddress({ ...check, read: "", words: "" }, soFar));
  byId("rules-summary").textContent = [check.rules.reach !== "contains" && t(`reach.${check.rules.reach}`), check.handicap].filter(Boolean).join(" · ");
  byId("round").hidden = !soFar.length && !earlier.length;
  byId("remember").disabled = !check.read;
  fill(byId("read-list"), soFar.map((word) => el("li", {}, word)));
  try {
    const found = await judge(check);
    if (mine !== latest) return;
    notify("");
    byId("verdicts").classList.remove("stale");
    Object.assign(byId("understood"), { textContent: found.understood, hidden: !found.understood });
    fill(byId("verdicts"), found.cases.length ? found.cases.map((each) => verdictCard(each, books.token && books.rule)) : welcome());
    sheets.draw(found.sheets);
  } catch (error) {
    if (mine !== latest) return;
    notify(error.message, { lasting: true });
    byId("verdicts").classList.add("stale");
    if (error.mayPass) setTimeout(() => mine === latest && update(), 2000);
  }
}

function welcome() {
  const tryOut = (read, words) => () => {
    Object.assign(byId("read"), { value: read });
    Object.assign(byId("words"), { value: words });
    update();
  };
  return el("div.card.stack.welcome", {}, el("h2", {}, t("welcome")), el("p", {}, t("welcomeHint")),
    el("div.row", {}, EXAMPLES.map(([read, word]) => button("", `${read} → ${word}`, tryOut(read, word)))));
}

function changeList(list) {
  earlier.push(soFar);
  soFar = list;
  update();
}

function remember() {
  const word = byId("read").value.trim();
  byId("read").value = "";
  byId("read").focus();
  if (word) changeList([...soFar, word]);
}

const suggestTasks = debounced(async () => {
  const query = new URLSearchParams({ q: byId("task").value, limit: 12 });
  const { tasks } = await api("GET", `tasks?${query}`).catch(() => ({ tasks: [] }));
  fill(byId("tasks"), tasks.map((task) => el("option", { value: task.text })));
}, 150);

const openAddress = guarded(async () => {
  const opened = fromAddress(location.hash.slice(1) || load("desk", ""));
  const book = opened.book ?? load("book");
  [soFar, earlier] = [opened.soFar, []];
  books.draw();
  await (book ? books.open(book).catch((error) => update().then(() => notify(error.message))) : update());
});

byId("reach").append(...REACHES.map((value) =>
  el("label.check", {}, el("input", { type: "radio", name: "reach", value }), el("span", { "data-text": `reach.${value}` }))));
setUpLanguage(TEXTS, () => { books.draw(); update(); });
for (const id of ["check", "options"]) {
  byId(id).addEventListener("input", soon);
  byId(id).addEventListener("submit", (event) => event.preventDefault());
}
byId("task").addEventListener("input", suggestTasks);
byId("task").addEventListener("focus", suggestTasks);
byId("read").addEventListener("keydown", ({ key }) => key === "Enter" && (soFar.length ? remember() : byId("words").focus()));
byId("words").addEventListener("keydown", ({ key, target }) => key === "Enter" && matchMedia("(hover: none)").matches && target.blur());
byId("remember").addEventListener("click", remember);
byId("undo").addEventListener("click", () => { soFar = earlier.pop() ?? soFar.slice(0, -1); update(); });
byId("new-round").addEventListener("click", () => { sheets.clear(); changeList([]); });
addEventListener("hashchange", openAddress);
openAddress();
api("GET", "handicaps").then(({ handicaps }) =>
  fill(byId("handicaps"), handicaps.filter((card) => !card.penalty).map((card) => el("option", { value: card.text }))), () => {});
