// One box of a form. It has no OK: its text goes to the game as it is typed, and with every tap.

import { Box } from "./box.js";
import { element, say } from "./elements.js";

const BETWEEN_DRAFTS_MS = 400;
// An insert is kept apart from these by a space.
const ENDS_A_WORD = /[\p{L}\p{N}_,.!?\}]$/u;
const STARTS_A_WORD = /^[\p{L}\p{N}_\{]/u;

// A form can step aside in mid-word. What the game had not yet heard waits here for its return.
const interrupted = new Map();
const keyOf = ({ id, stamp }) => `${id} ${stamp}`;

export class FormBox {
  constructor(onTap, control) {
    this.onTap = onTap;
    this.title = element("h3");
    this.help = element("small");
    this.box = new Box(control.box, { onInput: () => this.typed(), onEnter: () => this.moveOn() });
    this.box.input.enterKeyHint = "next";
    const inserts = element("div", "inserts");
    inserts.append(...(control.box.inserts ?? []).map((insert) => this.insertButton(insert)));
    this.box.element.prepend(this.title);
    this.box.element.append(inserts);
    this.element = element("div", "form-box");
    this.element.append(this.box.element, this.help);
  }

  show(control, { reconnected }) {
    const { prompt, text = "" } = control.box;
    const before = this.control;
    this.control = control;
    this.box.show(control);
    say(this.title, prompt);
    // A run of boxes with the same help, such as a card's answers, shows it once.
    const helpAbove = this.element.previousElementSibling?.dataset.help;
    this.element.dataset.help = control.detail ?? "";
    say(this.help, control.detail === helpAbove ? "" : control.detail);
    if (!before || control.stamp !== before.stamp) this.replaceText(text);
    else if (text !== (before.box.text ?? "")) this.hear(text);
    if (!before && interrupted.has(keyOf(control))) {
      this.box.text = interrupted.get(keyOf(control));
      interrupted.delete(keyOf(control));
      this.typed();
    }
    if (reconnected && this.edited) this.sendDraft();
  }

  // The box is being taken off the page.
  leave() {
    this.cancelDraft();
    if (this.isUntapped) interrupted.set(keyOf(this.control), this.box.text);
  }

  // The game's text has changed. If that is only one of our drafts coming back, the box is ahead.
  hear(text) {
    const draft = this.sent.indexOf(text);
    if (draft >= 0) this.sent.splice(0, draft + 1);
    else if (document.activeElement !== this.box.input) this.replaceText(text);
  }

  replaceText(text) {
    this.cancelDraft();
    this.box.text = text;
    this.edited = this.isUntapped = false;
    this.sent = []; // drafts that have not yet come back, oldest first
  }

  insertButton({ label, text }) {
    const button = Object.assign(element("button", "insert", label), { type: "button" });
    button.onmousedown = (event) => event.preventDefault(); // so that the keyboard stays up
    button.onclick = () => {
      const { input } = this.box;
      const { value, selectionStart: start, selectionEnd: end } = input;
      const before = ENDS_A_WORD.test(value.slice(0, start)) ? " " : "";
      const after = STARTS_A_WORD.test(value.slice(end)) ? " " : "";
      input.setRangeText(before + text + after, start, end, "end");
      input.focus();
      input.dispatchEvent(new Event("input"));
    };
    return button;
  }

  typed() {
    this.edited = this.isUntapped = true; // until a tap has carried the text to the game
    this.timer ??= setTimeout(() => this.sendDraft(), BETWEEN_DRAFTS_MS);
  }

  sendDraft() {
    this.onTap(this.control, this.handOver(), { draft: true });
    this.isUntapped = true;
  }

  cancelDraft() {
    clearTimeout(this.timer);
    this.timer = null;
  }

  // The text to send to the game now.
  handOver() {
    this.cancelDraft();
    this.isUntapped = false;
    const text = this.box.textThatFits;
    const gameHas = this.sent[this.sent.length - 1] ?? this.control.box.text ?? "";
    if (text !== gameHas) this.sent.push(text);
    return text;
  }

  moveOn() {
    const boxes = [...document.querySelectorAll(".form-box :is(input, textarea)")];
    const next = boxes[boxes.indexOf(this.box.input) + 1];
    if (next) next.focus();
    else this.box.input.blur();
  }
}
