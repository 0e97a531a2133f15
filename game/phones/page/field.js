// The one text box: a room code, a name or an answer.

import { showButtons } from "./buttons.js";
import { keep, recall } from "./store.js";

const TYPING = 120; // between drafts, which keeps the fastest thumbs inside the rate limit

export class Field {
  constructor(form, onSubmit, onDraft) {
    Object.assign(this, { form, onSubmit, onDraft, input: form.querySelector("input") });
    form.onsubmit = (event) => {
      event.preventDefault();
      this.submit();
    };
    this.input.oninput = () => {
      if (!this.offer?.typing) return;
      keep("draft", { card: this.card, text: this.input.value });
      this.timer ??= setTimeout(() => this.sendDraft(), TYPING);
    };
  }

  show({ field: offer, card, kind }, reconnected) {
    const fresh = offer && offer.submit.id !== this.offer?.submit.id;
    Object.assign(this, { offer, card });
    this.form.hidden = !offer;
    // The phone's own copy of a draft outlives a pause, and even the game being closed.
    if (card && recall("draft")?.card !== card) keep("draft", { card });
    if (!offer) return this.input.blur();

    const { input } = this;
    Object.assign(input, { placeholder: offer.label, maxLength: offer.longest });
    input.setAttribute("aria-label", offer.label);
    input.autocapitalize = { code: "characters", join: "words" }[kind] ?? "none";
    showButtons(this.form.querySelector("#submit"), [offer.submit], () => this.submit());
    if (fresh) {
      input.value = (offer.typing && recall("draft")?.text) ?? offer.text ?? "";
      if (offer.typing) input.focus();
    }
    if ((fresh || reconnected) && input.value !== (offer.text ?? "")) this.sendDraft();
  }

  sendDraft() {
    clearTimeout(this.timer);
    this.timer = null;
    if (this.offer?.typing) this.onDraft(this.offer.typing, this.input.value);
  }

  submit() {
    if (!this.offer) return;
    clearTimeout(this.timer);
    this.timer = null;
    this.onSubmit(this.offer.submit, this.input.value);
    if (this.input.value.trim()) this.input.blur();
  }
}
