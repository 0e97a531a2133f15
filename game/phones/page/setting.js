// A control that has one of several values, with a button for each.

import { Button } from "./button.js";
import { element } from "./elements.js";

export class Setting {
  constructor(onTap) {
    this.element = element("div", "setting");
    this.onTap = onTap;
  }

  show(control) {
    const { id, stamp, live, label, detail, values, at } = control;
    if (id !== this.control?.id || values.length !== this.buttons.length) {
      this.buttons = values.map((_, n) => new Button(() => this.onTap(this.control, String(n))));
      this.element.replaceChildren(element("h3"), ...this.buttons.map((each) => each.element), element("small"));
    }
    this.control = control;
    this.element.firstChild.textContent = label;
    this.element.lastChild.textContent = detail ?? "";
    values.forEach((value, n) => {
      this.buttons[n].show({ id: `${id}=${n}`, stamp, live, label: value, look: "value", chosen: n === at });
    });
  }
}
