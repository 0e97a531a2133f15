// Shows each snapshot that the game sends, and passes taps back.

import { Awake } from "./awake.js";
import { Connection } from "./connection.js";
import { Controls } from "./controls.js";
import { $, say } from "./elements.js";
import { showPicture } from "./picture.js";
import { showSeat } from "./seat.js";
import { fitStage, showStage } from "./stage.js";
import { keep, recall } from "./store.js";
import { followViewport } from "./viewport.js";

const CODE_BOX = { id: "code", label: "Enter", look: "go", live: true, box: { prompt: "Code", longest: 4 } };
const TAP_LOST = "That tap may not have reached the game. Check, and tap again.";
const NOTICE_MS = { least: 2000, eachLetter: 70 };
const YOUR_MOVE_BUZZ_MS = 60;
const AWAY = {
  away: {
    title: "Please stand by",
    note:
      "Reconnecting. Is this phone on the same Wi\u2011Fi as the game? If the game was closed, " +
      "open it and choose Continue. If the address on the TV has changed, scan it again.",
  },
  replaced: { title: "Open elsewhere", note: "This phone has the game open in another tab." },
};

const connection = new Connection({ onNews: show, onState: showState, onLost: () => notify(TAP_LOST) });
const controls = new Controls(tap);
const awake = new Awake($("awake"));
let shown = { page: {}, controls: [] };
let noticeTimer;

function tap(control, text = "", { draft = false } = {}) {
  if (draft) return connection.sendDraft(control, text);
  say($("notice"));
  if (control === CODE_BOX) return connection.tryCode(text);
  // Every tap on a form carries its boxes, so neither Save nor Back can miss what was typed.
  const edited = controls.editedBoxes;
  const tooLong = edited.find(({ box }) => !box.fits);
  if (tooLong) return tooLong.box.pointOut();
  for (const { box } of edited) box.input.blur();
  const boxes = edited.map((each) => ({ id: each.control.id, stamp: each.control.stamp, text: each.handOver() }));
  connection.tap(control, text, boxes);
}

function show({ snapshot, refusal }, reconnected) {
  const now = { controls: snapshot.wants_code ? [CODE_BOX] : [], ...snapshot };
  const isNewTitle = now.page.title !== shown.page.title;
  const card = JSON.stringify(now.page.card);
  if (isNewTitle) say($("notice"));
  if (card && recall("draft")?.card !== card) keep("draft", {});

  const places = controls.measure();
  showSeat(now);
  showStage(now.page, now.seat !== undefined);
  const sameScreen = controls.show(now.controls, { card, reconnected });
  fitStage();
  if (sameScreen) controls.holdStill(places);
  else if (isNewTitle) for (const part of document.querySelectorAll("main, section")) part.scrollTop = 0;
  if (JSON.stringify(now.controls) !== JSON.stringify(shown.controls)) showCurrentPhrase();
  controls.settleThoseThatMoved(places);

  showPicture(now.page.picture, () => connection.fetchPicture());
  awake.set(Boolean(now.page.awake));
  if (!now.wants_code) noticeALostSeat(now.name ?? "");
  if (refusal) notify(refusal);
  const hasBecomeMyMove = isMyMove(now) && !isMyMove(shown);
  if (hasBecomeMyMove && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(YOUR_MOVE_BUZZ_MS);
  shown = now;
}

function isMyMove({ controls }) {
  return controls.some(({ live, look }) => live && (look === "go" || look === "choice"));
}

function noticeALostSeat(name) {
  const before = recall("name");
  if (before && !name) notify(`This phone no longer plays for ${before}.`);
  if (before !== name) keep("name", name);
}

function showCurrentPhrase() {
  document.querySelector(".phrase.chosen")?.scrollIntoView({ block: "nearest" });
}

function notify(words) {
  say($("notice"), words);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => say($("notice")), NOTICE_MS.least + NOTICE_MS.eachLetter * words.length);
}

function showState(state) {
  $("away").hidden = state === "here";
  if (state === "here") return;
  say($("away-title"), AWAY[state].title);
  say($("away-note"), AWAY[state].note);
  $("away").className = state;
  $("play-here").hidden = state !== "replaced";
}

$("play-here").onclick = () => connection.startAfresh();
$("photo").onload = fitStage;
followViewport(() => {
  $("stage").style.minHeight = "";
  fitStage();
  showCurrentPhrase();
});
