/** A picture as SVG, with each of its pieces in a group that can move. */

import { html, part, prose, svg } from "./dom.js";

/** @import {Area, Icon, Picture, Shape} from "./types.js" */

const FELT = "#17463c", FADE = 0.42;
const OVERHANG = 9;
/** @type {Map<string, Shape>} */
const shapes = new Map();

/** @param {Record<string, Shape | Icon> | object} fresh */
export function learn(fresh) {
  for (const [name, shape] of Object.entries(fresh)) {
    if (shape.kind !== "Icon") shapes.set(name, shape);
    else if (!document.getElementById(`icon-${name}`)) defineIcon(name, shape);
  }
}

/** @param {string} name @param {Icon} icon */
function defineIcon(name, { solids, holes, details }) {
  /** @param {string[]} outlines @param {string} [fill] */
  const polygons = (outlines, fill) => outlines.map((points) => svg("polygon", { points, fill }));
  const cut = holes.length ? `url(#holes-${name})` : null;
  if (cut) {
    const whole = svg("rect", { x: -10, y: -10, width: 120, height: 120, fill: "#fff" });
    part("icons").append(svg("mask", { id: `holes-${name}` }, whole, ...polygons(holes, "#000")));
  }
  const body = svg("g", { mask: cut }, ...polygons(solids));
  part("icons").append(svg("g", { id: `icon-${name}` }, body, ...polygons(details)));
}

/** @param {string} name */
function shapeOf(name) {
  return /** @type {Shape} */ (shapes.get(name));
}

/** @param {string?} colour @param {boolean} faded */
function ink(colour, faded) {
  if (!colour || !faded || !/^#[0-9a-f]{6}$/i.test(colour)) return colour ?? "none";
  const channel = (/** @type {string} */ hex, /** @type {number} */ at) =>
    parseInt(hex.slice(at, at + 2), 16);
  return `rgb(${
    [1, 3, 5].map((at) => Math.round(channel(colour, at) * (1 - FADE) + channel(FELT, at) * FADE))
  })`;
}

/** @param {number} x @param {number} y @param {string} name @returns {SVGElement} */
function draw(x, y, name, faded = false) {
  const shape = shapeOf(name), transform = `translate(${x} ${y})`;
  switch (shape.kind) {
    case "Box": {
      const stroke = shape.outline ? shape.stroke : 0;
      return svg("rect", {
        x: x + stroke / 2,
        y: y + stroke / 2,
        width: Math.max(shape.width - stroke, 0),
        height: Math.max(shape.height - stroke, 0),
        rx: Math.max(Math.min(shape.radius, shape.width / 2, shape.height / 2) - stroke / 2, 0),
        fill: ink(shape.fill, faded),
        stroke: ink(shape.outline, faded),
        "stroke-width": stroke,
      });
    }
    case "Line": {
      const stroke = ink(shape.colour, faded);
      return svg("polyline", {
        transform,
        points: shape.points.join(" "),
        stroke,
        "stroke-width": shape.stroke,
      });
    }
    case "Symbol": {
      const scaled = `${transform} scale(${shape.width / 100})`;
      return svg("use", { transform: scaled, href: `#icon-${shape.icon}`, fill: ink(shape.colour, faded) });
    }
    case "Text":
      return svg("text", {
        x,
        y: y + shape.height / 2 + shape.size * 0.33,
        fill: ink(shape.colour, faded),
        "font-size": shape.size,
        "font-weight": shape.bold ? 760 : 520,
        textLength: shape.width, // whichever font the browser has for these letters
        lengthAdjust: "spacingAndGlyphs",
      }, shape.text);
    case "Sprite":
      return svg("g", { transform }, ...shape.parts.map((each) => draw(...each, faded || shape.faded)));
  }
}

/** What a shape says and shows, whatever its size. @param {string} name @returns {string[]} */
function features(name) {
  const shape = shapeOf(name);
  if (shape.kind === "Sprite") return shape.parts.flatMap(([, , each]) => features(each));
  return shape.kind === "Text" ? [shape.text] : shape.kind === "Symbol" ? [`#${shape.icon}`] : [];
}

/** @param {Area} outer @param {Area} inner */
export function holds([x, y, width, height], [left, top, across, down], slack = 0) {
  return left >= x - slack && top >= y - slack && left + across <= x + width + slack &&
    top + down <= y + height + slack;
}

/**
 * @typedef {object} Thing A piece, or a card that is none.
 * @property {string} name Empty if it is no piece.
 * @property {Area} area
 * @property {SVGElement[]} elements
 * @property {string[]} features
 * @property {HTMLElement} holder
 * @property {Picture} picture
 */

/** @param {Picture} picture @returns {{element: HTMLElement, things: Thing[]}} */
export function render(picture) {
  if (picture.instead) {
    return { element: html("div", { class: "instead" }, ...prose(picture.instead)), things: [] };
  }
  const canvas = svg("svg", { viewBox: `0 0 ${picture.width} ${picture.height}`, "aria-hidden": "true" });
  const described = html("div", { class: "unseen" }, ...picture.words.map((line) => html("p", {}, line)));
  const holder = html("div", { class: "picture" }, canvas, described);
  holder.style.aspectRatio = `${picture.width} / ${picture.height}`;
  /** @type {Thing[]} */
  const things = Object.entries(picture.pieces)
    .map(([name, area]) => ({ name, area, elements: [], features: [], holder, picture }))
    .sort((a, b) => a.area[2] * a.area[3] - b.area[2] * b.area[3]);
  const pieces = [...things];
  for (const [x, y, name] of picture.parts) {
    const shape = shapeOf(name), element = svg("g", {}, draw(x, y, name));
    /** @type {Area} */
    const area = [x, y, shape.width, shape.height];
    const owner = pieces.find((each) => holds(each.area, area, OVERHANG));
    const isDecoration = owner && !holds(owner.area, area, 1);
    owner?.elements.push(element);
    if (!isDecoration) owner?.features.push(...features(name));
    if (shape.kind === "Sprite" && !(owner && holds(area, owner.area, 1))) {
      things.unshift({ name: "", area, elements: [element], features: features(name), holder, picture });
    }
    canvas.append(element);
  }
  return { element: holder, things };
}

/** Where it is on the screen. @param {Thing} thing */
export function placeOf({ area: [x, y, width, height], holder, picture }) {
  const box = holder.getBoundingClientRect(), scale = box.width / picture.width;
  return new DOMRect(box.x + x * scale, box.y + y * scale, width * scale, height * scale);
}
