// Animation, derived from the table before and after. The game itself has already moved on.

/** @import { Box, Table, TableCard } from "../protocol.js" */
/** @typedef {TableCard & {buried?: boolean}} Card */

/**
 * @typedef {object} Pose One card in one frame.
 * @property {string | null} face
 * @property {Box} box
 * @property {Box} [home] Where it rests, whose size its sprite has. Absent while at rest.
 * @property {number} alpha
 * @property {boolean} dim
 * @property {number} [shown] Its printing stops this far down.
 * @property {number} [turn] In radians.
 */

/**
 * @typedef {object} Flight
 * @property {"slide" | "return" | "appear" | "leave" | "nudge"} kind
 * @property {Card} card
 * @property {Box} from
 * @property {Box} to
 * @property {string | null} fromFace
 * @property {number} start
 */

const DURATION_MS = { slide: 230, return: 180, appear: 200, leave: 280, nudge: 280 };
const DEAL_MS = 520;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** @type {Card[]} */
  #cards = [];
  /** @type {Map<number, Flight>} */
  #flights = new Map();
  /** @type {Map<number, Box>} Where each card that is being dragged has got to. */
  #held = new Map();

  get moving() {
    return this.#flights.size > 0;
  }

  /** @param {Table} table */
  jumpTo(table) {
    this.#cards = everyCard(table);
    this.#flights.clear();
    this.#held.clear();
  }

  /** @param {Table} table */
  deal(table) {
    this.jumpTo(table);
    const dealt = table.cards.filter((card) => card.face);
    const from = table.stock ?? dealt[0];
    dealt.forEach((card, index) => {
      this.#fly(
        "slide",
        card,
        (from ?? card).box,
        card.box,
        null,
        (DEAL_MS * index) / dealt.length,
      );
    });
  }

  /** @param {Table} table */
  moveTo(table) {
    const before = new Map(this.#cards.map((card) => [card.id, card]));
    const cards = everyCard(table);
    for (const card of cards) {
      const old = before.get(card.id);
      before.delete(card.id);
      const flight = this.#flights.get(card.id);
      if (card.buried && (!old || old.buried)) continue;
      if (!old) this.#fly("appear", card, grown(card.box, 1.15), card.box, card.face);
      else if (old.box[0] !== card.box[0] || old.box[1] !== card.box[1]) {
        this.#fly("slide", card, this.#whereIs(old), card.box, old.face);
      } else if (card.buried || old.buried) this.#flights.delete(card.id);
      else if (old.face !== card.face) this.#fly("slide", card, card.box, card.box, old.face);
      else if (flight) flight.card = card;
    }
    const gone = [...before.values()]
      .filter((card) => !card.buried)
      .map((card) => ({ card, from: this.#whereIs(card) }));
    const meeting = meetingPoint(gone.map(({ from }) => from));
    for (const { card, from } of gone) {
      const to = /** @type {Box} */ ([meeting.x, meeting.y, from[2], from[3]]);
      this.#fly("leave", card, from, gone.length > 2 ? from : to, card.face);
    }
    this.#cards = cards;
  }

  /** @param {Card} card */
  lift({ id, box }) {
    this.#flights.delete(id);
    this.#held.set(id, box);
  }

  /**
   * @param {Card} card
   * @param {Box} box
   */
  carry({ id }, box) {
    if (this.#held.has(id)) this.#held.set(id, box);
  }

  /** @param {Card} card It goes back, unless a move has taken it elsewhere. */
  release(card) {
    const from = this.#held.get(card.id);
    if (from) this.#fly("return", card, from, card.box, card.face);
  }

  /** @param {Card} card */
  nudge(card) {
    if (!this.#held.has(card.id)) this.#fly("nudge", card, card.box, card.box, card.face);
  }

  /**
   * From the bottom up. A card being dragged is not among them.
   * @param {number} now
   */
  poses(now) {
    for (const [id, { kind, start }] of this.#flights) {
      if (now >= start + DURATION_MS[kind]) this.#flights.delete(id);
    }
    /** @type {Pose[][]} */
    const [low, high] = [[], []];
    const away = this.#cards.filter(({ id }) => this.#held.has(id)).map(({ box }) => box);
    for (const card of this.#cards) {
      const flight = this.#flights.get(card.id);
      if (this.#held.has(card.id)) continue;
      if (flight) {
        if (now >= flight.start) (flight.kind === "return" ? high : low).push(poseIn(flight, now));
      } else if (!card.buried) low.push(resting(card, away));
    }
    for (const flight of this.#flights.values()) {
      if (flight.kind === "leave") high.push(poseIn(flight, now));
    }
    return [...low, ...high];
  }

  /** @param {Card} card */
  #whereIs(card) {
    const flight = this.#flights.get(card.id);
    if (flight) return travelled(flight, shareOf(flight, performance.now()));
    return this.#held.get(card.id) ?? card.box;
  }

  /**
   * @param {Flight["kind"]} kind
   * @param {Card} card
   * @param {Box} from
   * @param {Box} to
   * @param {string | null} fromFace
   */
  #fly(kind, card, from, to, fromFace, delay = 0) {
    this.#held.delete(card.id);
    const start = performance.now() + delay;
    if (!reducedMotion.matches)
      this.#flights.set(card.id, { kind, card, from, to, fromFace, start });
  }
}

/** @type {(table: Table) => Card[]} */
const everyCard = ({ buried, cards }) => [
  ...buried.flatMap(({ box, ids }) => ids.map((id) => ({ id, box, face: null, buried: true }))),
  ...cards,
];

/**
 * @param {Card} card
 * @param {Box[]} away The places of cards that have been lifted, and show what they lay on.
 * @returns {Pose}
 */
function resting({ face, box, dim, shown }, away = []) {
  const bared = away.some(([x, y]) => Math.abs(x - box[0]) < box[2] && y - box[1] === shown);
  return { face, box, alpha: 1, dim: dim === true, shown: bared ? undefined : shown };
}

/** @type {(share: number) => number} */
export const easeOut = (share) => 1 - (1 - Math.max(0, Math.min(1, share))) ** 3;

/** @type {(flight: Flight, now: number) => number} */
const shareOf = ({ start, kind }, now) =>
  Math.max(0, Math.min(1, (now - start) / DURATION_MS[kind]));

/** @type {(flight: Flight, share: number) => Box} */
function travelled({ kind, from, to }, share) {
  const eased = easeOut(kind === "leave" ? share * 1.7 : share);
  const mix = (/** @type {0 | 1 | 2 | 3} */ side) => from[side] + (to[side] - from[side]) * eased;
  return [mix(0), mix(1), mix(2), mix(3)];
}

/** @type {(box: Box, across: number, down?: number) => Box} */
function grown([x, y, w, h], across, down = across) {
  return [x + (w * (1 - across)) / 2, y + (h * (1 - down)) / 2, w * across, h * down];
}

/**
 * A pair meets halfway; a lone card rises.
 * @param {Box[]} boxes
 */
function meetingPoint(boxes) {
  const mean = (/** @type {0 | 1 | 3} */ side) =>
    boxes.reduce((sum, box) => sum + box[side], 0) / boxes.length;
  return { x: mean(0), y: mean(1) - mean(3) * (boxes.length === 1 ? 0.4 : 0.1) };
}

/** @type {(flight: Flight, now: number) => Pose} */
function poseIn(flight, now) {
  const { kind, card, fromFace } = flight;
  const share = shareOf(flight, now);
  const pose = { ...resting(card), box: travelled(flight, share), home: card.box };
  if (kind === "nudge") {
    pose.box[0] += Math.sin(share * Math.PI * 4) * (1 - share) * card.box[2] * 0.09;
  } else if (kind === "appear") {
    pose.alpha = easeOut(share);
  } else if (kind === "leave") {
    const fading = Math.max(0, share - 0.45) / 0.55;
    const turn = (card.id % 2 ? 0.25 : -0.25) * fading;
    return { ...pose, box: grown(pose.box, 1 + 0.18 * fading), alpha: 1 - fading, turn };
  } else if (fromFace !== card.face) {
    const flipped = easeOut(share);
    if (flipped < 0.5) pose.face = fromFace;
    pose.box = grown(pose.box, Math.max(0.05, Math.abs(1 - 2 * flipped)), 1);
  }
  return pose;
}
