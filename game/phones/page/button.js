// A control that is tapped. It is changed in place, so news never cancels a tap that is under way.

import { element } from "./elements.js";

const SETTLING = 350; // the second half of a double tap must not land on a new button
const PICTURED = /^(\p{Extended_Pictographic}\S*) (.+)/u; // for those who cannot read yet

export class Button {
  constructor(onTap) {
    this.element = Object.assign(element("button"), { type: "button" });
    let touched;
    this.element.onpointerdown = () => (touched = this.control);
    this.element.oncontextmenu = (event) => event.preventDefault();
    this.element.onclick = (event) => {
      // A keyboard or screen reader clicks without touching.
      const meant = (event.detail && touched) || this.control;
      if (meant.id !== this.control.id || this.settling) return;
      navigator.vibrate?.(15);
      onTap(meant);
    };
  }

  show(control) {
    if (JSON.stringify(control) === JSON.stringify(this.control)) return;
    const { id, label, look, detail, halves, seat, chosen, first, live } = control;
    if (id !== this.control?.id) this.settle();
    this.control = control;
    const button = this.element;
    Object.assign(button.dataset, { id, stamp: control.stamp });
    button.className = halves ? "phrase" : look;
    button.classList.toggle("settling", Boolean(this.settling));
    button.classList.toggle("chosen", Boolean(chosen));
    button.classList.toggle("first", Boolean(first));
    button.classList.toggle("wordy", (detail ?? "").length > 24 || label.length > 18);
    if (seat !== undefined) button.classList.add("seated", `seat-${seat}`);
    button.disabled = !live;
    button.setAttribute("aria-current", Boolean(chosen));
    const words = element("span", "words");
    const [, picture, rest] = (look === "choice" && label.match(PICTURED)) || [label, "", label];
    words.append(element("span", "label", rest), ...(detail ? [element("small", "", detail)] : []));
    const colours = halves?.map((half, n) => element("span", n ? "white" : "black", half)) ?? [];
    button.replaceChildren(...colours, ...(picture ? [element("span", "picture", picture)] : []), words);
  }

  settle() {
    clearTimeout(this.settling);
    this.settling = setTimeout(() => {
      this.settling = null;
      this.element.classList.remove("settling");
    }, SETTLING);
  }
}
