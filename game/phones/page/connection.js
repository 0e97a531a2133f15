// The connection to the game: one request waits for news, while taps are posted one at a time.

import { keep, recall } from "./store.js";

const REPLACED = 409;
const GONE = 410;
const NEWS_WITHIN = 3500; // the game answers within two seconds, news or no news
const REPLY_WITHIN = 2000;
const SLOW = 1000; // most gaps are over by now, before anyone need know
const STALE_TAP = 5000; // by now its owner has given up on it

const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

function token() {
  if (!/^[0-9a-f]{32}$/.test(recall("token"))) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    keep("token", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("token");
}

// The game's reply, or `failed` with its status: 0 if there was none in time.
async function post(message, patience, request = new AbortController()) {
  const timer = setTimeout(() => request.abort(), patience);
  try {
    const body = JSON.stringify(message);
    const reply = await fetch("/phone", { method: "POST", body, signal: request.signal });
    return reply.ok ? await reply.json() : { failed: true, status: reply.status };
  } catch {
    return { failed: true, status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

export class Connection {
  // `onState` gets "here", "away" or "replaced", and `onLost` each tap that is given up on.
  constructor({ onNews, onState, onLost }) {
    Object.assign(this, { onNews, onState, onLost, token: token(), taps: [], count: 0 });
    this.code = location.pathname.replace(/%\w\w|[^a-z]/gi, "").toUpperCase();
    // A request that slept may be dead without knowing it.
    const wake = () => document.hidden || this.state === "replaced" || this.listen();
    document.addEventListener("visibilitychange", wake);
    addEventListener("online", wake);
    addEventListener("offline", wake);
    this.listen();
  }

  tryCode(code) {
    this.code = code.trim().toUpperCase();
    this.startAfresh();
  }

  startAfresh() {
    this.visit = null;
    this.listen();
  }

  async listen() {
    this.request?.abort();
    this.live = false;
    const turn = (this.turn = Symbol());
    const ask = (message, patience) => post(message, patience, (this.request = new AbortController()));
    let seen = 0;
    let heardAt = Date.now();
    for (;;) {
      const { visit, token, code } = this;
      const reply = await (visit ? ask({ visit, seen }, NEWS_WITHIN) : ask({ token, code }, REPLY_WITHIN));
      if (turn !== this.turn) return;
      if (reply.status === REPLACED) return this.enter("replaced");
      if (reply.status === GONE) this.visit = null;
      if (reply.failed) {
        this.live = false;
        seen = 0; // so that the next reply comes at once
        if (Date.now() - heardAt > SLOW) this.enter("away");
        await sleep(this.state === "away" ? 500 : 100);
        if (turn !== this.turn) return;
      } else if (!visit) {
        this.visit = reply.visit;
      } else if (reply.snapshot) {
        heardAt = Date.now();
        seen = reply.edition;
        this.hear(reply);
      }
    }
  }

  hear(news) {
    const first = !this.live;
    this.live = true;
    // The address bar keeps a good code for the next reload. A bad one is not tried again.
    if (!news.has_code) this.code = "";
    if (location.pathname !== `/${this.code}`) history.replaceState(null, "", `/${this.code}`);
    if (!this.taps.length) this.enter("here");
    this.onNews(news, first);
  }

  enter(state) {
    if (state !== this.state) this.onState((this.state = state));
  }

  // A draft that has not yet left gives way to a newer one, and its loss is no news.
  tap({ id, stamp }, text = "", draft = false) {
    const last = this.taps[this.taps.length - 1];
    if (last?.draft && !last.visit && last.id === id) return Object.assign(last, { stamp, text, at: Date.now() });
    if (this.taps.push({ id, stamp, text, draft, n: ++this.count, at: Date.now() }) === 1) this.sendTaps();
  }

  async sendTaps() {
    while (this.taps.length) {
      const [tap] = this.taps;
      const slow = setTimeout(() => this.state === "here" && this.enter("away"), SLOW);
      const heard = await this.send(tap);
      clearTimeout(slow);
      this.taps.shift();
      if (!heard && !tap.draft) this.onLost(tap);
      if (heard && this.live) this.enter("here");
    }
  }

  // Within one visit the game ignores a repeat. It could not in the next, so none is sent there.
  async send(tap) {
    while (Date.now() - tap.at < STALE_TAP) {
      if (this.live) tap.visit ??= this.visit;
      if (tap.visit) {
        const { visit, n, id, stamp, text, draft } = tap;
        const reply = await post({ visit, n, tap: id, stamp, text, draft }, REPLY_WITHIN);
        if (!reply.failed) return true;
        if (reply.status === GONE || reply.status === REPLACED) break;
      }
      await sleep(100);
    }
    if (this.state !== "replaced") this.listen(); // its first news has the draft sent again
    return false;
  }
}
