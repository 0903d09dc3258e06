// The celebration of a win. The won cards fly out into a wreath, circle there, and fall away under fireworks of their
// own suits. It is all drawn on one canvas, behind the ending.

import { h } from "../app/dom.js";
import { settings } from "../app/settings.js";
import { faceImage } from "../table/art/faces.js";
import { PIPS } from "../table/art/shapes.js";

/** When each part begins, in seconds. The last cards of a finished run are still landing at first. */
const [GATHER, CIRCLE, FALL, END] = [0.7, 2.3, 6.2, 10.5];
/** For how many seconds it has the table to itself, before the ending comes. */
export const ALONE = 4;
const [BURST_LASTS, SPARKS] = [1.7, 16];
const CARDS = 52;
const BOUNCE = 0.62;
/** @type {Record<string, string>} */
const SPARK_COLOURS = { S: "#f4f8f5", H: "#ff6b76", D: "#ff6b76", C: "#f4f8f5" };
/** @type {Record<string, string>} */
const FOUR_SPARK_COLOURS = { ...SPARK_COLOURS, D: "#7db4ff", C: "#7fe6a3" };
const GOLD = "#ffd05c";

/** @param {number} share from 0 to 1, or beyond */
const easeOut = (share) => 1 - (1 - Math.min(1, Math.max(0, share))) ** 3;

export class Celebration {
  #canvas = h("canvas", { class: "celebration", "aria-hidden": "true" });
  #pen = /** @type {CanvasRenderingContext2D} */ (this.#canvas.getContext("2d"));
  /** @type {(Point & {at: number, suit: string, gold: boolean})[]} */
  #bursts = [];

  /** @param {HTMLElement} felt @param {string[]} faces the cards that were won, such as "KS" @param {string} title shown until the ending is */
  constructor(felt, faces, title) {
    this.title = title;
    this.width = felt.clientWidth;
    this.height = felt.clientHeight;
    this.cardWidth = Math.min(Math.max(this.width / 7.5, 48), this.height / 7, 104);
    this.suits = [...new Set(faces.map((face) => face[1]))];
    // Each suit has its turn before any has a second.
    const bySuit = this.suits.flatMap((suit) => [...new Set(faces.filter((face) => face[1] === suit))]);
    this.faces = Array.from({ length: CARDS }, (_, i) => bySuit[i % bySuit.length]);
    this.density = Math.min(devicePixelRatio, 2);
    Object.assign(this.#canvas, { width: this.width * this.density, height: this.height * this.density });
    this.pictures = new Map([...new Set(this.faces)].map((face) => [face, this.#picture(face)]));
    this.pips = new Map(this.suits.map((suit) => [suit, new Path2D(PIPS[suit])]));
    felt.append(this.#canvas);
    this.#addBursts(CIRCLE - 0.5, 0.55, false);
    this.began = performance.now();
    requestAnimationFrame((now) => this.#draw(now));
  }

  /** Add fireworks of gold, for a first win or a new best. */
  crown() {
    this.#addBursts(Math.max(CIRCLE - 0.3, (performance.now() - this.began) / 1000), 0.4, true);
  }

  stop() {
    this.#canvas.remove();
  }

  /** @param {number} first @param {number} every seconds @param {boolean} gold */
  #addBursts(first, every, gold) {
    for (let at = first, turn = 0; at < END - BURST_LASTS; at += every, turn++) {
      const [x, y] = [this.width * (0.1 + 0.8 * Math.random()), this.height * (0.08 + 0.75 * Math.random())];
      this.#bursts.push({ x, y, at, gold, suit: this.suits[turn % this.suits.length] });
    }
  }

  /** A card as a bitmap, which is blank until its face has loaded. @param {string} face */
  #picture(face) {
    const [width, height] = [1, 1.4].map((side) => Math.round(side * this.cardWidth * this.density));
    const bitmap = h("canvas", { width, height });
    const image = Object.assign(new Image(width, height), { src: faceImage(face, "full", settings.four_colour) });
    image.onload = () => {
      const pen = /** @type {CanvasRenderingContext2D} */ (bitmap.getContext("2d"));
      Object.assign(pen, { fillStyle: "#fffdf7", strokeStyle: "#68706c" });
      pen.roundRect(0.5, 0.5, width - 1, height - 1, width * 0.075);
      pen.fill();
      pen.stroke();
      pen.drawImage(image, 0, 0, width, height);
    };
    return bitmap;
  }

  /** A card's place in the wreath, which turns and sways. @param {number} index @param {number} time */
  #inWreath(index, time) {
    const share = index / this.faces.length;
    const angle = 2 * Math.PI * share + 0.7 * time - Math.PI / 2;
    const out = easeOut((time - GATHER - (CIRCLE - GATHER - 0.6) * share) / 0.6);
    const reach = out * (0.94 + 0.06 * Math.sin(6 * Math.PI * share - 3 * time));
    const tall = this.height / 2 - 0.8 * this.cardWidth;
    const wide = Math.min(this.width / 2 - 0.6 * this.cardWidth, 1.7 * tall);
    const [x, y] = [this.width / 2 + wide * reach * Math.cos(angle), this.height / 2 + tall * reach * Math.sin(angle)];
    return { x, y, turn: angle + Math.PI / 2, size: out };
  }

  /** Its place at any time. One by one the cards drop from the wreath, and bounce off the table. @param {number} index @param {number} time */
  #place(index, time) {
    const release = FALL + (1.8 * index) / this.faces.length;
    if (time < release) return this.#inWreath(index, time);
    const { x, y, turn } = this.#inWreath(index, release);
    const [gravity, floor] = [2.6 * this.height, this.height - 0.7 * this.cardWidth];
    let lift = Math.sqrt(2 * gravity * Math.max(1, floor - y));
    let since = time - release + lift / gravity;
    for (; lift > 20 && since > (2 * lift) / gravity; lift *= BOUNCE) since -= (2 * lift) / gravity;
    const across = (index % 2 ? 1 : -1) * (0.3 + 0.05 * (index % 7)) * (time - release);
    const height = Math.max(0, lift * since - (gravity * since ** 2) / 2);
    return { x: x + across * (this.width + this.cardWidth), y: floor - height, turn: turn + 6 * across, size: 1 };
  }

  /** @param {Point} at @param {number} turn @param {number} size */
  #moveTo({ x, y }, turn, size) {
    const [cos, sin] = [Math.cos(turn), Math.sin(turn)].map((part) => part * size * this.density);
    this.#pen.setTransform(cos, sin, -sin, cos, x * this.density, y * this.density);
  }

  /** @param {number} now */
  #draw(now) {
    const [pen, time, width] = [this.#pen, (now - this.began) / 1000, this.cardWidth];
    const felt = this.#canvas.parentElement;
    // A phone that is turned would stretch the picture.
    if (time > END || felt?.clientWidth !== this.width) return this.stop();
    pen.resetTransform();
    pen.clearRect(0, 0, this.#canvas.width, this.#canvas.height);
    for (const burst of this.#bursts) this.#drawBurst(burst, (time - burst.at) / BURST_LASTS);
    pen.globalAlpha = Math.min(1, 2 * (END - time));
    this.faces.forEach((face, index) => {
      const place = this.#place(index, time);
      this.#moveTo(place, place.turn, place.size);
      pen.drawImage(
        /** @type {HTMLCanvasElement} */ (this.pictures.get(face)),
        -width / 2,
        -0.7 * width,
        width,
        1.4 * width,
      );
    });
    if (time < ALONE) this.#drawTitle(easeOut(time - GATHER));
    requestAnimationFrame((next) => this.#draw(next));
  }

  /** @param {number} size from 0 to 1 */
  #drawTitle(size) {
    const pen = this.#pen;
    this.#moveTo({ x: this.width / 2, y: this.height / 2 }, 0, size);
    const font = `800 ${0.8 * this.cardWidth}px system-ui, sans-serif`;
    Object.assign(pen, {
      font,
      fillStyle: GOLD,
      strokeStyle: "#000c",
      lineWidth: 8,
      lineJoin: "round",
      textAlign: "center",
    });
    for (const draw of [pen.strokeText, pen.fillText])
      draw.call(pen, this.title, 0, 0, this.width - 2.6 * this.cardWidth);
  }

  /** @param {Point & {suit: string, gold: boolean}} burst @param {number} age from 0 to 1 while it shows */
  #drawBurst({ x, y, suit, gold }, age) {
    if (age < 0 || age > 1) return;
    const [pen, radius] = [this.#pen, 2 * this.cardWidth * easeOut(age)];
    pen.fillStyle = gold ? GOLD : (settings.four_colour ? FOUR_SPARK_COLOURS : SPARK_COLOURS)[suit];
    pen.globalAlpha = 1 - age ** 3;
    for (let spark = 0; spark < SPARKS; spark++) {
      const [angle, far] = [(2 * Math.PI * spark) / SPARKS, radius * (spark % 2 ? 1 : 0.62)];
      const at = { x: x + far * Math.cos(angle), y: y + far * Math.sin(angle) + this.cardWidth * age ** 2 };
      this.#moveTo(at, 0, (this.cardWidth / 80) * (0.4 + 0.6 * easeOut(2 * age)));
      pen.fill(/** @type {Path2D} */ (this.pips.get(suit)));
    }
  }
}
