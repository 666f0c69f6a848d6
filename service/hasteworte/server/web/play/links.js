// Links that carry a seat to another phone: showing one, and opening one.
import { api } from "../shared/api.js";
import { button, el, notify } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { closeDialog, openDialog } from "./dialog.js";
import { heading, hint } from "./parts.js";
import { keepTokens, linkWith } from "./tokens.js";

// The clipboard is there only over HTTPS; elsewhere the link is selected for copying by hand.
export function copyable(link) {
  const copy = async ({ target }) => {
    target.previousElementSibling.select();
    await navigator.clipboard?.writeText(link).then(() => { target.textContent = t("copied"); }, () => {});
  };
  return el("div.with-button.link", { "data-key": link },
    el("input", { readonly: true, value: link, "aria-label": t("link") }), button("", t("copy"), copy));
}

export async function showLink(session, tokens, title, line) {
  const image = await api("POST", `${session.path}/qr`, { json: { tokens }, asText: true });
  openDialog(() => [
    heading(title), hint(line),
    el("img.qr", { src: `data:image/svg+xml,${encodeURIComponent(image)}`, alt: title }),
    copyable(linkWith(session.id, tokens)),
  ]);
}

export async function openLink(session) {
  const given = new URLSearchParams(location.hash.slice(1)).getAll("token").slice(0, 2);
  if (!given.length || session.shared) return;
  const holder = (token) => api("GET", session.path, { token }).catch((error) => {
    if (error.code !== "wrong_token") throw error;
  });
  const tokens = {};
  let name;
  for (const token of given) {
    const view = await holder(token);
    if (view) tokens[view.role === "host" ? "host" : "player"] = token;
    else notify(t("deadLink"));
    name ??= view?.name;
  }
  const owner = session.tokens.player && (await holder(session.tokens.player))?.name;
  history.replaceState(null, "", location.pathname + location.search);
  if (!owner || !name || owner === name) return keepTokens(session.id, tokens);
  const borrow = () => {
    keepTokens(session.id, { host: null, ...tokens }, true);
    closeDialog();
    return session.refresh();
  };
  openDialog(() => [
    heading(t("borrow.title", { owner })), el("p", {}, t("borrow.line", { owner, name })),
    button("primary", t("borrow.yes", { name }), borrow), button("", t("borrow.no", { owner }), closeDialog),
  ], null);
}
