// Draws the snapshot that the game sends: a page, and a control for each offer.

import { Awake } from "./awake.js";
import { Button } from "./button.js";
import { Clock } from "./clock.js";
import { Connection } from "./connection.js";
import { $, element, say } from "./elements.js";
import { Setting } from "./setting.js";
import { keep, recall } from "./store.js";
import { TextBox } from "./text-box.js";

const BLANK = "___";
// In the order of the pictures in a character's strip.
const MOODS = ["idle", "thinking", "locked", "cheer", "sulk", "laugh", "surprised", "doze", "mime", "eyes_shut", "wave"];
const IN_THE_BAR = { me: "quiet", undo: "quiet", pause: "quiet", back: "plain" };
const CODE = { id: "code", label: "Enter", look: "go", live: true, box: { prompt: "Code", longest: 4 } };
const LOST = "That tap may not have reached the game. Check, and tap again.";
const AWAY = {
  away: [
    "Please stand by",
    "Reconnecting. Is this phone on the same Wi\u2011Fi as the game? If the game was closed, " +
      "open it and choose Continue. If the address on the TV has changed, scan it again.",
  ],
  replaced: ["Open elsewhere", "This phone has the game open in another tab."],
};

const connection = new Connection({ onNews: show, onState: showState, onLost: () => notify(LOST) });
const awake = new Awake($("awake"));
const clock = new Clock($("clock"));
const widgets = { phrases: [], boxes: [], buttons: [], quiet: [], bar: [] }; // by where they go
let shown = { page: {}, controls: [] };
let noticeTimer;

function tap(control, text, draft) {
  if (!draft) say($("notice"));
  if (control === CODE) connection.tryCode(text);
  else connection.tap(control, text, draft);
}

function show({ snapshot, refusal }, reconnected) {
  const now = { controls: snapshot.wants_code ? [CODE] : [], ...snapshot };
  const newPage = now.page.title !== shown.page.title;
  if (newPage) say($("notice"));
  showSeat(now);
  showPage(now.page, now.seat !== undefined);
  showControls(now.controls, { card: now.page.card, reconnected });
  if (newPage) for (const part of document.querySelectorAll("main, section")) part.scrollTop = 0;
  if (JSON.stringify(now.controls) !== JSON.stringify(shown.controls)) showCurrentPhrase();
  if (refusal) notify(refusal);
  if (isMyMove(now) && !isMyMove(shown) && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
  shown = now;
}

function isMyMove({ controls }) {
  return controls.some(({ live, look }) => live && (look === "go" || look === "choice"));
}

function showSeat({ seat, name, score = [], clock: face, page, wants_code }) {
  const { body } = document;
  body.className = seat === undefined ? "" : `seat-${seat}`;
  body.classList.toggle("code", Boolean(wants_code));
  body.dataset.half = page.half ?? "";
  body.dataset.mood = page.mood ?? "idle";
  body.style.setProperty("--mood", Math.max(0, MOODS.indexOf(page.mood)));
  $("seat").hidden = seat === undefined && !face;
  $("you").hidden = seat === undefined;
  say($("name"), name);
  $("score").replaceChildren(...score.map(scorePart));
  clock.set(face);
  const had = recall("name");
  if (had && !name) notify(`This phone no longer plays for ${had}.`);
  if (had !== (name ?? "")) keep("name", name ?? "");
}

function scorePart([kind, figure]) {
  const part = element("span", kind, figure);
  part.setAttribute("role", "img");
  part.setAttribute("aria-label", `${figure} ${kind}`);
  return part;
}

function showPage({ title, note, art, card, side, awake: wanted }, seated) {
  awake.set(Boolean(wanted));
  $("art").hidden = !art;
  if (art && art !== shown.page.art) $("art").src = `/art/${art}.png`;
  $("spot").hidden = !seated || Boolean(art);
  say($("title"), title);
  say($("note"), note);
  $("card").hidden = !card;
  $("card").className = side ?? "";
  if (!card || card === shown.page.card) return;
  if (recall("draft")?.card !== card) keep("draft", {});
  const [before, ...after] = card.split(BLANK);
  $("sentence").replaceChildren(before, ...after.flatMap((text) => [element("span", "blank", BLANK), text]));
  $("sentence").classList.toggle("brief", card.length <= 40);
}

function placeOf({ id, look, box, halves, values }) {
  if (box) return "boxes";
  if (halves) return "phrases";
  if (IN_THE_BAR[id] === look) return "bar";
  return look === "quiet" && !values ? "quiet" : "buttons";
}

function showControls(controls, context) {
  for (const [place, row] of Object.entries(widgets)) {
    const wanted = controls.filter((control) => placeOf(control) === place);
    line(row, $(place), wanted, context);
  }
  $("controls").hidden = !(widgets.boxes.length + widgets.buttons.length + widgets.quiet.length);
  document.body.classList.toggle("acting", widgets.phrases.length > 0);
  $("buttons").classList.toggle("many", controls.filter(({ look }) => look === "choice").length > 3);
}

// Widgets are kept by position, so a button can tell when another offer has taken its place.
function line(row, parent, controls, context) {
  for (const spare of row.splice(controls.length)) spare.element.remove();
  controls.forEach((control, n) => {
    const Kind = control.box ? TextBox : control.values ? Setting : Button;
    if (!(row[n] instanceof Kind)) {
      const widget = new Kind(tap);
      if (row[n]) row[n].element.replaceWith(widget.element);
      else parent.append(widget.element);
      row[n] = widget;
    }
    parent.hidden = false;
    row[n].show(control, context);
  });
  parent.hidden = !controls.length;
}

function showCurrentPhrase() {
  document.querySelector(".phrase.chosen")?.scrollIntoView({ block: "nearest" });
}

function notify(words) {
  say($("notice"), words);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(say, 2000 + 70 * words.length, $("notice"));
}

function showState(state) {
  $("away").hidden = state === "here";
  if (state === "here") return;
  say($("away-title"), AWAY[state][0]);
  say($("away-note"), AWAY[state][1]);
  $("away").className = state;
  $("play-here").hidden = state !== "replaced";
}

$("play-here").onclick = () => connection.startAfresh();
addEventListener("resize", showCurrentPhrase);
