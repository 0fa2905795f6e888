/**
 * What the bot sends. `web/frames.py` and `web/drawing.py` make these.
 *
 * @typedef {[x: number, y: number, shape: string]} Part
 * @typedef {[x: number, y: number, width: number, height: number]} Area
 * @typedef {{width: number, height: number}} Size
 * @typedef {Size & {kind: "Box", fill: string?, radius: number, outline: string?, stroke: number}} Box
 * @typedef {Size & {kind: "Line", points: number[][], colour: string, stroke: number}} Line
 * @typedef {Size & {kind: "Symbol", icon: string, colour: string}} Mark
 * @typedef {Size & {kind: "Text", text: string, size: number, bold: boolean, colour: string}} Words
 * @typedef {Size & {kind: "Sprite", parts: Part[], faded: boolean}} Sprite
 * @typedef {{kind: "Icon", solids: string[], holes: string[], details: string[]}} Icon
 * @typedef {Box | Line | Mark | Words | Sprite} Shape
 * @typedef {Size & {parts: Part[], pieces: Record<string, Area>, words: string[], instead?: Prose}} Picture
 * @typedef {[kind: string, runs: [text: string | number, bold: boolean][]][]} Prose
 *
 * @typedef {object} Offer
 * @property {string} ask
 * @property {string} label
 * @property {string} tone
 * @property {string} code
 * @property {string} [note]
 * @property {string} [target]
 * @property {boolean} [hinted]
 *
 * @typedef {object} Turn
 * @property {number} decision
 * @property {Offer[]} offers
 * @property {string[]} chosen
 * @property {string?} back
 * @property {string} hint
 * @property {boolean} may_hint
 *
 * @typedef {{label: string, id: string, tone: string, question: string}} Button
 *
 * @typedef {object} Frame
 * @property {string} [title]
 * @property {string?} [you]
 * @property {Record<string, string>} [words]
 * @property {Prose} [rules]
 * @property {Picture[]} [table]
 * @property {Picture[]} [hand]
 * @property {Picture[]} [moments]
 * @property {string[]} [news]
 * @property {[text: string, seat: number | null][]} [story]
 * @property {[name: string, text: string][]} [cards]
 * @property {Record<string, string[]>} [cards_at]
 * @property {Prose} [small_print]
 * @property {Prose} [status]
 * @property {Prose} [ending]
 * @property {Button[]} [buttons]
 * @property {Button[]} [more]
 * @property {[label: string, arrangement: number]} [arrange]
 * @property {[name: string, label: string, chosen: boolean][]} [orders]
 * @property {string[]} [advice]
 * @property {Turn} [turn]
 * @property {boolean} [replayable]
 * @property {[position: number, last: number]} [replay]
 *
 * @typedef {{do: string} & Record<string, string | number | null>} Action
 */
export {};
