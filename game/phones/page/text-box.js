// A control that takes typing: a room code, a name or an answer.

import { Button } from "./button.js";
import { element, say } from "./elements.js";
import { keep, recall } from "./store.js";

const TYPING = 120; // between drafts, which keeps the fastest thumbs inside the rate limit

export class TextBox {
  constructor(onTap) {
    this.onTap = onTap;
    this.input = Object.assign(element("input"), { autocomplete: "off", spellcheck: false, enterKeyHint: "send" });
    this.input.setAttribute("autocorrect", "off");
    this.warning = element("p", "warning");
    this.warning.setAttribute("role", "alert");
    this.button = new Button(() => this.submit());
    this.element = element("form");
    this.element.append(this.input, this.warning, this.button.element);
    this.element.onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    this.input.oninput = () => this.typed();
  }

  show(control, { card, reconnected }) {
    const { input } = this;
    const { box } = control;
    const fresh = control.id !== this.control?.id || control.stamp !== this.control.stamp;
    Object.assign(this, { control, card });
    // A plain offer's label invites typing, which here has already been done.
    this.button.show(control.look === "go" ? control : { ...control, look: "go", label: "OK" });
    input.placeholder = box.prompt;
    input.setAttribute("aria-label", box.prompt);
    input.autocapitalize = box.drafts ? "none" : "words";
    if (fresh) {
      // The phone's own copy of a draft outlives a pause, and even the game being closed.
      const draft = recall("draft");
      const mine = box.drafts && draft?.card === card && draft?.id === control.id;
      input.value = mine ? draft.text : (box.text ?? "");
      if (box.drafts) input.focus();
      else input.onfocus = () => input.select();
    }
    this.checkLength();
    if ((fresh || reconnected) && input.value !== (box.text ?? "")) this.sendDraft();
  }

  // The letters that fit. Nothing is cut from the box itself, and its owner is told.
  checkLength() {
    const letters = [...this.input.value];
    const { longest } = this.control.box;
    say(this.warning, letters.length > longest ? `Too long: ${longest} letters at most.` : "");
    return letters.slice(0, longest).join("");
  }

  typed() {
    this.checkLength();
    if (!this.control.box.drafts) return;
    keep("draft", { card: this.card, id: this.control.id, text: this.input.value });
    this.timer ??= setTimeout(() => this.sendDraft(), TYPING);
  }

  sendDraft() {
    clearTimeout(this.timer);
    this.timer = null;
    if (this.control.box.drafts) this.onTap(this.control, this.checkLength(), true);
  }

  submit() {
    const { value } = this.input;
    if (this.checkLength() !== value) return this.input.focus();
    clearTimeout(this.timer);
    this.timer = null;
    keep("draft", {});
    this.onTap(this.control, value);
    if (value.trim()) this.input.blur();
  }
}
