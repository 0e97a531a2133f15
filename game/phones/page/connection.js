// The connection to the game: one request waits for news, while taps are posted one at a time.

import { keep, recall } from "./store.js";

const REPLACED = 409; // another tab has taken over
const GONE = 410; // the game has forgotten this visit
const NEWS_WITHIN_MS = 3500; // the game answers within two seconds, news or no news
const REPLY_WITHIN_MS = 2000;
const SLOW_MS = 1000; // most gaps are over by now, before anyone need know
const RETRY_MS = 100;
const RETRY_WHILE_AWAY_MS = 500;
const STALE_TAP_MS = 5000; // by now its owner has given up on it

const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

// The secret by which the game knows this phone.
function token() {
  if (!/^[0-9a-f]{32}$/.test(recall("token"))) {
    const bytes = crypto.getRandomValues(new Uint8Array(16));
    keep("token", Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""));
  }
  return recall("token");
}

const send = (message, signal) => fetch("/phone", { method: "POST", body: JSON.stringify(message), signal });

// The game's reply, or `failed` with its status: 0 if there was none in time.
async function post(message, timeoutMs, request = new AbortController()) {
  const timer = setTimeout(() => request.abort(), timeoutMs);
  try {
    const reply = await send(message, request.signal);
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
    const wake = () => {
      if (!document.hidden && this.state !== "replaced") this.listen();
    };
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

  // Ask for news for ever, saying hello first if need be. A later call takes over from this one.
  async listen() {
    this.request?.abort();
    this.live = false;
    const turn = Symbol();
    this.turn = turn;
    const ask = (message, timeoutMs) => {
      this.request = new AbortController();
      return post(message, timeoutMs, this.request);
    };
    let seen = 0;
    let heardAt = Date.now();
    for (;;) {
      const { visit, token, code } = this;
      const reply = await (visit ? ask({ visit, seen }, NEWS_WITHIN_MS) : ask({ token, code }, REPLY_WITHIN_MS));
      if (turn !== this.turn) return;
      if (reply.status === REPLACED) return this.enter("replaced");
      if (reply.status === GONE) this.visit = null;
      if (reply.failed) {
        this.live = false;
        seen = 0; // so that the next reply comes at once
        if (Date.now() - heardAt > SLOW_MS) this.enter("away");
        await sleep(this.state === "away" ? RETRY_WHILE_AWAY_MS : RETRY_MS);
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
    this.code = news.code;
    if (location.pathname !== `/${this.code}`) history.replaceState(null, "", `/${this.code}`);
    if (!this.taps.length) this.enter("here");
    this.onNews(news, first);
  }

  enter(state) {
    if (state === this.state) return;
    this.state = state;
    this.onState(state);
  }

  async fetchPicture() {
    try {
      const reply = await send({ visit: this.visit, picture: true });
      return reply.ok ? await reply.blob() : null;
    } catch {
      return null;
    }
  }

  tap({ id, stamp }, text, boxes) {
    this.queue({ id, stamp, text, boxes, draft: false });
  }

  // A draft that has not yet left gives way to a newer one.
  sendDraft({ id, stamp }, text) {
    const last = this.taps[this.taps.length - 1];
    if (last?.draft && !last.visit && last.id === id) Object.assign(last, { stamp, text, at: Date.now() });
    else this.queue({ id, stamp, text, draft: true });
  }

  queue(tap) {
    this.count += 1;
    this.taps.push({ ...tap, n: this.count, at: Date.now() });
    if (this.taps.length === 1) this.sendTaps();
  }

  async sendTaps() {
    while (this.taps.length) {
      const [tap] = this.taps;
      const slow = setTimeout(() => {
        if (this.state === "here") this.enter("away");
      }, SLOW_MS);
      const heard = await this.deliver(tap);
      clearTimeout(slow);
      this.taps.shift();
      if (!heard && !tap.draft) this.onLost(tap);
      if (heard && this.live) this.enter("here");
    }
  }

  // Post a tap until it is heard. The game ignores a repeat only within one visit, so a tap is
  // never sent to a second.
  async deliver(tap) {
    while (Date.now() - tap.at < STALE_TAP_MS) {
      if (this.live) tap.visit ??= this.visit;
      if (tap.visit) {
        const { visit, n, id, stamp, text, draft, boxes } = tap;
        const reply = await post({ visit, n, tap: id, stamp, text, draft, boxes }, REPLY_WITHIN_MS);
        if (!reply.failed) return true;
        if (reply.status === GONE || reply.status === REPLACED) break;
      }
      await sleep(RETRY_MS);
    }
    if (this.state !== "replaced") this.listen(); // its first news has the draft sent again
    return false;
  }
}
