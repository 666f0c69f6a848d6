// What the service finds about words. A case is { word, findings, complete, fault }.
// A finding answers one question: its kind (strike, double, answer, handicap or reading), whether
// the word counts (true, false or null), whether there is doubt, and an explanation.
import { lang, t } from "../shared/language.js";
import { spelledAlike, tidy } from "./link.js";
import { ask } from "./replies.js";
import { round } from "./round.js";
import { bookOf, outbox } from "./shelf.js";

export const allRead = () => tidy([...round.read, round.reading]);

function post(path, fields) {
  const { book, fault } = round.book ? bookOf(round.book) : { book: null };
  if (book === undefined) return { fault };
  const json = { ...fields, task: round.task.trim() || null, book: book?.id, lang };
  return ask("POST", path, { json }, book && [book.rulings.length, book.rulings.at(-1)?.id]);
}

const validate = (words, handicap) => post("validate", { words, handicap, wait: 0 });

// Each source gives { fault, at }, and `at(place)` is a finding, nothing, or missing until the reply is in.
const source = ({ reply, fault }, pick) => ({ fault: !reply && fault, at: reply && ((place) => pick(reply, place)) });

function strikes(words, read) {
  // With one word read, /strike also says why a look-alike is none.
  if (read.length === 1) {
    return source(post("strike", { read: read[0], words, rules: round.rules }),
      (reply, place) => strikeFinding({ ...reply.results[place], read: read[0] }));
  }
  return source(post("strike/round", { read, sheets: [{ name: "", words }], rules: round.rules }),
    (reply, place) => strikeFinding(reply.sheets[0].results[place]));
}

function strikeFinding({ word, read, strike, disputable, rule, explanation, matches }, kind = "strike") {
  const reason = read ? explanation : t("nothingStrikes", { word });
  return withVote({ kind, word, read, rule, explanation: reason, matches, counts: !strike, doubt: disputable });
}

function doubles(words) {
  return source(post("strike/duplicates", { words, rules: round.rules }), ({ groups, pairs }, place) => {
    const group = groups.find((each) => each.includes(place));
    const pair = pairs.find(({ first, second }) => second === place && group.includes(first));
    return pair && strikeFinding({ ...pair, word: words[place], read: words[pair.first], strike: true, matches: [] }, "double");
  });
}

const validity = ({ word, verdict, rule, explanation, pending }) => ({
  word, rule, explanation, pending,
  counts: { valid: true, invalid: false, unsure: null }[verdict],
  doubt: verdict === "unsure" || rule === "model",
});

const answers = (words) => source(validate(words),
  (reply, place) => withVote({ kind: "answer", task: round.task.trim(), ...validity(reply.results[place]) }));

// Asked apart from the answers, so that a handicap that is half typed hides no other verdict.
function handicaps(words) {
  const handicap = round.handicap.trim();
  const asked = validate(words, handicap);
  if (asked.fault?.code === "handicap_not_understood") {
    const unread = { kind: "handicap", handicap, counts: null, doubt: true, explanation: t("fault.handicap_not_understood") };
    return { at: (place) => withVote({ ...unread, word: words[place] }) };
  }
  // With the task, whose list knows what a misspelt word meant. The handicap is then named only if it fails.
  return source(asked, ({ results }, place) => {
    const { word, rule } = results[place];
    if (rule === "handicap" || !round.task.trim()) return withVote({ kind: "handicap", handicap, ...validity(results[place]) });
    return withVote({ kind: "handicap", handicap, word, counts: true, doubt: false, explanation: t("breaksNoHandicap") });
  });
}

// A vote holds at once, even while it is on its way to the book.
function withVote(finding) {
  const { kind, word } = finding;
  const voted = (counts, explanation) => ({ ...finding, counts, explanation, rule: "vote", doubt: false, pending: false });
  if (kind === "handicap") {
    const vote = round.waivers.findLast((each) => each.word === word && each.handicap === finding.handicap);
    return vote ? voted(vote.ayes >= vote.noes, t("votedOnHandicap", vote)) : finding;
  }
  const ruling = outbox().map((job) => job.ruling).findLast((each) => each?.word === word
    && (kind === "answer" ? each.task === finding.task : each.read && each.read === (finding.read ?? each.read)));
  return ruling ? { ...voted(ruling.valid ?? !ruling.strike, t("voteOnItsWay", ruling)), read: ruling.read } : finding;
}

function casesOf(words, sources) {
  const asked = sources.filter(Boolean);
  const fault = asked.find((each) => each.fault)?.fault;
  return words.map((word, place) => ({
    word, fault,
    complete: asked.every((each) => each.at),
    findings: asked.map((each) => each.at?.(place)).filter(Boolean),
  }));
}

// A word is not lost to its own reading, nor to another form of it on the reader's sheet.
function asItsReaders(found) {
  const isItself = (finding) => finding.kind === "strike" && spelledAlike(found.word, finding.read);
  if (!found.findings.some(isItself)) return found;
  const own = { kind: "reading", word: found.word, counts: true, explanation: t("readByItsOwner", found) };
  const others = found.findings.filter((each) => !isItself(each) && (each.kind !== "double" || spelledAlike(found.word, each.read)));
  return { ...found, findings: [...others, own], wasRead: true };
}

// `own` are the words that this player has read aloud.
export function judge(words, { read, own = [], handicapped = false, oneSheet = false }) {
  const cases = casesOf(words, words.length ? [
    read.length && strikes(words, read),
    oneSheet && words.length > 1 && doubles(words),
    round.task.trim() && answers(words),
    handicapped && round.handicap.trim() && handicaps(words),
  ] : []);
  return cases.map((found) => (own.some((word) => spelledAlike(word, found.word)) ? asItsReaders(found) : found));
}

// Each read word strikes itself, so only a strike by an earlier one tells anything.
export function judgeRead(words) {
  const all = words.length > 1 && strikes(words, words);
  const byEarlier = (place) => {
    const finding = all.at(place);
    return finding.counts === false && words.indexOf(finding.read) < place && finding;
  };
  return casesOf(words, [all && { ...all, at: all.at && byEarlier }, words.length && round.task.trim() && answers(words)]);
}
