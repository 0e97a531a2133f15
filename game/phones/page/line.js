// The connection to the game. It mends itself, and repeats the taps that did not get through.

import { keep, recall } from "./store.js";

const REPLACED = 4000;
const SILENCE = 9000; // the game speaks every four seconds
const CONNECTING = 4000;
const STALE_TAP = 5000; // by now its owner has given up on it

function token() {
  if (!/^[0-9a-f]{32}$/.test(recall("token"))) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    keep("token", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("token");
}

export class Line {
  // `onNews` gets each message, and `onState` gets "here", "away" or "replaced".
  constructor(onNews, onState) {
    Object.assign(this, { onNews, onState, count: 0, unheard: [], failures: 0 });
    this.token = token();
    this.code = location.pathname.slice(1);
    const wake = () => {
      if (document.hidden || this.replaced) return;
      // A socket that slept may be dead without knowing it.
      if (!this.live || Date.now() - this.heardAt > 1000) this.connect();
    };
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    this.connect();
  }

  connect() {
    this.drop();
    this.replaced = false;
    const socket = (this.socket = new WebSocket(`ws://${location.host}/phone`));
    socket.onopen = () => this.send({ token: this.token, code: this.code });
    socket.onmessage = (event) => this.hear(JSON.parse(event.data));
    socket.onclose = (event) => this.lost(event.code === REPLACED);
    this.after(CONNECTING, () => this.lost());
  }

  tryCode(code) {
    this.code = code.trim().toUpperCase();
    if (this.live) this.send({ code: this.code });
  }

  tap(id, text = "") {
    const tap = { tap: id, text, at: Date.now() };
    this.unheard = [...this.unheard.slice(-7), tap];
    if (this.live) this.sendTap(tap);
  }

  sendTap(tap) {
    tap.n ??= ++this.count;
    this.send({ n: tap.n, tap: tap.tap, text: tap.text });
  }

  send(message) {
    this.socket.send(JSON.stringify(message));
  }

  hear(news) {
    const first = !this.live;
    Object.assign(this, { live: true, failures: 0, heardAt: Date.now() });
    this.after(SILENCE, () => this.lost());
    this.count = Math.max(this.count, news.heard);
    const waiting = (tap) => !(tap.n <= news.heard) && Date.now() - tap.at < STALE_TAP;
    this.unheard = this.unheard.filter(waiting);
    if (first) this.unheard.forEach((tap) => this.sendTap(tap));

    // The address bar keeps a good code for the next reload. A bad one is not tried again.
    if (!news.has_code && (first || news.refusal)) this.code = "";
    const path = news.has_code ? `/${this.code}` : "/";
    if (location.pathname !== path) history.replaceState(null, "", path);
    this.onState("here");
    this.onNews(news, first);
  }

  lost(replaced = false) {
    this.drop();
    this.replaced = replaced;
    this.onState(replaced ? "replaced" : "away");
    if (!replaced) this.after(Math.min(2000, 200 * 2 ** this.failures++), () => this.connect());
  }

  drop() {
    clearTimeout(this.timer);
    this.live = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }

  after(delay, deed) {
    clearTimeout(this.timer);
    this.timer = setTimeout(deed, delay);
  }
}
