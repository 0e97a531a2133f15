// Controls that have one of several values. Each is tapped with the number of the value.

import { Button } from "./button.js";
import { element, say } from "./elements.js";

// A few values, side by side.
export class Switch {
  constructor(onTap) {
    this.onTap = onTap;
    this.title = element("h3");
    this.values = element("div", "values");
    this.detail = element("small");
    this.element = element("div", "setting");
    this.element.append(this.title, this.values, this.detail);
    this.buttons = [];
  }

  show(control) {
    const { id, stamp, live, label, detail, values, at } = control;
    this.control = control;
    say(this.title, label);
    say(this.detail, detail);
    if (values.length !== this.buttons.length) {
      this.buttons = values.map((_, n) => new Button(() => this.onTap(this.control, String(n))));
      this.values.replaceChildren(...this.buttons.map((button) => button.element));
    }
    values.forEach((value, n) => {
      this.buttons[n].show({ id: `${id}=${n}`, stamp, live, label: value, look: "value", chosen: n === at });
    });
  }

  settle() {
    for (const button of this.buttons) button.settle();
  }
}

// Many values, in the phone's own picker.
export class DropDown {
  constructor(onTap) {
    this.title = element("h3");
    this.select = element("select");
    this.detail = element("small");
    this.element = element("div", "setting");
    this.element.append(this.title, this.select, this.detail);
    this.select.onchange = () => onTap(this.control, String(this.select.selectedIndex));
  }

  show(control) {
    const { id, stamp, live, label, detail, values, at } = control;
    const { select } = this;
    say(this.title, label);
    say(this.detail, detail);
    if (JSON.stringify(values) !== JSON.stringify(this.control?.values)) {
      select.replaceChildren(...values.map((value) => element("option", "", value)));
    }
    Object.assign(select.dataset, { id, stamp });
    select.setAttribute("aria-label", label);
    select.disabled = !live;
    if (select.selectedIndex !== at) select.selectedIndex = at;
    this.control = control;
  }
}
