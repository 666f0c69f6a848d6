// A word drawn as its parts. The API counts offsets in code points, so this does too.
import { el } from "../shared/dom.js";
import { ask } from "./replies.js";

export const readingsOf = (word) => ask("GET", `analyze?${new URLSearchParams({ word })}`).reply?.readings ?? [];

export function drawParts(word, readings, shared) {
  const letters = [...word];
  const fits = (reading) => shared.every((span) => reading.parts.some((part) => part.start === span.start));
  const parts = (readings.find(fits) ?? readings[0])?.parts ?? [];
  const cuts = [...new Set([0, ...parts.map((part) => part.start)])].sort((a, b) => a - b);
  const boxes = cuts.map((start, place) => {
    const end = cuts[place + 1] ?? letters.length;
    const span = shared.find((each) => each.start < end && each.end > start);
    const text = (from, to) => letters.slice(from, to).join("");
    if (!span) return el("span", {}, text(start, end).trim());
    const [from, to] = [Math.max(span.start, start), Math.min(span.end, end)];
    return el("span", {}, text(start, from), el("mark", {}, text(from, to)), text(to, end).trimEnd());
  });
  return el("span.parts", { role: "img", "aria-label": boxes.map((box) => box.textContent).join(" + ") }, boxes);
}
