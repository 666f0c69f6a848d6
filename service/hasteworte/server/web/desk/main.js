// The referee's desk. Start reading at round.js, which holds the state, and replies.js, which asks the service.
import { button, byId } from "../shared/dom.js";
import { setUpLanguage, t } from "../shared/language.js";
import { drawBook } from "./book.js";
import { drawChecking } from "./checking.js";
import { drawDialog } from "./dialog.js";
import { drawHouseRules } from "./house-rules.js";
import { drawImporter } from "./importer.js";
import { drawNotices } from "./notices.js";
import { drawReading, noteTypedWord } from "./reading.js";
import { asking } from "./replies.js";
import { backToPreviousRound, dropToast, hasPreviousRound, isBlank, newRound, openAddress, round, visiting } from "./round.js";
import { onRedraw, paint, redraw } from "./screen.js";
import { drawSheets } from "./sheets.js";
import { lookAgain, receiveBook, sendOutbox } from "./shelf.js";
import "./sight.js";
import { drawTask, foldHandicap } from "./task.js";
import { TEXTS } from "./texts.js";

const VIEWS = {
  round: [drawTask, drawReading, drawChecking, drawRoundButtons],
  sheets: [drawSheets, drawImporter],
  book: [drawBook],
  rules: [drawHouseRules],
};
const wide = matchMedia("(min-width: 56rem)");
let view = "round";

// A wide screen always shows the round, and one more view beside it.
function draw() {
  const current = wide.matches && view === "round" ? "sheets" : view;
  for (const [name, parts] of Object.entries(VIEWS)) {
    const shown = name === current || (wide.matches && name === "round");
    byId(`${name}-view`).hidden = !shown;
    if (shown) for (const drawPart of parts) drawPart();
  }
  paint(byId("views"), current, () => Object.keys(VIEWS).map((name) =>
    button("", t(`view.${name}`), () => show(name), { "data-key": name, "aria-current": name === current && "true" })));
  drawDialog();
  drawNotices();
}

function show(name) {
  view = name;
  dropToast();
  if (name === "sheets") noteTypedWord();
  if (name === "book") lookAgain();
  redraw();
  scrollTo(0, 0);
}

function drawRoundButtons() {
  byId("new-round").disabled = isBlank();
  byId("previous-round").hidden = !hasPreviousRound();
}

// A link that brings a book's secret leaves the address, and so the history, at once.
function open() {
  const fields = new URLSearchParams(location.hash.slice(1));
  const brings = fields.get("book") && fields.get("secret");
  if (brings) history.replaceState({ own: true }, "", location.pathname);
  view = brings ? "book" : "round";
  openAddress();
  if (brings) receiveBook(fields.get("book"), fields.get("secret"));
  byId("importer").open = Boolean(round.pasted);
  // Who follows a link has come for its verdict.
  if (visiting && (round.checking || round.checked.length) && !wide.matches) byId("checking").scrollIntoView();
}

byId("new-round").addEventListener("click", ({ detail }) => {
  foldHandicap();
  newRound();
  if (!detail) byId("task").focus(); // pressed with a key
});
byId("previous-round").addEventListener("click", () => {
  backToPreviousRound();
  scrollTo(0, 0);
});
setUpLanguage(TEXTS, redraw);
onRedraw(() => asking(draw));
wide.addEventListener("change", redraw);
addEventListener("popstate", open);
document.addEventListener("visibilitychange", () => document.hidden || lookAgain());
open();
sendOutbox();
