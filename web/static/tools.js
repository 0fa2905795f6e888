/** The bottom row: what can be done beside a move, and a replay's slider. */

import { button, html, part, say } from "./dom.js";
import * as sheets from "./sheets.js";

/** @import {Action, Frame, Turn} from "./types.js" */

/**
 * @typedef {object} Situation
 * @property {Turn | undefined} turn
 * @property {import("./pace.js").Pace} pace
 * @property {import("./choices.js").Choices} choices
 * @property {boolean} cramped Some of the marks are too small for a thumb.
 * @property {boolean} isBusy
 * @property {(action: Action) => boolean} ask
 * @property {() => void} redraw
 */

const SLIDE_MS = 250;
const slider = html("input", { type: "range", min: 0, step: 1 });
let slideTimer = 0;

/** Asks for wherever the slider has got to, a few times a second. @param {Situation["ask"]} ask */
function slide(ask) {
  slideTimer ||= setTimeout(() => {
    slideTimer = 0;
    if (!ask({ do: "replay", position: slider.valueAsNumber })) slide(ask);
  }, SLIDE_MS);
}

/** @param {[number, number]} replay @param {Situation} situation */
function replayTools([number, last], { ask }) {
  const where = say("position", { number, last });
  slider.max = String(last);
  slider.ariaLabel = say("replay");
  slider.ariaValueText = slider.title = where;
  slider.oninput = () => slide(ask);
  if (!slider.isConnected) {
    const step = (/** @type {number} */ by) => () => {
      slider.valueAsNumber += by;
      slide(ask);
    };
    const [back, onward] = [button("‹", step(-1)), button("›", step(1))];
    back.ariaLabel = say("previous");
    onward.ariaLabel = say("next");
    slider.valueAsNumber = number;
    part("tools").replaceChildren(
      back,
      slider,
      onward,
      button(say("close"), () => ask({ do: "replay", position: null })),
    );
  }
  part("status").replaceChildren(html("p", {}, where));
}

/** @param {Frame} frame @param {Situation} situation */
export function tools(frame, situation) {
  if (frame.replay) return replayTools(frame.replay, situation);
  const { turn, pace, choices, cramped, isBusy, ask, redraw } = situation, decision = turn?.decision ?? 0;
  const goBack = () => {
    if (!choices.narrowed) return ask({ do: "back", decision, code: turn?.back ?? "" });
    choices.narrowed = null;
    redraw();
  };
  const hasBack = turn && (turn.back !== null || choices.narrowed);
  const list = () =>
    turn && sheets.open(turn.offers[0].ask, html("div", { class: "answers" }, ...choices.asButtons(turn)));
  const actions = pace.isBehind
    ? [button(say(pace.current.result ? "continue" : "skip"), () => pace.skip(), "primary")]
    : [
      hasBack && button(say("back"), goBack),
      ...(frame.buttons ?? []).filter((each) => !(hasBack && each.id.startsWith("undo"))).map((each) =>
        sheets.pressButton(each, ask)
      ),
      cramped && button(say("list"), list),
      turn?.may_hint && button(say("hint"), () => ask({ do: "hint", decision })),
      frame.arrange &&
      button(frame.arrange[0], () => ask({ do: "arrange", arrangement: frame.arrange?.[1] ?? 0 })),
      frame.replayable && button(say("replay"), () => ask({ do: "replay", position: 0 })),
      frame.moments?.length && button(say("last_round"), () => sheets.showStory(frame)),
    ].filter((each) => each instanceof HTMLButtonElement);
  for (const each of actions) each.ariaDisabled = String(isBusy);
  part("tools").replaceChildren(
    ...actions,
    ...frame.title ? [button(say("more"), () => sheets.showMore(frame, ask))] : [],
  );
}
