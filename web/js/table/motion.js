// Animation, derived from the table before and after. The game itself has already moved on.
//
// A card in flight is a small canvas of its own, which the browser moves off the page's thread.
// So no frame of a flight costs any script, and no tap has to wait for one.

import { find, make, setBox } from "../dom.js";

/** @import { Bonus, Box, Settings, Table, TableCard } from "../protocol.js" */
/** @typedef {TableCard & {buried?: boolean}} Card */
/**
 * @typedef {object} Flight
 * @property {HTMLElement} element
 * @property {Animation} animation
 * @property {number} ends
 * @property {Card} [arriving] The canvas leaves this card out until it has landed.
 */

const DURATION_MS = { slide: 230, appear: 200, leave: 480, wake: 420, nudge: 280, bonus: 1300 };
const DEAL_MS = 520;
const PACES = { normal: 1, fast: 0.5, off: 0 };
/** Landing repaints the canvas, so it waits to see whether the next tap will do that anyway. */
const LANDING_PAUSE_MS = 120;
export const EASE_OUT = "cubic-bezier(0.2, 0.8, 0.3, 1)";

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @type {(speed: Settings["speed"]) => number} What every duration is multiplied by. */
export const paceOf = (speed) => (reducedMotion.matches ? 0 : (PACES[speed] ?? 1));

export class Motion {
  /** @type {Settings["speed"]} */
  speed = "normal";
  /** @type {Card[]} */
  #cards = [];
  /** @type {Flight[]} */
  #flights = [];
  /** @type {Map<number, Box>} Where each card that is being dragged has got to. */
  #held = new Map();
  #timer = 0;
  #picture;
  #onChange;

  /**
   * @param {(card: Card) => HTMLElement} picture Makes a picture of the card, at its place.
   * @param {() => void} onChange Called when the cards at rest are no longer the same.
   */
  constructor(picture, onChange) {
    this.#picture = picture;
    this.#onChange = onChange;
  }

  /** From the bottom up. */
  atRest() {
    const flying = new Set(this.#flights.map(({ arriving }) => arriving?.id));
    return this.#cards.filter(
      ({ id, buried }) => !buried && !flying.has(id) && !this.#held.has(id),
    );
  }

  /** @param {Table} table */
  jumpTo(table) {
    this.#cards = everyCard(table);
    this.#held.clear();
    this.#land(() => true);
  }

  /** @param {Table} table */
  deal(table) {
    this.jumpTo(table);
    const dealt = table.cards.filter((card) => card.face);
    const { box } = table.stock ?? dealt[0] ?? { box: table.message_box };
    dealt.forEach((card, index) => {
      this.#slide({ ...card, box, face: null }, card, (DEAL_MS * index) / dealt.length);
    });
  }

  /** @param {Table} table */
  moveTo(table) {
    const before = new Map(this.#cards.map((card) => [card.id, card]));
    this.#cards = everyCard(table);
    const changed = this.#cards.filter((card) => differs(before.get(card.id), card));
    const gone = new Map(before);
    for (const { id } of this.#cards) gone.delete(id);
    if (!changed.length && !gone.size) return;
    this.#land(({ arriving, ends }) => Boolean(arriving) || ends < performance.now());
    for (const card of changed) {
      const old = before.get(card.id);
      if (!old) this.#appear(card);
      else if (hasMoved(old, card)) this.#slide(this.#asHeld(old), card);
      else if (!card.covered) this.#wake(card);
    }
    this.#leave([...gone.values()].filter(({ buried }) => !buried));
  }

  /** @param {Card} card */
  lift({ id, box }) {
    this.#held.set(id, box);
    this.#land(({ arriving }) => Boolean(arriving));
  }

  /** @type {(card: Card, box: Box) => void} */
  carry({ id }, box) {
    if (this.#held.has(id)) this.#held.set(id, box);
  }

  /** @param {Card} card A dragged card slides back, unless a move has taken it elsewhere. */
  release(card) {
    if (this.#held.has(card.id)) this.#slide(this.#asHeld(card), card);
    this.#onChange();
  }

  /** @type {(card: Card, inSight: Box) => void} */
  nudge(card, [, , width, height]) {
    if (this.#held.has(card.id)) return;
    const frames = [0, 9, -7, 4, -2, 0].map((shift) => ({ transform: `translateX(${shift}%)` }));
    this.#fly("nudge", frames, () => {
      const picture = this.#picture(card);
      picture.style.clipPath = `inset(0 ${card.box[2] - width}px ${card.box[3] - height}px 0)`;
      return picture;
    });
  }

  /** @param {Bonus} bonus */
  showBonus({ box, text }) {
    const frames = [
      { opacity: 0, transform: "scale(0.6)" },
      { opacity: 1, transform: "translateY(-15%)", offset: 0.2 },
      { opacity: 1, transform: "translateY(-30%)", offset: 0.75 },
      { opacity: 0, transform: "translateY(-45%)" },
    ];
    this.#fly("bonus", frames, () => {
      const label = make("span", {}, make("b", {}, text));
      setBox(label, box);
      return label;
    });
  }

  /**
   * A card that turns over on the way is drawn edge-on at the end where it is face down.
   * @param {Card} from
   * @param {Card} card
   */
  #slide(from, card, delay = 0) {
    const face = card.face ?? from.face;
    const turned = (/** @type {Card} */ end) => `scaleX(${end.face === face ? 1 : 0})`;
    const frames = [
      { transform: `${shifted(card.box, from.box)} ${turned(from)}`, easing: EASE_OUT },
      { transform: `${shifted(card.box, card.box)} ${turned(card)}` },
    ];
    this.#fly("slide", frames, () => this.#picture({ ...card, face }), card, delay);
  }

  /** @param {Card} card */
  #appear(card) {
    const frames = [{ opacity: 0, transform: "scale(1.15)", easing: EASE_OUT }, { opacity: 1 }];
    this.#fly("appear", frames, () => this.#picture(card), card);
  }

  /** @param {Card} card Nothing covers it any more. */
  #wake(card) {
    const frames = [
      { opacity: 0 },
      { opacity: 1, transform: "scale(1.07)", offset: 0.4 },
      { opacity: 0 },
    ];
    this.#fly("wake", frames, () => this.#picture(card), undefined, DURATION_MS.leave / 5);
  }

  /** @param {Card[]} cards A pair meets halfway, side by side, and rises as one. */
  #leave(cards) {
    const starts = cards.map((card) => this.#asHeld(card));
    const [first, second = first] = [...starts].sort((one, other) => one.box[0] - other.box[0]);
    for (const card of starts) {
      const [, , width, height] = card.box;
      const isPaired = starts.length === 2;
      const side = isPaired ? (card === first ? -1 : 1) : 0;
      const middle = (/** @type {0 | 1} */ axis) =>
        isPaired ? (first.box[axis] + second.box[axis]) / 2 : card.box[axis];
      /** @type {(rise: number, scale: number) => string} */
      const met = (rise, scale) => {
        const [x, y] = [middle(0) + side * width * 0.42, middle(1) - rise * height];
        return `${shifted(card.box, [x, y, width, height])} rotate(${side * 6}deg) scale(${scale})`;
      };
      const frames = [
        { transform: `${shifted(card.box, card.box)} rotate(0deg) scale(1)`, easing: EASE_OUT },
        { transform: met(0.1, 1.06), offset: 0.45 },
        { transform: met(0.13, 1.06), opacity: 1, offset: 0.62, easing: "ease-in" },
        { transform: met(0.6, 1.12), opacity: 0 },
      ];
      this.#fly("leave", frames, () => this.#picture(card));
    }
  }

  /** @param {Card} card Ends any drag of it, and returns it at the place where it was let go. */
  #asHeld(card) {
    const box = this.#held.get(card.id) ?? card.box;
    this.#held.delete(card.id);
    return { ...card, box };
  }

  /**
   * @param {keyof typeof DURATION_MS} kind
   * @param {Keyframe[]} frames
   * @param {() => HTMLElement} made
   * @param {Card} [arriving]
   */
  #fly(kind, frames, made, arriving, after = 0) {
    const pace = paceOf(this.speed);
    if (!pace) return;
    const [duration, delay] = [DURATION_MS[kind] * pace, after * pace];
    const element = find("#flights").appendChild(made());
    element.className = kind;
    const animation = element.animate(frames, { duration, delay, fill: "both" });
    const ends = performance.now() + delay + duration;
    this.#flights.push({ element, animation, arriving, ends });
    this.#awaitLanding();
  }

  #awaitLanding() {
    clearTimeout(this.#timer);
    if (!this.#flights.length) return;
    const first = Math.min(...this.#flights.map(({ ends }) => ends));
    const land = () => this.#land(({ ends }) => ends <= Math.max(first, performance.now()));
    this.#timer = setTimeout(land, first + LANDING_PAUSE_MS - performance.now());
  }

  /** @param {(flight: Flight) => boolean} isOver */
  #land(isOver) {
    const over = this.#flights.filter(isOver);
    for (const { element, animation } of over) {
      animation.cancel();
      element.remove();
    }
    this.#flights = this.#flights.filter((flight) => !over.includes(flight));
    this.#awaitLanding();
    this.#onChange();
  }
}

/** @type {(table: Table) => Card[]} */
const everyCard = ({ buried, cards }) => [
  ...buried.flatMap(({ box, ids }) => ids.map((id) => ({ id, box, face: null, buried: true }))),
  ...cards,
];

/** @type {(old: Card, card: Card) => boolean} */
const hasMoved = (old, card) =>
  old.box[0] !== card.box[0] ||
  old.box[1] !== card.box[1] ||
  (old.face !== card.face && !old.buried && !card.buried);

/** @type {(old: Card | undefined, card: Card) => boolean} Whether the change can be seen. */
function differs(old, card) {
  if (!old || (old.buried && card.buried)) return !card.buried;
  return hasMoved(old, card) || (Boolean(card.place) && old.covered !== card.covered);
}

/** @type {(home: Box, to: Box) => string} A transform from the centre of `home` to that of `to`. */
const shifted = ([x, y, w, h], [left, top, width, height]) =>
  `translate(${left - x + (width - w) / 2}px, ${top - y + (height - h) / 2}px)`;
