// Lays out a widget for each control, and keeps buttons from moving under a thumb.
//
// While much of what was on offer stays, it is the same screen, and nothing is laid out afresh:
// a button that goes leaves a gap, and a new one fills a gap or goes on top. The controls stand on
// the bottom of the page, so that moves nothing. A button that moves even so ignores taps briefly.

import { Button } from "./button.js";
import { $ } from "./elements.js";
import { FormBox } from "./form-box.js";
import { DropDown, Switch } from "./setting.js";
import { TextBox } from "./text-box.js";
import { isSideways } from "./viewport.js";

const IN_THE_BAR = { me: "quiet", undo: "quiet", pause: "quiet", back: "plain" }; // by id and look
const ROWS = ["phrases", "latecomers", "boxes", "buttons", "quiet", "bar"];
const MOST_SIDE_BY_SIDE = 3; // values of a setting
const FEW_CHOICES = 3; // more than this go in two columns
const NOTICEABLE_PX = 12;

function kindOf({ box, values }) {
  if (box) return box.in_form ? FormBox : TextBox;
  if (values) return values.length > MOST_SIDE_BY_SIDE ? DropDown : Switch;
  return Button;
}

function rowOf({ id, look, box, halves, values }) {
  if (box) return box.in_form ? "buttons" : "boxes";
  if (halves) return "phrases";
  if (IN_THE_BAR[id] === look) return "bar";
  return look === "quiet" && !values ? "quiet" : "buttons";
}

const keyOf = (control) => `${rowOf(control)} ${kindOf(control).name} ${control.id}`;
const isBelowTheStage = (control) => !["phrases", "bar"].includes(rowOf(control));

export class Controls {
  constructor(onTap) {
    this.onTap = onTap;
    this.widgets = new Map(); // by `keyOf` their controls
    this.controls = [];
  }

  // The boxes of a form that have been typed in.
  get editedBoxes() {
    return [...this.widgets.values()].filter((widget) => widget instanceof FormBox && widget.edited);
  }

  // Where each widget is. Call it before anything on the page changes.
  measure() {
    return new Map([...this.widgets.values()].map((widget) => [widget, widget.element.getBoundingClientRect()]));
  }

  // Returns whether it is still the same screen.
  show(controls, context) {
    const sameScreen = this.isSameScreen(controls, context.card);
    Object.assign(this, { controls, card: context.card });
    this.removeOthers(controls, sameScreen);
    const added = controls.filter((control) => !this.widgets.has(keyOf(control)));
    for (const control of added) this.widgets.set(keyOf(control), new (kindOf(control))(this.onTap, control));
    if (sameScreen) for (const control of added) this.fitIn(control);
    else this.layOut(controls);
    for (const row of ROWS) $(row).hidden = !$(row).children.length;
    $("controls").hidden = !controls.some(isBelowTheStage);
    document.body.classList.toggle("acting", !$("phrases").hidden);
    // Only now, since a box cannot take the focus until it is in the page.
    for (const control of controls) this.widgets.get(keyOf(control)).show(control, context);
    return sameScreen;
  }

  isSameScreen(controls, card) {
    // An actor's page has a fixed place for each kind of button, and no room for gaps.
    if ([...controls, ...this.controls].some(({ halves }) => halves)) return false;
    const before = this.controls.filter(isBelowTheStage);
    const after = controls.filter(isBelowTheStage);
    const added = after.filter((control) => !this.widgets.has(keyOf(control)));
    if (added.some(({ box }) => box)) return false;
    const kept = after.filter((control) => !added.includes(control));
    // A thumb may be on its way to a verdict, a laugh or a form's box, whatever else changes.
    if (kept.some(({ look, box }) => look === "choice" || box?.in_form)) return true;
    return card === this.card && 2 * kept.length > Math.max(before.length, after.length);
  }

  removeOthers(controls, leaveGaps) {
    const wanted = new Set(controls.map(keyOf));
    for (const [key, widget] of this.widgets) {
      if (wanted.has(key)) continue;
      this.widgets.delete(key);
      widget.leave?.();
      const { element } = widget;
      if (leaveGaps && widget instanceof Button && $("controls").contains(element)) {
        element.classList.add("gap");
        delete element.dataset.id;
      } else {
        element.remove();
      }
    }
    if (!leaveGaps) for (const gap of document.querySelectorAll(".gap")) gap.remove();
  }

  fitIn(control) {
    const { element } = this.widgets.get(keyOf(control));
    if (!isBelowTheStage(control)) return $(rowOf(control)).append(element);
    const gap = $("controls").querySelector(`.gap[data-look="${control.look}"]`);
    if (!gap) return $("latecomers").prepend(element);
    element.style.minHeight = `${gap.offsetHeight}px`;
    gap.replaceWith(element);
  }

  layOut(controls) {
    const placed = Object.fromEntries(ROWS.map((row) => [row, 0]));
    for (const control of controls) {
      const { element } = this.widgets.get(keyOf(control));
      const row = rowOf(control);
      const there = $(row).children[placed[row]++] ?? null;
      if (there !== element) $(row).insertBefore(element, there); // moving it would lose the focus
      element.style.minHeight = "";
    }
    $("buttons").classList.toggle("many", controls.filter(({ look }) => look === "choice").length > FEW_CHOICES);
  }

  // On a page that scrolls, words above the controls can push them down or let them rise. Undo that.
  holdStill(places) {
    const anchor = [...places.keys()].find(({ element }) => element.matches("#controls :not(.gap)"));
    if (!anchor) return;
    const drift = () => anchor.element.getBoundingClientRect().top - places.get(anchor).top;
    const scroller = isSideways() ? $("controls") : document.querySelector("main");
    scroller.scrollTop += drift();
    if (drift() < -1 && !isSideways()) $("stage").style.minHeight = `${$("stage").offsetHeight - drift()}px`;
    // When there is no more room, it matters more that a new choice is seen.
    const newest = $("latecomers").firstElementChild;
    const isNew = ![...places.keys()].some(({ element }) => element === newest);
    if (isNew && newest?.matches(".choice:not(.gap)")) newest.scrollIntoView({ block: "nearest" });
  }

  settleThoseThatMoved(places) {
    for (const widget of this.widgets.values()) {
      const before = places.get(widget);
      if (!before) continue;
      const { top, left } = widget.element.getBoundingClientRect();
      if (Math.hypot(top - before.top, left - before.left) > NOTICEABLE_PX) widget.settle?.();
    }
  }
}
