/** Making elements. Text only ever becomes a text node. */

/** @import {Prose} from "./types.js" */

/** @type {Record<string, string>} */
export const words = {};
export const clock = { ahead: 0 };

/** @param {string} name @param {Record<string, string | number>} blanks */
export function say(name, blanks = {}) {
  return (words[name] ?? "").replace(/\{(\w+)\}/g, (_, blank) => String(blanks[blank]));
}

/** @param {string} id */
export function part(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {Element} T
 * @param {T} element
 * @param {Record<string, string | number | null | undefined>} attributes
 * @param {(Node | string | null | undefined | false)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== null && value !== undefined) element.setAttribute(name, String(value));
  }
  for (const child of children) if (child) element.append(child);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, string | number | null | undefined>} attributes
 * @param {(Node | string | null | undefined | false)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @param {string} tag
 * @param {Record<string, string | number | null | undefined>} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} label @param {() => void} onPress */
export function button(label, onPress, tone = "plain") {
  const made = html("button", { type: "button", class: tone, "data-name": label }, label);
  made.addEventListener("click", onPress);
  return made;
}

/** @param {number} moment */
function timeUntil(moment) {
  const seconds = Math.max(Math.round(moment - Date.now() / 1000 - clock.ahead), 0);
  if (seconds < 3600) {
    return say("deadline", { time: `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}` });
  }
  const format = new Intl.RelativeTimeFormat(document.documentElement.lang);
  const hours = Math.round(seconds / 3600);
  return hours < 48 ? format.format(hours, "hour") : format.format(Math.round(hours / 24), "day");
}

export function tick() {
  for (const each of document.querySelectorAll("time")) each.textContent = timeUntil(Number(each.dataset.at));
}

/** @param {Prose | undefined} paragraphs */
export function prose(paragraphs) {
  return (paragraphs ?? []).map(([kind, runs]) =>
    html(
      kind === "heading" ? "h2" : "p",
      { class: kind },
      ...runs.map(([text, bold]) =>
        typeof text === "number"
          ? html("time", { "data-at": text }, timeUntil(text))
          : bold
          ? html("b", {}, text)
          : text
      ),
    )
  );
}

/** For a screen reader. @param {string[]} lines */
export function speak(lines) {
  const log = part("spoken");
  log.append(...lines.filter(Boolean).map((line) => html("p", {}, line)));
  while (log.childElementCount > 20) log.firstElementChild?.remove();
}
