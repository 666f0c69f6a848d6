// Taking one's book to another device. The secret travels in the link's fragment alone.
import { button, el, field, share } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { addressOf } from "./link.js";
import { ask } from "./replies.js";
import { redraw, say, sayFault } from "./screen.js";
import { pathOf, secretOf } from "./shelf.js";

let shown = null;

export function moveOf(id) {
  if (shown !== id) return { id };
  const secret = secretOf(id);
  return { id, secret, ...ask("GET", `${pathOf(id)}/qr`, { token: secret, asText: true }) };
}

export function drawMove({ id, secret, reply, fault }) {
  const toggle = button("", t("moveBook"), () => {
    shown = secret ? null : id;
    redraw();
  }, { "aria-expanded": String(Boolean(secret)) });
  if (!secret) return toggle;
  const link = addressOf(new URLSearchParams({ book: id, secret }).toString());
  return [
    toggle,
    el("p", {}, t("moveHint")),
    ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname) && say("unsure", t("onlyLocal")),
    reply ? el("img.book-code", { src: `data:image/svg+xml,${encodeURIComponent(reply)}`, alt: t("bookCode") }) : sayFault(fault),
    field(t("bookLink"), { readonly: true, value: link, onfocus: ({ target }) => target.select() }),
    button("quiet", t("copyLink"), ({ target }) => share(link, target, t("copied"))),
  ];
}
