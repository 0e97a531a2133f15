// The clock runs here, from the time that was left when the game last spoke.

const HURRY_MS = 5000; // with this little left, the dial looks urgent
const REDRAW_MS = 100;

export class Clock {
  constructor(dial) {
    this.dial = dial;
  }

  set(clock) {
    Object.assign(this, { clock, since: performance.now() });
    this.dial.hidden = !clock;
    clearInterval(this.timer);
    if (clock) this.draw();
    if (clock?.running) this.timer = setInterval(() => this.draw(), REDRAW_MS);
  }

  draw() {
    const { clock, dial } = this;
    const left = Math.max(0, clock.left - (clock.running ? performance.now() - this.since : 0));
    dial.firstChild.textContent = Math.ceil(left / 1000);
    dial.style.setProperty("--left", `${left / clock.length}turn`);
    dial.classList.toggle("hurry", left <= HURRY_MS);
  }
}
