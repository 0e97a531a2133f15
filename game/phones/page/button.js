// A control that is tapped. It is changed in place, so news never cancels a tap that is under way.

import { element } from "./elements.js";

const SETTLING_MS = 400; // longer than the gap in a double tap
const BUZZ_MS = 15;
const STARTS_WITH_EMOJI = /^(\p{Extended_Pictographic}\S*) (.+)/u;
const WORDY = { label: 18, detail: 24 }; // letters, past which the type is made smaller

export class Button {
  constructor(onTap) {
    this.element = Object.assign(element("button"), { type: "button" });
    let touched; // the control as it was when the thumb came down
    this.element.onpointerdown = () => (touched = this.control);
    this.element.oncontextmenu = (event) => event.preventDefault();
    this.element.onclick = (event) => {
      if (this.settling) return;
      navigator.vibrate?.(BUZZ_MS);
      // A keyboard or screen reader clicks without touching, and its `detail` is 0.
      const wasTouched = event.detail > 0 && touched !== undefined;
      onTap(wasTouched ? touched : this.control);
    };
  }

  show(control) {
    if (JSON.stringify(control) === JSON.stringify(this.control)) return;
    const { id, stamp, label, look, detail = "", halves, seat, chosen, first, live } = control;
    if (id !== this.control?.id || stamp !== this.control.stamp) this.settle();
    this.control = control;
    const button = this.element;
    Object.assign(button.dataset, { id, stamp, look });
    button.className = halves ? "phrase" : look;
    button.classList.toggle("settling", Boolean(this.settling));
    button.classList.toggle("chosen", Boolean(chosen));
    button.classList.toggle("first", Boolean(first));
    button.classList.toggle("wordy", detail.length > WORDY.detail || label.length > WORDY.label);
    if (seat !== undefined) button.classList.add("seated", `seat-${seat}`);
    button.disabled = !live;
    button.setAttribute("aria-current", Boolean(chosen));
    button.replaceChildren(...contents(control));
  }

  // Ignore taps for a moment, since they were meant for whatever was here before.
  settle() {
    clearTimeout(this.settling);
    this.element.classList.add("settling");
    this.settling = setTimeout(() => {
      this.settling = null;
      this.element.classList.remove("settling");
    }, SETTLING_MS);
  }
}

function contents({ label, look, detail, halves }) {
  const parts = [];
  if (halves) parts.push(element("span", "black", halves[0]), element("span", "white", halves[1]));
  // An answer's emoji is drawn large, for those who cannot read yet.
  const pictured = look === "choice" ? label.match(STARTS_WITH_EMOJI) : null;
  if (pictured) parts.push(element("span", "emoji", pictured[1]));
  const words = element("span", "words");
  words.append(element("span", "label", pictured ? pictured[2] : label));
  if (detail) words.append(element("small", "", detail));
  return [...parts, words];
}
