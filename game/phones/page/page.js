// Draws the screen that the game sends. Text only ever goes in through `textContent`.

import { Awake } from "./awake.js";
import { element, showButtons } from "./buttons.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { Field } from "./field.js";

const BLANK = "___";
const CODE = { label: "Code", longest: 4, submit: { label: "Enter", id: "code", look: "go" } };
const LOST = "That tap may not have reached the game. Check, and tap again.";
const AWAY = {
  away: [
    "Please stand by",
    "Reconnecting. Is this phone on the same Wi\u2011Fi as the game? If the game was closed, " +
      "open it and choose Continue. If the address on the TV has changed, scan it again.",
  ],
  replaced: ["Open elsewhere", "This phone has the game open in another tab."],
};

const $ = (id) => document.getElementById(id);
const connection = new Connection({ onNews: show, onState: showState, onLost: () => refuse(LOST) });
const awake = new Awake($("awake"));
const clock = new Clock($("clock"));
const field = new Field($("form"), (offer, text) => tap(offer, text), (offer, text) => connection.tap(offer.id, text, true));
let shown = {};
let refusalTimer;

function tap(offer, text) {
  $("refusal").hidden = true;
  if (offer.id === CODE.submit.id) connection.tryCode(text);
  else connection.tap(offer.id, text);
}

function say(id, text = "") {
  if ($(id).textContent !== text) $(id).textContent = text;
  $(id).hidden = !text;
}

function show({ screen, refusal }, reconnected) {
  if (screen.kind === "code") screen.field = CODE;
  const { body } = document;
  body.className = screen.seat === undefined ? "" : `seat-${screen.seat}`;
  Object.assign(body.dataset, { kind: screen.kind, half: screen.half ?? "" });
  $("seat").hidden = screen.seat === undefined;
  say("name", screen.name);
  $("score").replaceChildren(...(screen.score ?? []).map(scorePart));
  clock.set(screen.clock);
  awake.set(screen.kind === "act");

  $("art").hidden = !screen.art;
  if (screen.art && screen.art !== shown.art) $("art").src = `/art/${screen.art}.png`;
  say("title", screen.title);
  say("note", screen.note);
  showCard(screen);
  field.show(screen, reconnected);
  showButtons($("choices"), screen.choices, tap);
  showButtons($("buttons"), screen.buttons, tap);
  showRemote(screen);

  if (screen.kind !== shown.kind) $("refusal").hidden = true;
  if (refusal) refuse(refusal);
  if (screen.busy && !shown.busy && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  shown = screen;
}

function refuse(words) {
  say("refusal", words);
  clearTimeout(refusalTimer);
  refusalTimer = setTimeout(say, 7000, "refusal");
}

function scorePart([kind, figure]) {
  const part = element("span", kind, figure);
  part.setAttribute("role", "img");
  part.setAttribute("aria-label", `${figure} ${kind}`);
  return part;
}

function showCard({ card, side }) {
  $("card").hidden = !card;
  $("card").className = side ?? "";
  if (!card || card === shown.card) return;
  const [before, ...after] = card.split(BLANK);
  const blanks = after.flatMap((text) => [element("span", "blank", BLANK), text]);
  $("sentence").replaceChildren(before, ...blanks);
  $("sentence").classList.toggle("brief", card.length <= 40);
}

function showRemote({ remote, busy }) {
  $("remote").hidden = !remote;
  if (Boolean(busy) !== Boolean(shown.busy) || !shown.kind) fold(Boolean(busy));
  if (!remote) return;
  $("remote").classList.toggle("idle", !remote.buttons && !remote.arrows);
  $("inside").textContent = remote.buttons?.[0].label ?? "";
  $("pad").hidden = !remote.arrows;
  say("purpose", remote.arrows_label);
  showButtons($("arrows"), remote.arrows, tap);
  showButtons($("presses"), remote.buttons, tap);
  showButtons($("pause"), remote.pause && [remote.pause], tap);
}

function fold(away) {
  $("keys").hidden = away;
  $("fold").setAttribute("aria-expanded", !away);
}

function showState(state) {
  $("away").hidden = state === "here";
  if (state === "here") return;
  say("away-title", AWAY[state][0]);
  say("away-note", AWAY[state][1]);
  $("away").className = state;
  $("play-here").hidden = state !== "replaced";
}

$("fold").onclick = () => fold(!$("keys").hidden);
$("play-here").onclick = () => connection.startAfresh();
