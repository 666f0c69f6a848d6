// Small pieces that the screens share.
import { el } from "../shared/dom.js";
import { lang, t } from "../shared/language.js";

export const card = (key, ...children) => el(`section.card.stack.${key}`, { "data-key": key }, children);
export const heading = (text) => el("h2", { tabindex: -1 }, text);
export const hint = (text) => text && el("p.hint", {}, text);
export const warning = (text) => text && el("p.note.unsure", {}, text);
export const badge = (tone, text) => el(`span.badge.${tone}`, {}, text);
export const pawn = (player) => el(`span.pawn.seat${player.seat}`, { "aria-hidden": "true" }, [...player.name][0].toUpperCase());

export const names = (players) => players.map((player) => player.name).join(", ");
export const counted = (name, count, values) => t(count === 1 ? `${name}.one` : name, { count, ...values });
export const wordsRead = (view, seat) => view.read.filter((word) => word.seat === seat && !word.rejected).length;
export const yetToBid = (view) => view.players.filter((player) => player.plays && !player.cards_laid);
export const yetToVote = (view) => view.players.filter((player) => player.plays && !view.vote.voted.includes(player.seat));
export const waitingFor = (players) => players.length > 0 && el("p", {}, t("waitingFor", { names: names(players) }));

// The service explains in the game's language; on a page in the other, the rule's name has to do.
export const reason = (view, text, rule) => (view.settings.lang === lang ? text : t.has(`rule.${rule}`) && t(`rule.${rule}`));

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
