// The service's replies, each kept under its request, so that none can pass for another's.
// Drawing asks for what it needs; what is missing is fetched until it comes, and drawn then.
import { api } from "../shared/api.js";
import { redraw } from "./screen.js";

const PAUSE = 220; // milliseconds after a keystroke
const AGAIN = 1500;
const KEPT = 200;
const entries = new Map();
const wanted = new Set();
let [timer, typedAt] = [null, 0];

// `version` stands for what the request does not show, such as the state of a book.
export function ask(method, path, content = {}, version = null) {
  const key = JSON.stringify([path, content, version]);
  if (!entries.has(key)) entries.set(key, { call: () => api(method, path, content), due: 0 });
  const entry = entries.get(key);
  wanted.add(entry);
  return { reply: entry.reply, fault: entry.fault };
}

export function asking(draw) {
  wanted.clear();
  draw();
  for (const [key, entry] of entries) if (entries.size > KEPT && !wanted.has(entry)) entries.delete(key);
  clearTimeout(timer);
  const next = Math.max(Math.min(...[...wanted].map((entry) => entry.due)), typedAt + PAUSE);
  if (next < Infinity) timer = setTimeout(sendDue, next - performance.now());
}

function sendDue() {
  for (const entry of wanted) if (entry.due <= performance.now() + 5) send(entry);
  redraw();
}

async function send(entry) {
  entry.due = Infinity;
  try {
    [entry.reply, entry.fault] = [await entry.call(), undefined];
  } catch (error) {
    entry.fault = faultOf(error);
  }
  // Short requests, since waiting for a model would hold one of the browser's few connections.
  const again = entry.fault ? entry.fault.passing : entry.reply.results?.some((each) => each.pending);
  if (again) entry.due = performance.now() + AGAIN;
  redraw();
}

export function faultOf(error) {
  if (error.status === undefined) throw error;
  const line = /(?:^|\bline |:)(\d+): /.exec(error.detail ?? "")?.[1];
  return { code: error.code, passing: error.mayPass || error.status === 429, line };
}

// For what is sent once: tries until it works or is refused, and tells of each fault.
export async function insist(work, tell) {
  for (;;) {
    try {
      return await work();
    } catch (error) {
      const fault = faultOf(error);
      tell(fault);
      if (!fault.passing) return undefined;
      await new Promise((resolve) => setTimeout(resolve, AGAIN));
    }
  }
}

addEventListener("input", ({ target }) => {
  if (target.matches("textarea, input:not([type])")) typedAt = performance.now();
}, true);
