// The book of rulings that the desk judges by.
import { api } from "../shared/api.js";
import { button, byId, el, field, fill, form, guarded } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { load, save } from "../shared/storage.js";

export class BookPanel {
  book = null;

  constructor(changed) {
    this.changed = changed;
  }

  // Secrets outlive the closing of a book, so that a link to another book never costs one.
  get token() {
    return this.book && load("secrets", {})[this.book.id];
  }

  async open(id, token) {
    const book = await api("GET", `books/${encodeURIComponent(id)}`);
    if (token) {
      // An empty import changes nothing, but tells whether the secret is right.
      await api("POST", `books/${book.id}/import`, { json: { rulings: [] }, token });
      save("secrets", { ...load("secrets", {}), [book.id]: token });
    }
    this.show(book);
  }

  async write(method, path, content) {
    this.show(await api(method, `books/${this.book.id}/${path}`, { ...content, token: this.token }));
  }

  rule = (ruling) => this.write("POST", "rulings", { json: ruling });

  show(book) {
    this.book = book;
    if (!book || this.token) save("book", book?.id ?? null);
    this.draw();
    this.changed();
  }

  draw() {
    const { book } = this;
    byId("book-summary").textContent = book ? `${book.name || book.id} (${book.rulings.length})` : "";
    fill(byId("book"), book ? this.contents(book) : this.opening());
  }

  opening() {
    const create = async (json) => {
      const { id, token } = await api("POST", "books", { json });
      await this.open(id, token);
    };
    return [
      el("p.hint", {}, t("bookHint")),
      form(create, field(t("bookName"), { name: "name", maxlength: 100 }), el("button.primary", {}, t("createBook"))),
      form(({ id, token }) => this.open(id.trim(), token.trim()),
        field(t("bookId"), { name: "id", required: true, autocapitalize: "off" }),
        field(t("bookSecret"), { name: "token", autocapitalize: "off" }),
        el("button", {}, t("openBook"))),
    ];
  }

  contents(book) {
    const upload = guarded(({ target }) => this.write("POST", "import", { body: target.files[0] }));
    return [
      book.rulings.length ? el("ul.lines", {}, book.rulings.toReversed().map((each) => this.line(each)))
        : el("p.hint", {}, t("noRulings")),
      field(t("bookId"), { readonly: true, value: book.id }),
      this.token && [
        field(t("bookSecret"), { readonly: true, value: this.token }),
        el("p.hint", {}, t("keepSecret")),
        field(t("importFile"), { type: "file", accept: ".json,.csv", onchange: upload }),
      ],
      el("div.row", {},
        ["json", "csv"].map((format) =>
          el("a.button.quiet", { href: `books/${book.id}/export?format=${format}` }, t("exportAs", { format: format.toUpperCase() }))),
        button("quiet", t("closeBook"), () => this.show(null))),
    ];
  }

  line({ id, ruling }) {
    const verdict = ruling.kind === "strike" ? (ruling.strike ? "struck" : "kept") : (ruling.valid ? "valid" : "invalid");
    return el("li.row.spread", {},
      el("span", {}, `${ruling.read ?? ruling.task} → ${ruling.word}: `, el("strong", {}, t(verdict)), el("small", {}, ruling.note)),
      this.token && button("quiet", t("undo"), () => this.write("DELETE", `rulings/${id}`)));
  }
}
