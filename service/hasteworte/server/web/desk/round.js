// The round on the desk: one's own, kept in the browser, or a visit to someone's link.
import { load, save } from "../shared/storage.js";
import { addressOf, fromLink, toLink } from "./link.js";
import { redraw } from "./screen.js";

const blank = () => ({
  task: "",
  handicap: "",
  handicapped: true, // whether the checked words fall under it
  read: [],
  reading: "", // in the field, and not yet noted
  checked: [],
  checking: "",
  objecting: true, // whether checking the word just noted means its reader's, not another player's
  whole: [], // answers whose commas were said to part nothing
  sheets: [],
  pasted: "",
  hands: {}, // counts that are not yet kept, by question
  waivers: [], // votes on the handicap, which end with the round
});

export const blankSheet = (name = "", words = []) => ({ name, words, writing: "", read: [], handicapped: false });

export let round;
export let visiting = false;
export let toast = null; // { text: [name, values], before }, until the next change
let addressTimer;

function ownRound() {
  if (load("round")) return { ...blank(), ...load("round") };
  // What the first release kept, or nothing.
  const sheets = load("sheets", []).map(({ name, words }) => blankSheet(name, words));
  return { ...blank(), ...fromLink(load("desk", "")), objecting: true, sheets, book: load("book") };
}

// The address always holds the check. Its history entry tells a reload from somebody's link.
export function openAddress() {
  clearTimeout(addressTimer);
  const [fragment, own] = [location.hash.slice(1), ownRound()];
  visiting = Boolean(history.state?.visit || (fragment && !history.state?.own && fragment !== toLink(own)));
  round = visiting ? history.state?.visit ?? { ...blank(), ...fromLink(fragment) } : own;
  toast = null;
  writeAddress();
  redraw();
}

export function goHome() {
  history.pushState({ own: true }, "");
  openAddress();
}

function writeAddress() {
  // A bookmark of the empty desk is no link to a check.
  const fragment = visiting || !isBlank() ? toLink(round) : "";
  history.replaceState(visiting ? { visit: round } : { own: true }, "", addressOf(fragment));
}

export function change(edit, text = null, { undoable = false } = {}) {
  toast = text && { text, before: undoable && structuredClone(round) };
  edit(round);
  if (!visiting) save("round", round);
  // Safari refuses more than three changes of address a second.
  clearTimeout(addressTimer);
  const from = location.href;
  addressTimer = setTimeout(() => location.href === from && writeAddress(), 350);
  redraw();
}

export const changeUndoably = (edit, text) => change(edit, text, { undoable: true });
export const dropToast = () => { toast = null; };
export const tell = (text) => change(() => {}, text);

export function undo() {
  const { before } = toast;
  change(() => Object.assign(round, before));
}

// The book that is opened for a vote is also that of one's own round, unless it has one.
export function useBook(id) {
  if (visiting && !ownRound().book && Object.hasOwn(load("secrets", {}), id)) save("round", { ...ownRound(), book: id });
  change(() => { round.book = id; });
}

export const ownBook = () => ownRound().book;

export const isBlank = ({ task, handicap, read, reading, checked, checking, sheets, pasted } = round) =>
  ![task, handicap, read, reading, checked, checking, pasted, ...sheets.flatMap((sheet) => [sheet.words, sheet.writing])]
    .some((each) => each.length);

// House rules, the book and the players' names stay.
export function newRound() {
  if (!visiting) save("previous-round", round);
  const sheets = round.sheets.map(({ name }) => blankSheet(name));
  changeUndoably(() => Object.assign(round, blank(), { sheets }), ["roundBegun"]);
}

export function hasPreviousRound() {
  const previous = !visiting && load("previous-round");
  return Boolean(previous) && JSON.stringify(previous) !== JSON.stringify(round);
}

// The two change places, so that this loses nothing either.
export function backToPreviousRound() {
  const previous = { ...load("previous-round"), rules: round.rules, book: round.book };
  save("previous-round", isBlank() ? null : round);
  change(() => Object.assign(round, previous), ["roundBack"]);
}

addEventListener("pagehide", () => visiting && writeAddress());
// Another tab must not write an older round over this one.
addEventListener("storage", ({ key }) => key === "hasteworte.round" && !visiting && openAddress());
