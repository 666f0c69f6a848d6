// Keeps the verdict above a phone's keyboard, together with the field that is being typed in.
import { byId } from "../shared/dom.js";

const MARGIN = 8;

export function keepInSight() {
  const field = document.activeElement;
  if (field !== byId("word") && field !== byId("read")) return;
  const { offsetTop, height, scale } = visualViewport;
  if (scale > 1.01) return; // who zooms in chooses what to see
  const hidden = byId("verdict").getBoundingClientRect().bottom + MARGIN - (offsetTop + height);
  const spare = field.getBoundingClientRect().top - MARGIN - offsetTop;
  if (hidden >= 1 && spare >= 1) scrollBy(0, Math.min(hidden, spare));
}

visualViewport.addEventListener("resize", keepInSight);
// On a click, not on focus, which would move the field from under the finger.
for (const type of ["click", "keyup", "input", "submit"]) byId("round-view").addEventListener(type, keepInSight);
