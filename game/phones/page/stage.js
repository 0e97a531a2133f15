// What there is to read: a title, a card and a note, under the player's character or some art.

import { $, element, say } from "./elements.js";
import { isSideways } from "./viewport.js";

const BLANK = "___";
const BRIEF_CARD = 40; // letters, up to which a card is set large
const TYPE_SCALES = [1, 0.92, 0.84, 0.76, 0.68];

export function showStage({ title, note, art, card, side, picture }, seated) {
  $("stage").style.minHeight = "";
  $("art").hidden = !art || Boolean(picture);
  if (art && !$("art").src.endsWith(`/${art}.png`)) $("art").src = `/art/${art}.png`;
  $("spot").hidden = !seated || Boolean(art || picture);
  say($("title"), title);
  say($("note"), note);
  $("card").hidden = !card;
  $("card").className = side ?? "";
  if (!card) return;
  $("sentence").replaceChildren(...runsOf(card).map(drawRun));
  $("sentence").classList.toggle("brief", $("sentence").textContent.length <= BRIEF_CARD);
}

// A card comes as runs of text, or as one string in which underscores are the blank.
function runsOf(card) {
  if (Array.isArray(card)) return card;
  const [first, ...rest] = card.split(BLANK);
  return [{ text: first }, ...rest.flatMap((text) => [{ blank: true }, { text }])];
}

function drawRun({ text = "", seat, blank }) {
  if (blank) return text ? element("span", "filled", text) : element("span", "blank", BLANK);
  return seat === undefined ? text : element("span", `player seat-${seat}`, text);
}

// Sideways there is little height, so the type shrinks until all of it is in sight.
export function fitStage() {
  const stage = $("stage");
  for (const scale of TYPE_SCALES) {
    stage.style.setProperty("--scale", scale);
    if (!isSideways() || stage.scrollHeight <= stage.clientHeight) return;
  }
}
