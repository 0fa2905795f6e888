/** The socket. It comes back by itself, and keeps the last action until the bot has answered it. */

import { clock, say } from "./dom.js";
import { learn } from "./picture.js";

/** @import {Action, Frame} from "./types.js" */

const DEAD = 4001;
const PING_MS = 15_000, ANSWER_MS = 6_000, SLOW_ANSWER_MS = 20_000, LONGEST_RETRY_MS = 4_000;
const IDLE_MS = 10 * 60_000;

/**
 * @typedef {object} Listener
 * @property {(frame: Frame, atOnce: boolean) => void} frame
 * @property {(refusal: string) => void} done
 * @property {(trouble: string, forGood: boolean) => void} trouble An empty one is over.
 */

export class Link {
  /** @type {WebSocket?} */
  #socket = null;
  /** @type {Frame} */
  #frame = {};
  /** @type {(Action & {number: number})?} */
  pending = null;
  isUp = false;
  #listener;
  #number = 0;
  #failures = 0;
  #retry = 0;
  #silence = 0;
  #touchedAt = Date.now();
  #dead = false;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    setInterval(() => this.#ping(), PING_MS);
    addEventListener("online", () => this.#ping());
    addEventListener("offline", () => this.#lose(""));
    addEventListener("hashchange", () => location.reload());
    document.addEventListener("visibilitychange", () => this.#ping());
    for (const event of ["pointerdown", "keydown"]) {
      addEventListener(event, () => this.#touchedAt = Date.now());
    }
    this.#connect();
  }

  /** One at a time. @param {Action} action */
  ask(action) {
    if (this.pending || this.#dead) return false;
    this.pending = { ...action, number: ++this.#number };
    if (this.isUp) this.#send(this.pending, action.do === "tap" ? ANSWER_MS : SLOW_ANSWER_MS);
    else this.#listener.trouble(say("cut_off_with_tap"), false);
    return true;
  }

  #isSeen() {
    return !document.hidden && Date.now() - this.#touchedAt < IDLE_MS;
  }

  /** A socket that has died in a phone's sleep looks open, so silence counts as a loss. @param {object} message */
  #send(message, patience = ANSWER_MS) {
    this.#socket?.send(JSON.stringify(message));
    this.#silence ||= setTimeout(() => this.#lose(""), patience);
  }

  #ping() {
    if (this.isUp) {
      this.#send({ do: "ping", seen: this.#isSeen() }, this.pending ? SLOW_ANSWER_MS : ANSWER_MS);
    } else if (!this.#socket) this.#connect();
  }

  #connect() {
    if (this.#dead) return;
    clearTimeout(this.#retry);
    const address = new URL("socket", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    const socket = this.#socket = new WebSocket(address);
    let why = "";
    this.#frame = {};
    this.#silence = setTimeout(() => this.#lose(""), ANSWER_MS);
    socket.onopen = () => this.#send({ do: "hello", key: location.hash.slice(1), seen: this.#isSeen() });
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      why = message.closing ?? why;
      this.#hear(message);
    };
    socket.onclose = ({ code }) => {
      this.#dead = code === DEAD;
      this.#lose(why);
    };
  }

  #drop() {
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    clearTimeout(this.#silence);
    clearTimeout(this.#retry);
    this.#socket = null;
    this.#silence = 0;
    this.isUp = false;
  }

  /** @param {string} why */
  #lose(why) {
    this.#drop();
    this.#listener.trouble(why || say(this.pending ? "cut_off_with_tap" : "cut_off"), this.#dead);
    const wait = Math.min(250 * 2 ** this.#failures++, LONGEST_RETRY_MS);
    this.#retry = setTimeout(() => this.#connect(), wait * (0.5 + Math.random() / 2));
  }

  /**
   * @param {{now?: number, frame?: Frame, shapes?: object, afresh?: boolean, done?: number, refusal?: string,
   *   key?: string}} message
   */
  #hear(message) {
    if (this.isUp || message.frame) {
      clearTimeout(this.#silence);
      this.#silence = 0;
    }
    if (message.now) clock.ahead = message.now - Date.now() / 1000;
    if (message.key) {
      history.replaceState(null, "", `#${message.key}`);
      this.pending = null;
      this.#drop();
      this.#connect();
    } else if (message.frame) {
      const first = !this.isUp;
      learn(message.shapes ?? {});
      this.#frame = { ...(message.afresh ? {} : this.#frame), ...message.frame };
      this.isUp = true;
      this.#failures = 0;
      if (first) this.#listener.trouble("", false);
      this.#listener.frame(this.#frame, first || Boolean(this.pending));
      if (first && this.pending) this.#send(this.pending, SLOW_ANSWER_MS);
    } else if (this.pending && message.done === this.pending.number) {
      this.pending = null;
      this.#listener.done(message.refusal ?? "");
    }
  }
}
