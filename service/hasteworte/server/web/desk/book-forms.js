// Making, opening, exporting and importing a book. Each form has its own place for messages.
import { api } from "../shared/api.js";
import { byId, el } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { insist } from "./replies.js";
import { tell, useBook } from "./round.js";
import { counted, paint, redraw, say, sayFault } from "./screen.js";
import { adoptBook, bookToWriteIn, createBook, nameOf, pathOf, write } from "./shelf.js";

export const imported = new Map(); // by book, the rulings that its last import added
const notes = { "new-book-note": null, "open-book-note": null, "import-note": null };
const busy = new Set();

export function drawBookForms(book) {
  paint(byId("export"), book?.id, (id) => id && ["csv", "json"].map((format) =>
    el("a.button", { href: `${pathOf(id)}/export?format=${format}`, download: true }, t(`export.${format}`))));
  for (const [id, note] of Object.entries(notes)) paint(byId(id), note, () => note && (sayFault(note.fault) ?? drawImport(note)));
}

function drawImport({ name, added }) {
  if (!added.length) return say("good", t("importedNothing", { name }));
  const words = added.slice(0, 10).join(", ") + (added.length > 10 ? " …" : "");
  return say("good", t("importedFrom", { name, rulings: counted("rulings", added.length), words }));
}

async function submit(place, work, explain = (fault) => fault) {
  const show = (note) => {
    notes[place] = note;
    redraw();
  };
  if (busy.has(place)) return;
  busy.add(place);
  show(null);
  await insist(async () => show(await work() ?? null), (fault) => show({ fault: explain(fault) }));
  busy.delete(place);
}

for (const [name, open] of Object.entries({
  "new-book": (fields) => createBook(fields.name.value.trim()),
  "open-book": async ({ id, secret }) => {
    await adoptBook(id.value.trim(), secret.value.trim());
    return id.value.trim();
  },
})) {
  byId(name).addEventListener("submit", (event) => {
    event.preventDefault();
    submit(`${name}-note`, async () => {
      const id = await open(byId(name).elements);
      byId(name).reset();
      useBook(id);
      tell(["bookInUse", { name: nameOf(id) }]);
    });
  });
}

byId("book-file").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (!file) return;
  const body = await file.arrayBuffer();
  target.value = "";
  const isUnreadable = ({ code }) => ["unreadable_file", "invalid_json", "invalid_request"].includes(code);
  let last; // from before the first try, whose reply may be all that was lost
  submit("import-note", async () => {
    const id = await bookToWriteIn();
    last ??= (await api("GET", pathOf(id))).rulings.at(-1)?.id ?? 0;
    const added = (await write(id, "POST", "import", { body })).rulings.filter((each) => each.id > last);
    imported.set(id, added.map((each) => each.id));
    return { name: file.name, added: added.map((each) => each.ruling.word) };
  }, (fault) => (isUnreadable(fault) ? { ...fault, code: "no_book_file" } : fault));
});
