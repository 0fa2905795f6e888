/** The taps on offer: on the pictures where they have a place, and otherwise as buttons. */

import { button, html, part, say } from "./dom.js";
import { holds, placeOf } from "./picture.js";

/** @import {Area, Offer, Turn} from "./types.js" */
/** @import {Thing} from "./picture.js" */

const THUMB = 44, SMALLEST = 36;
const MOST_NAMED = 5;

/** @param {Offer} offer @param {(offer: Offer) => void} take */
function offerButton(offer, take) {
  const made = button(offer.label, () => take(offer), `${offer.tone} ${offer.hinted ? "hinted" : ""}`);
  made.dataset.move = offer.code;
  if (offer.note) made.append(html("small", {}, offer.note));
  return made;
}

/**
 * Each piece that can be tapped, with its answers. A piece that lies under others is left to a button.
 * @param {Offer[]} offers @param {Thing[]} things
 */
function targetsOf(offers, things) {
  /** @type {Map<Thing, Offer[]>} */
  const found = new Map();
  for (const offer of offers) {
    const first = offer.target && things.findLast((each) => each.name === offer.target);
    if (!first) continue;
    // Equal cards differ only by "#2" and so on, and any of them will do.
    const twins = things.filter(({ name, holder }) =>
      holder === first.holder && name.startsWith(`${first.name}#`) &&
      !offers.some((each) => each.target === name)
    );
    for (const thing of [first, ...twins]) found.set(thing, [...found.get(thing) ?? [], offer]);
  }
  for (const thing of [...found.keys()]) {
    const covered = (/** @type {Thing} */ other) =>
      other !== thing && other.holder === thing.holder && holds(thing.area, other.area, 2);
    if ([...found.keys()].some(covered)) found.delete(thing);
  }
  return found;
}

/** Pixels to add on the left, top, right and bottom: up to a thumb's size, and half way to any neighbour.
 * @param {DOMRect} own @param {DOMRect[]} others */
function reach(own, others) {
  const across = Math.max(THUMB - own.width, 0) / 2, down = Math.max(THUMB - own.height, 0) / 2;
  const sides = [across, down, across, down];
  for (const other of others) {
    const gaps = [
      own.left - other.right,
      own.top - other.bottom,
      other.left - own.right,
      other.top - own.bottom,
    ];
    const side = gaps.indexOf(Math.max(...gaps));
    sides[side] = Math.min(sides[side], gaps[side] / 2);
  }
  return sides;
}

export class Choices {
  /** @type {Map<Thing, Offer[]>} */
  #targets = new Map();
  /** @type {Map<Thing, HTMLElement>} */
  #marks = new Map();
  /** The answers of one piece, when it has several. @type {Offer[]?} */
  narrowed = null;
  #take;
  #redraw;

  /** @param {(offer: Offer) => void} take @param {() => void} redraw */
  constructor(take, redraw) {
    this.#take = take;
    this.#redraw = redraw;
  }

  /** @param {Turn | undefined} turn @param {Thing[]} things */
  show(turn, things) {
    for (const mark of this.#marks.values()) mark.remove();
    this.#marks.clear();
    const offers = turn ? this.narrowed ?? turn.offers : [];
    this.#targets = this.narrowed ? new Map() : targetsOf(offers, things);
    for (const [thing, answers] of this.#targets) this.#mark(thing, answers);
    const placed = new Set([...this.#targets.values()].flat()),
      asks = [...new Set(offers.map((each) => each.ask))];
    part("choices").replaceChildren(...asks.map((ask) => {
      const answers = offers.filter((each) => each.ask === ask),
        marked = answers.filter((each) => placed.has(each));
      // A ring alone would not say what a tap does where it is one choice among others of another kind.
      const named = marked.length <= MOST_NAMED &&
        (marked.length < answers.length || marked.some((each) => each.note) || marked.length === 1);
      const buttons = answers.filter((each) => named || !placed.has(each));
      const aside = marked.length > 0 && !named && html("span", {}, ` ${say("tap_marked")}`);
      return html(
        "div",
        { role: "group", "aria-label": ask },
        html("p", { class: "ask" }, html("b", {}, ask), ask === asks.at(-1) && aside),
        html("div", { class: "answers" }, ...buttons.map((each) => offerButton(each, this.#take))),
      );
    }));
  }

  /** @param {Thing} thing @param {Offer[]} answers */
  #mark(thing, answers) {
    const said = answers.map((each) => [each.label, each.note].filter(Boolean).join(": ")).join("; ");
    const mark = html("button", {
      type: "button",
      class: `mark ${answers[0].tone} ${answers.some((each) => each.hinted) ? "hinted" : ""}`,
      "data-move": answers[0].code,
      "data-piece": thing.name,
      "aria-label": `${answers[0].ask} ${said}`,
      title: said,
    });
    mark.addEventListener("click", () => {
      if (answers.length === 1) return this.#take(answers[0]);
      this.narrowed = answers;
      this.#redraw();
    });
    this.#marks.set(thing, mark);
    thing.holder.append(mark);
  }

  /** Once the pictures have their size. Returns whether any mark is too small for a thumb. */
  place() {
    const places = new Map([...this.#marks.keys()].map((thing) => [thing, placeOf(thing)]));
    let cramped = false;
    for (const [thing, own] of places) {
      const sides = reach(own, [...places.values()].filter((each) => each !== own));
      const { style } = /** @type {HTMLElement} */ (this.#marks.get(thing));
      const box = thing.holder.getBoundingClientRect();
      const width = own.width + sides[0] + sides[2], height = own.height + sides[1] + sides[3];
      style.left = `${own.left - box.left - sides[0]}px`;
      style.top = `${own.top - box.top - sides[1]}px`;
      style.width = `${width}px`;
      style.height = `${height}px`;
      style.setProperty("--ring", [1, 2, 3, 0].map((side) => `${sides[side] - 3}px`).join(" "));
      cramped ||= Math.min(width, height) < SMALLEST;
    }
    return cramped;
  }

  /** Every answer as a button. @param {Turn} turn */
  asButtons(turn) {
    return turn.offers.map((each) => offerButton(each, this.#take));
  }
}
