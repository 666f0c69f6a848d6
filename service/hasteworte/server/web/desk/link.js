// A check as the fragment of an address, which no browser sends to a server.
import { REACHES } from "../shared/texts.js";

export const spelledAlike = (first, second) => first.trim().toLowerCase() === second?.trim().toLowerCase();

export function toLink({ task, handicap, handicapped, read, reading, checked, checking, objecting, waivers, rules, book }) {
  const objects = objecting && [...checked, checking].some((word) => spelledAlike(word, read.at(-1)));
  const fields = [
    ["task", task],
    ...read.map((word) => ["before", word]),
    ["read", reading],
    ...[...checked, checking].map((word) => ["word", word]),
    ["objection", objects ? "yes" : ""],
    ["handicap", handicapped ? handicap : ""],
    ...waivers.filter((each) => each.handicap === handicap.trim()).map(({ word, ayes, noes }) => ["vote", `${ayes}:${noes}:${word}`]),
    ["reach", rules.reach === "contains" ? "" : rules.reach],
    ["typos", rules.typos ? "" : "no"],
    ["book", book ?? ""],
  ];
  return new URLSearchParams(fields.map(([name, text]) => [name, text.trim()]).filter(([, text]) => text)).toString();
}

export function fromLink(fragment) {
  const fields = new URLSearchParams(fragment);
  const text = (name) => fields.get(name)?.trim() ?? "";
  // `words` holds several, but the comma in "Obama, B." parts nothing.
  const words = tidy([...text("words").split(/;|,(?!\s*\p{L}\.)/u), ...fields.getAll("word")]);
  const votes = fields.getAll("vote").map((vote) => /^(\d+):(\d+):(.+)$/s.exec(vote)).filter(Boolean);
  return {
    task: text("task"),
    handicap: text("handicap"),
    read: tidy(fields.getAll("before")),
    reading: text("read"),
    checked: words.length > 1 ? words : [],
    checking: words.length === 1 ? words[0] : "",
    objecting: text("objection") === "yes",
    waivers: votes.map(([, ayes, noes, word]) => ({ handicap: text("handicap"), word, ayes: +ayes, noes: +noes })),
    rules: { reach: REACHES.find((each) => each === text("reach")) ?? "contains", typos: text("typos") !== "no" },
    book: text("book") || null,
  };
}

export const tidy = (words) => words.map((word) => word.trim()).filter(Boolean);

export const addressOf = (fragment) => `${location.origin}${location.pathname}${fragment && "#"}${fragment}`;
