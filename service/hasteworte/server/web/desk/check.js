// What is being checked: in the form, and in the page's address, which is the link to share.
import { byId } from "../shared/dom.js";
import { REACHES } from "../shared/texts.js";

const TEXT_FIELDS = ["read", "words", "task", "handicap"];

export function readCheck() {
  const check = Object.fromEntries(TEXT_FIELDS.map((name) => [name, byId(name).value.trim()]));
  const reach = document.querySelector("[name=reach]:checked").value;
  return { ...check, rules: { reach, typos: byId("typos").checked } };
}

// The comma in "Obama, B." parts nothing.
export const wordsOf = (text) =>
  text.split(/;|,(?!\s*\p{L}\.)/u).map((word) => word.trim()).filter(Boolean).slice(0, 20);

export function toAddress(check, soFar, book) {
  const fields = new URLSearchParams(TEXT_FIELDS.filter((name) => check[name]).map((name) => [name, check[name]]));
  for (const word of soFar) fields.append("before", word);
  if (check.rules.reach !== "contains") fields.set("reach", check.rules.reach);
  if (!check.rules.typos) fields.set("typos", "no");
  if (book) fields.set("book", book);
  return fields.toString();
}

export function fromAddress(address) {
  const fields = new URLSearchParams(address);
  for (const name of TEXT_FIELDS) byId(name).value = fields.get(name) ?? "";
  const reach = REACHES.find((each) => each === fields.get("reach")) ?? "contains";
  document.querySelector(`[name=reach][value=${reach}]`).checked = true;
  byId("typos").checked = fields.get("typos") !== "no";
  return { soFar: fields.getAll("before"), book: fields.get("book") };
}
