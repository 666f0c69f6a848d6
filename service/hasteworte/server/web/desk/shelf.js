// The books that this browser knows, and the changes to them that are still to be sent.
import { api } from "../shared/api.js";
import { lang, t } from "../shared/language.js";
import { load, save } from "../shared/storage.js";
import { ask, insist } from "./replies.js";
import { change, ownBook, round, tell, useBook } from "./round.js";
import { redraw } from "./screen.js";

const latest = new Map(); // each book as it was last seen
const seen = new WeakSet(); // replies that are no news, and may be older than a write
let [looks, sending] = [0, false];
export let outboxFault = null;

export const secretOf = (id) => (Object.hasOwn(load("secrets", {}), id) ? load("secrets")[id] : null);
export const ownBooks = () => Object.keys(load("secrets", {})).filter((id) => latest.get(id) !== null);
export const nameOf = (id) => new Map(Object.entries(load("book-names", {}))).get(id) || id;
export const outbox = () => load("outbox", []);
export const removedFrom = (id) => load("removed-rulings", []).filter((each) => each.book === id);
export const pathOf = (id) => `books/${encodeURIComponent(id)}`;
const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);

// `book` is null if there is no such book, and undefined until that is known.
export function bookOf(id) {
  const { reply, fault } = /^\w+$/.test(id) ? ask("GET", pathOf(id), {}, looks) : { fault: { code: "unknown_book" } };
  if (reply && !seen.has(reply)) remember(reply);
  if (fault?.code === "unknown_book") latest.set(id, null);
  return { book: latest.get(id), fault };
}

function remember(book) {
  seen.add(book);
  latest.set(book.id, book);
  save("book-names", { ...load("book-names", {}), [book.id]: book.name });
}

// Another device may have written in the meantime.
export function lookAgain() {
  looks++;
  redraw();
}

export async function write(id, method, path, content) {
  const book = await api(method, `${pathOf(id)}/${path}`, { token: secretOf(id), ...content });
  remember(book);
  looks++;
  return book;
}

export async function createBook(name) {
  name ||= t("defaultBookName", { date: new Date().toLocaleDateString(lang === "de" ? "de-DE" : "en-GB") });
  const { id, token } = await api("POST", "books", { json: { name } });
  save("secrets", { ...load("secrets", {}), [id]: token });
  remember({ id, name, rulings: [] });
  return id;
}

export async function adoptBook(id, token) {
  if (!token) return remember(await api("GET", pathOf(id)));
  // An empty import changes nothing, but tells whether the secret is right.
  await write(id, "POST", "import", { json: { rulings: [] }, token });
  return save("secrets", { ...load("secrets", {}), [id]: token });
}

// Where a vote goes: the book in use or else one's own, if there is one to write in.
export const writableBook = () => [round.book, ownBook()].find((id) => ownBooks().includes(id)) ?? null;

export async function bookToWriteIn() {
  const id = writableBook() ?? await createBook();
  if (round.book !== id) useBook(id);
  return id;
}

// `hands` goes back into the round if the book refuses the ruling.
export function addRuling(ruling, hands) {
  const book = writableBook();
  if (book && round.book !== book) useBook(book);
  save("removed-rulings", load("removed-rulings", []).filter((each) => !same(each, { book, ruling })));
  post({ book, ruling, hands });
}

export function removeRuling(book, { id, ruling }) {
  save("removed-rulings", [{ book, ruling }, ...load("removed-rulings", [])].slice(0, 20));
  post({ book, remove: id });
}

export const receiveBook = (book, secret) => post({ book, secret });

function post(job) {
  save("outbox", [...outbox(), job]);
  sendOutbox();
  redraw();
}

// In order. Each job may be sent twice without harm.
export async function sendOutbox() {
  if (sending) return;
  sending = true;
  while (outbox().length) {
    const [job] = outbox();
    outboxFault = null;
    await insist(() => carryOut(job), (fault) => {
      outboxFault = fault.code === "unknown_ruling" ? null : fault;
      if (outboxFault && !fault.passing && job.ruling) giveBack(job, fault);
      redraw();
    });
    if (outboxFault?.passing) outboxFault = null;
    save("outbox", outbox().slice(same(outbox()[0], job) ? 1 : 0));
    redraw();
  }
  sending = false;
}

function giveBack({ ruling, hands }, fault) {
  looks++;
  change(() => Object.assign(round.hands, hands), ["voteRefused", { word: ruling.word, fault }]);
}

async function carryOut({ book, ruling, remove, secret }) {
  if (ruling) return write(book ?? await bookToWriteIn(), "POST", "rulings", { json: ruling });
  if (remove) return write(book, "DELETE", `rulings/${remove}`);
  await adoptBook(book, secret);
  useBook(book);
  return tell(["bookArrived", { name: nameOf(book) }]);
}
