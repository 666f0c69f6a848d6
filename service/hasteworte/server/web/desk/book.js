// The book in use with its rulings, and the list of one's own books.
import { button, byId, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { drawBookForms, imported } from "./book-forms.js";
import { drawMove, moveOf } from "./book-move.js";
import { round, useBook } from "./round.js";
import { counted, paint, say, sayFault } from "./screen.js";
import { addRuling, bookOf, nameOf, outbox, outboxFault, ownBooks, removedFrom, removeRuling, secretOf } from "./shelf.js";

export function drawBook() {
  const id = round.book;
  const { book, fault } = id ? bookOf(id) : {};
  const own = Boolean(id && secretOf(id));
  const jobs = outbox().filter((job) => job.book === id || !job.book);
  const stored = (book?.rulings ?? []).filter((each) => !jobs.some((job) => job.remove === each.id));
  const rulings = prevailing([...stored, ...jobs.filter((job) => job.ruling)]);
  paint(byId("book-title"), { name: id && nameOf(id), own, count: book && rulings.length }, drawTitle);
  paint(byId("book-note"), outboxFault ?? fault, sayFault);
  paint(byId("book"), { id, own, rulings, removed: own ? removedFrom(id) : [], fresh: imported.get(id) ?? [], move: own && book && moveOf(id) }, drawRulings);
  const others = ownBooks().filter((each) => each !== id && bookOf(each).book !== null);
  paint(byId("shelf"), { id, own, others: others.map((each) => [each, nameOf(each)]) }, drawShelf);
  byId("shelf").hidden = !id && !others.length;
  drawBookForms(book);
}

// The latest first, and none that a later one overrules.
function prevailing(rulings) {
  const subjects = new Set();
  return rulings.toReversed().filter(({ ruling }) => {
    const subject = JSON.stringify([ruling.kind, ruling.read ?? ruling.task, ruling.word]).toLowerCase();
    return !subjects.has(subject) && subjects.add(subject);
  });
}

function drawTitle({ name, own, count }) {
  if (!name) return [el("h2", {}, t("noBook")), el("p", {}, t("bookHint"))];
  return [
    el("h2", {}, name),
    el("p.hint", {}, t(own ? "ownBook" : "foreignBook"), " ", count != null && (count ? counted("rulings", count) : t("noRulings"))),
  ];
}

function drawRulings({ id, own, rulings, removed, fresh, move }) {
  const act = (label, { word }, work) => button("quiet", t(label), work, { "aria-label": `${t(label)}: ${word}` });
  return [
    removed.length > 0 && el("ul.lines.removed", { "aria-label": t("removedRulings") }, removed.map(({ ruling }) =>
      line(ruling, t("wasRemoved"), act("bringBack", ruling, () => addRuling(ruling))))),
    rulings.length > 0 && el("ul.lines.rulings", {}, rulings.map((each) =>
      line(each.ruling, each.id ? fresh.includes(each.id) && t("newlyImported") : t("notYetStored"),
        own && each.id && act("remove", each.ruling, () => removeRuling(id, each))))),
    move && drawMove(move),
  ];
}

function line(ruling, tag, action) {
  const counts = ruling.valid ?? !ruling.strike;
  return el("li.heading", {},
    el("div", {}, say(counts ? "good" : "bad", t(counts ? "ruledYes" : "ruledNo", ruling)),
      el("small", {}, [t(`ruledAbout.${ruling.kind}`, ruling), ruling.note, tag].filter(Boolean).join(" · "))),
    action);
}

function drawShelf({ id, own, others }) {
  const entry = (name, action) => el("li.heading", {}, el("span", {}, name), action);
  const use = (other, name) => button("quiet", t("useBook"), () => useBook(other), { "aria-label": `${t("useBook")}: ${name}` });
  return [
    el("h2", {}, t("myBooks")),
    el("ul.lines", {},
      own && entry(nameOf(id), el("small", {}, t("inUse"))),
      others.map(([other, name]) => entry(name, use(other, name)))),
    id && button("quiet", t("withoutBook"), () => useBook(null)),
  ];
}
