/** Shows each frame, and sends each tap. */

import { Choices } from "./choices.js";
import { button, html, part, prose, say, speak, tick, words } from "./dom.js";
import { fit } from "./fit.js";
import { Link } from "./link.js";
import { animate, remember } from "./motion.js";
import { Pace } from "./pace.js";
import { render } from "./picture.js";
import * as sheets from "./sheets.js";
import { tools } from "./tools.js";

/** @import {Action, Frame, Picture} from "./types.js" */
/** @import {Beat} from "./pace.js" */
/** @import {Thing} from "./picture.js" */

const PRESS_MS = 450, REFUSAL_MS = 6000;

/** @param {Frame["words"]} given */
function speakIn(given) {
  Object.assign(words, given);
  document.documentElement.lang = words.language;
  part("table").ariaLabel = say("table");
  part("hand").ariaLabel = say("hand");
}
speakIn(await (await fetch("words.json")).json());

/** @type {Map<string, {pictures?: Picture[] | Picture, things: Thing[]}>} */
const drawn = new Map([["table", { things: [] }], ["hand", { things: [] }]]);
const things = () => [...drawn.values()].flatMap((each) => each.things);
let isDead = false, alertTimer = 0, lastSpoken = "";

const pace = new Pace(show);
const choices = new Choices((offer) => {
  sheets.close();
  ask({ do: "tap", decision: pace.current.frame.turn?.decision ?? 0, code: offer.code });
}, redraw);
const link = new Link({
  frame: (frame, atOnce) => pace.add(frame, atOnce),
  done(refusal) {
    if (refusal) warn(refusal, REFUSAL_MS);
    redraw();
  },
  trouble(why, forGood) {
    isDead = forGood;
    warn(location.hash ? why : say("no_key"));
    if (forGood) pace.add({}, true);
  },
});
warn(say("connecting"));

/** @param {string} text */
function warn(text, lasting = 0) {
  clearTimeout(alertTimer);
  if (part("alert").textContent !== text) part("alert").textContent = text;
  if (lasting) alertTimer = setTimeout(() => warn(""), lasting);
}

/** @param {Action} action */
function ask(action) {
  if (!link.ask(action)) return false;
  choices.narrowed = null;
  if (action.do !== "replay") redraw();
  return true;
}

function redraw() {
  show(pace.current, pace.current.frame);
}

/** @param {string} id @param {Picture[] | Picture | undefined} pictures */
function drawPictures(id, pictures) {
  if (drawn.get(id)?.pictures === pictures) return false;
  const rendered = [pictures ?? []].flat().map(render);
  part(id).replaceChildren(...rendered.map((each) => each.element));
  drawn.set(id, { pictures, things: rendered.flatMap((each) => each.things) });
  return true;
}

/** The lines that this frame adds to the story. @param {Frame} frame @param {Frame} before */
function freshLines({ story }, { story: old }) {
  const now = story ?? [], was = (old ?? []).map(([text]) => text);
  if (story === old) return [];
  const kept = was.findIndex((_, start) => was.slice(start).every((text, index) => now[index]?.[0] === text));
  return kept < 0 ? now : now.slice(was.length - kept);
}

/** @param {Beat} beat @param {Frame} before */
function show({ frame, result }, before) {
  const focused = document.activeElement, name = focused instanceof HTMLElement ? focused.dataset.name : "";
  const wasChoosing = focused?.matches("[data-move], #choices, #tools *");
  const places = remember(things()), fresh = freshLines(frame, before);
  const turn = pace.isBehind || isDead ? undefined : frame.turn;
  if (frame.turn !== before.turn) choices.narrowed = null;
  const changed = [
    drawPictures("table", result ?? frame.table),
    drawPictures("hand", frame.ending ? undefined : frame.hand),
  ];
  showHeading(frame);
  showTalk(frame, turn, fresh);
  choices.show(link.pending ? undefined : turn, things());
  if (link.pending && turn) part("choices").append(html("p", { class: "ask sending" }, say("sending")));
  const showTools = (cramped = false) =>
    tools(frame, { turn, pace, choices, cramped, ask, redraw, isBusy: Boolean(link.pending) });
  showTools();
  // While a tap is on its way the pictures keep their size, so that nothing jumps under the thumb.
  if (!link.pending || changed.includes(true)) fit();
  if (choices.place()) showTools(true);
  if (changed.includes(true) && !result) {
    animate(
      places,
      things(),
      fresh.findLast(([, seat]) => seat !== null)?.[1],
    );
  }

  const question = turn && !link.pending
    ? [turn.hint, ...new Set(turn.offers.map((each) => each.ask))].join(" ")
    : "";
  const ending = frame.ending !== before.ending && frame.ending ? [part("status").innerText] : [];
  speak([
    ...fresh.map(([text]) => text),
    ...(changed[0] && result?.words || []),
    ...ending,
    question === lastSpoken ? "" : question,
  ]);
  lastSpoken = question;
  if (wasChoosing && !focused?.isConnected) {
    const again = [...part("tools").querySelectorAll("button")].find((each) => each.dataset.name === name);
    const first = /** @type {HTMLElement?} */ (document.querySelector("[data-move]"));
    (again ?? first ?? part("choices")).focus({ preventScroll: true });
  }
}

/** @param {Frame} frame */
function showHeading(frame) {
  const title = frame.title ?? "Cardroom";
  speakIn(frame.words);
  part("title").textContent = title;
  part("you").textContent = frame.turn ? say("your_turn") : frame.title ? frame.you ?? say("watching") : "";
  document.body.classList.toggle("my-turn", Boolean(frame.turn));
  document.title = frame.turn ? `▶ ${say("your_turn")} · ${title}` : title;
  const icon = document.querySelector("link[rel=icon]"), wanted = frame.turn ? "turn.svg" : "icon.svg";
  if (icon?.getAttribute("href") !== wanted) icon?.setAttribute("href", wanted);
}

/** @param {Frame} frame @param {Frame["turn"]} turn @param {[string, number | null][]} fresh */
function showTalk(frame, turn, fresh) {
  if (!pace.isBehind || fresh.length) {
    const lines = pace.isBehind
      ? fresh.slice(-3).map(([text]) => text)
      : frame.ending
      ? []
      : frame.news ?? [];
    const news = button(lines.join(" "), () => sheets.showStory(frame), "news");
    part("news").replaceChildren(...lines.length ? [news] : []);
  }
  const chosen = turn?.chosen.length ? [say("chosen", { steps: turn.chosen.slice(-4).join(" → ") })] : [];
  part("status").replaceChildren(
    ...prose(pace.isBehind ? [] : frame.ending ?? frame.status),
    ...[...frame.advice ?? [], ...chosen].map((line) => html("p", { class: "small" }, line)),
    ...turn?.hint ? [html("p", { class: "hint" }, `💡 ${turn.hint}`)] : [],
  );
}

/** @param {MouseEvent} event */
function read({ clientX, clientY }) {
  const cards = sheets.cardsAt(pace.current.frame, things(), clientX, clientY);
  if (cards.length) sheets.showCards(cards);
  return cards.length > 0;
}

// A tap reads a card that cannot be played, and a long press reads any.
for (const section of [part("table"), part("hand")]) {
  let timer = 0, wasHeld = false;
  section.addEventListener("pointerdown", (event) => {
    wasHeld = false;
    timer = setTimeout(() => wasHeld = read(event), PRESS_MS);
  });
  for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
    section.addEventListener(end, () => clearTimeout(timer));
  }
  section.addEventListener("contextmenu", (event) => read(event) && event.preventDefault());
  section.addEventListener("click", (event) => {
    if (wasHeld) event.stopPropagation();
    else if (!(event.target instanceof HTMLButtonElement)) read(event);
    wasHeld = false;
  }, true);
}
addEventListener("resize", redraw);
document.fonts.ready.then(redraw);
setInterval(tick, 1000);
