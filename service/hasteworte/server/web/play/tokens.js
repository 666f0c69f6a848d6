// Whose phone this is in a game: { host, player }. A guest's tokens last only as long as their tab.
import { load, save } from "../shared/storage.js";

const guestKey = (id) => `hasteworte.guest.${id}`;

function guestTokens(id) {
  try {
    return JSON.parse(sessionStorage.getItem(guestKey(id)));
  } catch {
    return null;
  }
}

export const isGuest = (id) => guestTokens(id) !== null;
export const tokensOf = (id) => guestTokens(id) ?? load(`game.${id}`, {});
export const endGuest = (id) => sessionStorage.removeItem(guestKey(id));

export function keepTokens(id, tokens, guest = isGuest(id)) {
  if (guest) return sessionStorage.setItem(guestKey(id), JSON.stringify({ ...guestTokens(id), ...tokens }));
  save(`game.${id}`, { ...tokensOf(id), ...tokens });
  save("game", id);
}

export const addressOf = (id) => new URL(`play?${new URLSearchParams({ game: id })}`, location.href).href;

// After the #, so that the tokens reach no server's log.
export const linkWith = (id, tokens) => `${addressOf(id)}#${new URLSearchParams(tokens.map((token) => ["token", token]))}`;
