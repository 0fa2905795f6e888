/** Cards travel from where they were to where they go. It is all worked out from the two pictures. */

import { placeOf } from "./picture.js";

/** @import {Thing} from "./picture.js" */
/** @typedef {Map<string, {place: DOMRect, features: string[]}>} Before */

const TRAVEL_MS = 420;
const LARGEST_CARD = 220;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {Thing[]} things @returns {Before} */
export function remember(things) {
  const named = things.filter((each) => each.name);
  return new Map(named.map((each) => [each.name, { place: placeOf(each), features: each.features }]));
}

/** @param {string[]} a @param {string[]} b */
function alike(a, b) {
  const [fewer, more] = a.length < b.length ? [a, b] : [b, a];
  return fewer.length > 0 && fewer.every((each) => more.includes(each));
}

/** @param {Thing} thing @param {DOMRect} from */
function travel(thing, from) {
  const to = placeOf(thing), [x, y, width] = thing.area, scale = to.width / width;
  if (!scale || Math.hypot(from.x - to.x, from.y - to.y) < 2) return;
  const size = Math.min(from.width / to.width, from.height / to.height, 2);
  const across = (from.x + (from.width - to.width * size) / 2 - to.x) / scale;
  const down = (from.y + (from.height - to.height * size) / 2 - to.y) / scale;
  const transform = `translate(${x + across}px, ${y + down}px) scale(${size}) translate(${-x}px, ${-y}px)`;
  const settled = `translate(${x}px, ${y}px) scale(1) translate(${-x}px, ${-y}px)`;
  thing.holder.animate({ zIndex: [2, 2] }, TRAVEL_MS);
  for (const element of thing.elements) {
    element.animate({ transform: [transform, settled] }, { duration: TRAVEL_MS, easing: "ease-out" });
  }
}

/** @param {Before} before @param {Thing[]} things @param {number | null | undefined} mover */
export function animate(before, things, mover) {
  if (stillness.matches || !before.size) return;
  const cards = things.filter(({ name, area }) => name && Math.max(area[2], area[3]) <= LARGEST_CARD);
  const gone = [...before].filter(([name]) => !things.some((each) => each.name === name)).map(([, each]) =>
    each
  );
  const seat = things.find((each) => each.name === `seat:${mover}`);
  const arrivals = [];
  for (const thing of cards) {
    const was = before.get(thing.name);
    if (was && (alike(was.features, thing.features) || !thing.features.length)) travel(thing, was.place);
    else if (thing.features.some((each) => each.startsWith("#")) || !was) arrivals.push(thing);
  }
  for (const thing of arrivals) {
    const source = gone.findIndex((each) => alike(each.features, thing.features));
    const isCard = thing.features.some((each) => each.startsWith("#"));
    if (source >= 0) travel(thing, gone.splice(source, 1)[0].place);
    else if (seat && seat !== thing && isCard && arrivals.length <= 4) travel(thing, placeOf(seat));
    else for (const element of thing.elements) element.animate({ opacity: [0, 1] }, TRAVEL_MS);
  }
}
