// The strip along the top: whose phone this is, their score and the clock.

import { Clock } from "./clock.js";
import { $, element, say } from "./elements.js";

// In the order of the pictures in a character's strip.
const MOODS = ["idle", "thinking", "locked", "cheer", "sulk", "laugh", "surprised", "doze", "mime", "eyes_shut", "wave"];

const clock = new Clock($("clock"));

export function showSeat({ seat, name, score = [], clock: face, page, wants_code }) {
  const { body } = document;
  const seated = seat !== undefined;
  body.className = seated ? `seat-${seat}` : "";
  body.classList.toggle("code", Boolean(wants_code));
  body.dataset.half = page.half ?? "";
  body.dataset.mood = page.mood ?? "idle";
  body.style.setProperty("--mood", Math.max(0, MOODS.indexOf(page.mood)));
  $("seat").hidden = !seated && !face;
  $("you").hidden = !seated;
  say($("name"), name);
  $("score").replaceChildren(...score.map(scorePart));
  clock.set(face);
}

function scorePart([kind, figure]) {
  const part = element("span", kind, figure);
  part.setAttribute("role", "img");
  part.setAttribute("aria-label", `${figure} ${kind}`);
  return part;
}
