/** What opens over the table: a card's text, the rules, what happened, and More. */

import { button, html, part, prose, say } from "./dom.js";
import { placeOf, render } from "./picture.js";

/** @import {Action, Button, Frame} from "./types.js" */
/** @import {Thing} from "./picture.js" */

const sheet = /** @type {HTMLDialogElement} */ (part("sheet"));
sheet.addEventListener("click", (event) => event.target === sheet && sheet.close());

export function close() {
  sheet.close();
}

/** @param {string} title @param {(Node | false)[]} contents */
export function open(title, ...contents) {
  const heading = html("header", {}, html("h2", { id: "sheet-title" }, title), button(say("close"), close));
  sheet.replaceChildren(html("div", {}, heading, ...contents));
  if (!sheet.open) sheet.showModal();
  heading.querySelector("button")?.focus();
}

/** @param {[string, string][]} cards */
export function showCards(cards, title = say("cards")) {
  open(title, ...cards.map(([name, text]) => html("p", {}, html("b", {}, name), html("br"), text)));
}

/** @param {string} text @returns {string[]} */
function wordsOf(text) {
  return text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/**
 * The texts of the smallest thing at a point that bears a card's name.
 * @param {Frame} frame @param {Thing[]} things @param {number} x @param {number} y
 */
export function cardsAt(frame, things, x, y) {
  const under = things.filter((thing) => {
    const { left, right, top, bottom } = placeOf(thing);
    return left <= x && x <= right && top <= y && y <= bottom;
  }).sort((a, b) => a.area[2] * a.area[3] - b.area[2] * b.area[3]);
  for (const thing of under) {
    const named = frame.cards_at?.[thing.name];
    const printed = wordsOf(thing.features.join(" "));
    const found = (frame.cards ?? []).filter(([name]) =>
      named
        ? named.includes(name)
        : wordsOf(name.split(/ \(|（/)[0]).every((word) =>
          printed.includes(word) || printed.join("").includes(word) && word.length > 2
        )
    );
    if (found.length) return found;
  }
  return [];
}

/** @param {Frame} frame */
export function showStory(frame) {
  const lines = (frame.story ?? []).map(([text]) => html("p", {}, text));
  const results = (frame.moments ?? []).map((each) => render(each).element);
  open(say("happened"), ...results, ...lines, !lines.length && html("p", {}, say("nothing_yet")));
}

/** @param {Button} pressed @param {(action: Action) => void} ask */
export function pressButton(pressed, ask) {
  const send = () => {
    close();
    ask({ do: "press", id: pressed.id });
  };
  const answers = html(
    "div",
    { class: "answers" },
    button(say("yes"), send, "danger"),
    button(say("cancel"), close),
  );
  const confirm = () => open(pressed.label, html("p", {}, pressed.question), answers);
  return button(pressed.label, pressed.question ? confirm : send, pressed.tone);
}

/** @param {Frame} frame @param {(action: Action) => void} ask */
export function showMore(frame, ask) {
  const orders = html(
    "select",
    {},
    ...(frame.orders ?? []).map(([value, label, chosen]) =>
      html("option", { value, selected: chosen ? "" : null }, label)
    ),
  );
  orders.addEventListener("change", () => ask({ do: "order", name: orders.value }));
  open(
    say("more"),
    html(
      "div",
      { class: "answers" },
      button(say("rules"), () => open(say("rules"), ...prose(frame.rules))),
      button(say("happened"), () => showStory(frame)),
      Boolean(frame.cards?.length) && button(say("cards"), () => showCards(frame.cards ?? [])),
      ...(frame.more ?? []).map((each) => pressButton(each, ask)),
    ),
    orders.length > 0 && html("label", {}, say("order"), orders),
    ...prose(frame.small_print),
  );
}
