/** Shows the others' moves one at a time, and each round's result, slowly enough to follow. */

/** @import {Frame, Picture} from "./types.js" */

const MOVE_MS = 900, HURRIED_MS = 450, RESULT_MS = 6000;
const MOST_WAITING = 24;

/** @typedef {{frame: Frame, result?: Picture}} Beat */

export class Pace {
  /** @type {Beat[]} */
  #waiting = [];
  /** @type {Frame} */
  #latest = {};
  #timer = 0;
  #freeAt = 0;
  #show;
  /** @type {Beat} */
  current = { frame: {} };

  /** @param {(beat: Beat, before: Frame) => void} show */
  constructor(show) {
    this.#show = show;
  }

  get isBehind() {
    return this.#waiting.length > 0;
  }

  /** @param {Frame} frame @param {boolean} atOnce */
  add(frame, atOnce) {
    const last = this.#latest, isNew = frame.title !== last.title;
    const known = new Set((last.moments ?? []).map((each) => each.words.join()));
    const results = isNew || frame.replay || last.replay ? [] : frame.moments ?? [];
    const fresh = results.filter((each) => !known.has(each.words.join()));
    const moved = frame.table !== last.table || frame.story !== last.story;
    this.#latest = frame;
    if (atOnce || document.hidden || this.#waiting.length > MOST_WAITING) {
      this.#waiting = [];
      this.#freeAt = 0;
    }
    if (!moved && !fresh.length) {
      if (!this.#waiting.pop()) {
        return this.#present({ frame }, Math.max(this.#freeAt - performance.now(), 0));
      }
    }
    this.#waiting.push(...fresh.map((result) => ({ frame, result })), { frame });
    this.#schedule();
    if (this.isBehind) this.#show(this.current, this.current.frame);
  }

  /** To the next result, or to the present. */
  skip() {
    const result = this.#waiting.findIndex((each) => each.result);
    if (!this.current.result) this.#waiting = this.#waiting.slice(result);
    this.#freeAt = 0;
    this.#schedule();
  }

  #schedule() {
    clearTimeout(this.#timer);
    const wait = this.#freeAt - performance.now(), next = this.#waiting[0];
    if (!next) return;
    if (wait > 1) {
      this.#timer = setTimeout(() => this.#schedule(), wait);
      return;
    }
    this.#waiting.shift();
    this.#present(next, next.result ? RESULT_MS : this.#waiting.length > 5 ? HURRIED_MS : MOVE_MS);
    this.#schedule();
  }

  /** @param {Beat} beat @param {number} lasting */
  #present(beat, lasting) {
    const before = this.current.frame;
    this.current = beat;
    this.#freeAt = performance.now() + lasting;
    this.#show(beat, before);
  }
}
