// Whole sheets, pasted or uploaded, struck by the words read so far.
import { api } from "../shared/api.js";
import { byId, debounced, el, fill, guarded } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { load, save } from "../shared/storage.js";

export class SheetsPanel {
  sheets = load("sheets", []);

  constructor(changed) {
    const [text, file] = [byId("sheets-text"), byId("sheets-file")];
    const take = guarded(async (body, name) => {
      const query = new URLSearchParams({ name });
      this.sheets = body ? (await api("POST", `sheets?${query}`, { body })).sheets : [];
      save("sheets", this.sheets);
      changed();
    });
    text.value = load("sheets-text", "");
    text.addEventListener("input", debounced(() => {
      save("sheets-text", text.value);
      take(text.value.trim() && text.value, "pasted.txt");
    }, 300));
    file.addEventListener("change", () => take(file.files[0], file.files[0]?.name.slice(-100)));
  }

  clear() {
    this.sheets = [];
    byId("sheets-text").value = byId("sheets-file").value = "";
    save("sheets", []);
    save("sheets-text", "");
  }

  draw(sheets) {
    fill(byId("sheets"), sheets.map(({ name, results }) =>
      el("section", {},
        el("h3", {}, name || t("sheet"), " ", el("small", {}, t("left", { count: results.filter((each) => !each.strike).length }))),
        el("ul.lines", {}, results.map(({ word, strike, disputable, explanation }) =>
          el("li", {}, strike ? el("s", {}, word) : word,
            disputable && [" ", el("span.badge.unsure", {}, t("disputable"))],
            (strike || disputable) && el("small", {}, explanation)))))));
  }
}
