// People come and go: joining, coming back, and the menu with all that concerns a seat.
import { api } from "../shared/api.js";
import { button, el, field, form } from "../shared/dom.js";
import { t } from "../shared/language.js";
import { closeDialog, confirmThen, openDialog } from "./dialog.js";
import { copyable, showLink } from "./links.js";
import { card, heading, hint } from "./parts.js";
import { addressOf, endGuest, isGuest } from "./tokens.js";

const MAX_SEATS = 8;

export function joining(session) {
  const { view, tokens } = session;
  if (view.seat !== null || view.phase === "finished" || (tokens.host && view.settings.moderator)) return null;
  const { teams } = view.settings;
  if (!teams && view.players.length >= MAX_SEATS) return card("full", el("p", {}, t("error.game_full")), hint(t("watching")));
  const join = ({ name, age = "", team }) => {
    if (!name.trim()) throw new Error(t("nameMissing"));
    if (teams && !team.trim()) throw new Error(t("teamMissing"));
    if (age.trim() && !(Number.isInteger(+age) && age >= 1 && age <= 130)) throw new Error(t("ageWrong"));
    return session.join({ name, age: Number(age) || null, team: team ?? null });
  };
  return card("joining", heading(t(tokens.host && !view.round ? "hostJoins" : "joinGame")), view.round > 0 && hint(t("lateHint")),
    form(join,
      field(t("name"), { name: "name", class: "large", maxlength: 40 }),
      teams && field(t("team"), { name: "team", maxlength: 40, list: "teams" }),
      teams && el("datalist", { id: "teams" }, view.players.map((player) => el("option", { value: player.name }))),
      view.round === 0 && field(t("age"), { name: "age", inputmode: "numeric", maxlength: 3 }),
      el("button.primary", { "data-key": "join" }, t("join"))),
    view.round > 0 && hint(t("lostSeatHint")));
}

export function ownSeat(session) {
  const { view, me } = session;
  if (!me || view.phase === "finished") return null;
  if (me.left) return card("away", el("p", {}, t("youLeft")), button("primary", t("resumePlay"), () => session.act("resume")));
  const waits = (!me.plays || view.sheet === null) && view.phase !== "round_over";
  return waits && card("away", el("p", {}, t("youWait")));
}

const remove = (session, name, whom) => () =>
  confirmThen(t("removeAsk", { name }), () => el("p", {}, t("removeLine")), t("removeName", { name }), () => session.act("remove", whom()));

// By name, as seats move up when someone leaves the lobby.
const removeSeat = (session, { name }) => remove(session, name, () => {
  const player = session.view.players.find((each) => each.name === name);
  if (!player) throw new Error(t("error.no_such_seat"));
  return { seat: player.seat };
});

export function absentees(session) {
  const { view, tokens } = session;
  const absent = view.players.filter((player) => player.missed_wait && !player.left && player.seat !== view.seat);
  return (tokens.host || view.role === "player") && view.phase !== "finished" && absent.length > 0 && card("absent",
    absent.map((player) => [el("p", {}, t("missedWait", player)), button("", t("goOnWithout", player), removeSeat(session, player))]));
}

export const invitation = (session) => [
  el("p.code", {}, session.id), el("img.qr", { src: `${session.path}/qr`, alt: t("qr") }), copyable(addressOf(session.id)),
];

export const screenLink = (session) => el("a.button.quiet", { href: `${addressOf(session.id)}&screen`, target: "_blank" }, t("sharedScreen"));

export function takeOver(session) {
  const take = () => {
    closeDialog();
    return session.act("take_over");
  };
  return session.view.role === "member" && session.view.sheet && button("", t("takeOver"), take);
}

export const showMenu = (session) => openDialog(() => {
  const { view, tokens, me } = session;
  const own = [tokens.player, tokens.host].filter(Boolean);
  const giveBack = () => {
    endGuest(session.id);
    closeDialog();
    return session.refresh();
  };
  const leave = () => confirmThen(t("leaveAsk"), () => el("p", {}, t("leaveLine")), t("leave"), () => session.act("leave"));
  return [
    heading(t("menuTitle", view)),
    button("", t("inviteMore"), () => openDialog(() => [heading(t("invite")), invitation(session)])),
    own.length > 0 && button("", t("otherPhone"), () => showLink(session, own, t("otherPhone"), t("otherPhoneLine"))),
    takeOver(session),
    isGuest(session.id) && button("", t("giveBack"), giveBack),
    me && !me.left && button("", t("leave"), leave),
    tokens.host && view.players.length > 0 && el("details.inline", {}, el("summary", {}, t("managePeople")), el("ul.lines", {}, view.players.map((player) => manage(session, player)))),
    screenLink(session),
  ];
});

function manage(session, player) {
  const line = (name, ...controls) => el("li.manage", { "data-key": `${player.seat} ${name} ${controls.length}` }, el("strong", {}, name), controls);
  const named = (label, name) => ({ "aria-label": `${label}: ${name}` });
  const reissue = (name) => button("quiet", t("newLink"), () => confirmThen(t("newLinkFor", { name }), () => el("p", {}, t("newLinkLine", { name })), t("newLinkYes"), async () => {
    const { token } = await api("POST", `${session.path}/players/${player.seat}/token?${new URLSearchParams({ member: name })}`, { token: session.tokens.host });
    await showLink(session, [token], t("newLinkFor", { name }), t("newLinkShow", { name }));
  }), named(t("newLink"), name));
  const removing = (name, work) => !player.left && button("quiet", t("remove"), work, named(t("remove"), name));
  const people = (player.members.length ? player.members : [player.name]).filter((name) => name !== session.view.name);
  return [
    player.members.length > 1 && line(t("wholeTeam", player), removing(player.name, removeSeat(session, player))),
    people.map((name) => line(name, reissue(name), removing(name, remove(session, name, () => ({ member: name }))))),
  ];
}
