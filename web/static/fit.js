/** Sizes the pictures so that a whole turn is on the screen, however it is held. */

import { part } from "./dom.js";

const NARROWEST = 230, WIDEST = 900;

/** Height over width. @param {Element} section */
function slope(section) {
  const boxes = [...section.querySelectorAll("svg")].map((each) => each.viewBox.baseVal);
  return boxes.reduce((sum, box) => sum + box.height / box.width, 0);
}

/** @param {HTMLElement[]} sections @param {number} width @param {number} height */
function share(sections, width, height) {
  const slopes = sections.reduce((sum, each) => sum + slope(each), 0);
  const fitted = Math.min(width, WIDEST, Math.max(height / slopes, NARROWEST));
  for (const each of sections) each.style.setProperty("--width", `${Math.floor(fitted)}px`);
}

export function fit() {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const table = part("table"), hand = part("hand");
  const rest = [...main.children].filter((each) => !each.matches(".pictures, #alert"));
  const spare = innerHeight - rest.reduce((sum, each) => sum + each.scrollHeight, 0) - 4;
  if (getComputedStyle(main).display === "grid") {
    share([table], table.clientWidth, innerHeight - 4);
    share([hand], hand.clientWidth, spare);
  } else share([table, hand], main.clientWidth, spare);
}
