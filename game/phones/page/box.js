// Somewhere to type, which states its limit. Nothing is ever cut from it: its owner is told.

import { element, say } from "./elements.js";

const LONGEST_ON_ONE_LINE = 40; // letters

export class Box {
  constructor({ longest }, { onInput, onEnter }) {
    this.input = element(longest > LONGEST_ON_ONE_LINE ? "textarea" : "input");
    this.input.autocomplete = "off";
    this.count = element("span", "count");
    this.warning = element("p", "warning");
    this.warning.setAttribute("role", "alert");
    const frame = element("div", "frame");
    frame.append(this.input, this.count);
    this.element = element("div", "box");
    this.element.append(frame, this.warning);
    this.input.oninput = () => {
      this.showLength();
      onInput();
    };
    this.input.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      onEnter();
    };
  }

  show({ id, box }) {
    this.longest = box.longest;
    this.input.dataset.id = id;
    this.input.setAttribute("aria-label", `${box.prompt}, ${box.longest} letters at most`);
    this.showLength();
  }

  // A pasted line break counts as a space.
  get text() {
    return this.input.value.replaceAll("\n", " ");
  }

  set text(text) {
    this.input.value = text;
    this.showLength();
  }

  // Letters are counted as the game counts them, by code point.
  get textThatFits() {
    return [...this.text].slice(0, this.longest).join("");
  }

  get fits() {
    return this.text === this.textThatFits;
  }

  showLength() {
    const { length } = [...this.text];
    const over = length - this.longest;
    say(this.count, `${length}/${this.longest}`);
    say(this.warning, over > 0 ? `Too long by ${over}: ${this.longest} letters at most.` : "");
  }

  pointOut() {
    this.input.focus();
    this.element.scrollIntoView({ block: "nearest" });
  }
}
