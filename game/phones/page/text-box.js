// A box with a button of its own: for the room code, a name or an answer.

import { Box } from "./box.js";
import { Button } from "./button.js";
import { element } from "./elements.js";
import { keep, recall } from "./store.js";

const BETWEEN_DRAFTS_MS = 120; // which keeps the fastest thumbs inside the game's rate limit

export class TextBox {
  constructor(onTap, control) {
    this.onTap = onTap;
    this.box = new Box(control.box, { onInput: () => this.typed(), onEnter: () => this.submit() });
    Object.assign(this.box.input, { spellcheck: false, enterKeyHint: "send" });
    this.box.input.setAttribute("autocorrect", "off");
    this.button = new Button(() => this.submit());
    this.element = element("div", "text-box");
    this.element.append(this.box.element, this.button.element);
  }

  // `card` tells one question from the next.
  show(control, { card, reconnected }) {
    const { prompt, drafts, text = "" } = control.box;
    const { input } = this.box;
    const isNew = !this.control || control.stamp !== this.control.stamp;
    Object.assign(this, { control, card });
    this.box.show(control);
    // A plain offer's label invites typing, which here has already been done.
    this.button.show(control.look === "go" ? control : { ...control, look: "go", label: "OK" });
    input.placeholder = prompt;
    input.autocapitalize = drafts ? "none" : "words";
    if (isNew) {
      this.box.text = this.keptDraft() ?? text;
      if (drafts) input.focus();
      else input.onfocus = () => input.select();
    }
    if ((isNew || reconnected) && this.box.text !== text) this.sendDraft();
  }

  settle() {
    this.button.settle();
  }

  // The phone's own copy of a draft outlives a pause, and even the game being closed.
  keptDraft() {
    const draft = recall("draft");
    const isForThisBox = draft?.card === this.card && draft?.id === this.control.id;
    return this.control.box.drafts && isForThisBox ? draft.text : undefined;
  }

  typed() {
    if (!this.control.box.drafts) return;
    keep("draft", { card: this.card, id: this.control.id, text: this.box.text });
    this.timer ??= setTimeout(() => this.sendDraft(), BETWEEN_DRAFTS_MS);
  }

  sendDraft() {
    this.cancelDraft();
    if (this.control.box.drafts) this.onTap(this.control, this.box.textThatFits, { draft: true });
  }

  cancelDraft() {
    clearTimeout(this.timer);
    this.timer = null;
  }

  submit() {
    if (!this.box.fits) return this.box.pointOut();
    this.cancelDraft();
    keep("draft", {});
    this.onTap(this.control, this.box.text);
    if (this.box.text.trim()) this.box.input.blur();
  }
}
