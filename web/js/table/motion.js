// Animation, derived from the table before and after. The game itself has already moved on.

/** @import { Card, Felt, Rect } from "../scene.js" */

/**
 * @typedef {object} Pose One card in one frame.
 * @property {string | null} face
 * @property {Rect} rect
 * @property {Rect} [home] Where it rests, whose size its sprite has. Absent while at rest.
 * @property {number} alpha
 * @property {boolean} dim
 * @property {number} [turn] In radians.
 */

/**
 * @typedef {object} Flight
 * @property {"slide" | "return" | "appear" | "leave" | "nudge"} kind
 * @property {Card} card
 * @property {Rect} from
 * @property {Rect} to
 * @property {string | null} fromFace
 * @property {number} start
 */

const DURATION_MS = { slide: 230, return: 180, appear: 200, leave: 380, nudge: 280 };
const DEAL_MS = 520;

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export class Motion {
  /** @type {Card[]} */
  #cards = [];
  /** @type {Map<number, Flight>} */
  #flights = new Map();
  /** @type {{id: number, rect: Rect} | null} */
  #held = null;

  get moving() {
    return this.#flights.size > 0;
  }

  /** @param {Felt} felt */
  jumpTo(felt) {
    this.#cards = felt.cards;
    this.#flights.clear();
    this.#held = null;
  }

  /** @param {Felt} felt */
  deal(felt) {
    this.jumpTo(felt);
    const dealt = felt.cards.filter((card) => card.face);
    dealt.forEach((card, index) => {
      this.#fly("slide", card, felt.stock.rect, card.rect, null, (DEAL_MS * index) / dealt.length);
    });
  }

  /** @param {Felt} felt */
  moveTo(felt) {
    const before = new Map(this.#cards.map((card) => [card.id, card]));
    for (const card of felt.cards) {
      const old = before.get(card.id);
      before.delete(card.id);
      const flight = this.#flights.get(card.id);
      if (!old) this.#fly("appear", card, grown(card.rect, 1.15), card.rect, card.face);
      else if (old.rect.join() !== card.rect.join()) {
        this.#fly("slide", card, this.#whereIs(old), card.rect, old.face);
      } else if (old.face !== card.face) this.#fly("slide", card, card.rect, card.rect, old.face);
      else if (flight) flight.card = card;
    }
    const gone = [...before.values()].map((card) => ({ card, from: this.#whereIs(card) }));
    const meeting = meetingPoint(gone.map(({ from }) => from));
    for (const { card, from } of gone) {
      const to = /** @type {Rect} */ ([meeting.x, meeting.y, from[2], from[3]]);
      this.#fly("leave", card, from, gone.length > 2 ? from : to, card.face);
      if (this.#held?.id === card.id) this.#held = null;
    }
    this.#cards = felt.cards;
  }

  /**
   * @param {number} id
   * @param {Rect} rect
   */
  hold(id, rect) {
    this.#flights.delete(id);
    this.#held = { id, rect };
  }

  release() {
    const held = this.#held;
    const card = this.#cards.find(({ id }) => id === held?.id);
    this.#held = null;
    if (held && card) this.#fly("return", card, held.rect, card.rect, card.face);
  }

  /** @param {Card} card */
  nudge(card) {
    this.#fly("nudge", card, card.rect, card.rect, card.face);
  }

  /**
   * From the bottom up.
   * @param {number} now
   */
  poses(now) {
    for (const [id, { kind, start }] of this.#flights) {
      if (now >= start + DURATION_MS[kind]) this.#flights.delete(id);
    }
    /** @type {Pose[][]} */
    const [low, high] = [[], []];
    for (const card of this.#cards) {
      const flight = this.#flights.get(card.id);
      if (this.#held?.id === card.id) {
        high.push({ ...resting(card), rect: this.#held.rect, home: card.rect });
      } else if (flight) {
        if (now >= flight.start) (flight.kind === "return" ? high : low).push(poseIn(flight, now));
      } else if (!card.buried) low.push(resting(card));
    }
    for (const flight of this.#flights.values()) {
      if (flight.kind === "leave") high.push(poseIn(flight, now));
    }
    return [...low, ...high];
  }

  /** @param {Card} card */
  #whereIs(card) {
    if (this.#held?.id === card.id) return this.#held.rect;
    const flight = this.#flights.get(card.id);
    return flight ? travelled(flight, shareOf(flight, performance.now())) : card.rect;
  }

  /**
   * @param {Flight["kind"]} kind
   * @param {Card} card
   * @param {Rect} from
   * @param {Rect} to
   * @param {string | null} fromFace
   */
  #fly(kind, card, from, to, fromFace, delay = 0) {
    if (reducedMotion.matches) return;
    this.#flights.set(card.id, {
      kind,
      card,
      from,
      to,
      fromFace,
      start: performance.now() + delay,
    });
  }
}

/** @type {(card: Card) => Pose} */
const resting = ({ face, rect, dim }) => ({ face, rect, alpha: 1, dim: dim === true });

/** @type {(share: number) => number} */
export const easeOut = (share) => 1 - (1 - Math.max(0, Math.min(1, share))) ** 3;

/** @type {(flight: Flight, now: number) => number} */
const shareOf = ({ start, kind }, now) =>
  Math.max(0, Math.min(1, (now - start) / DURATION_MS[kind]));

/** @type {(flight: Flight, share: number) => Rect} */
function travelled({ kind, from, to }, share) {
  const eased = easeOut(kind === "leave" ? share * 1.7 : share);
  const mix = (/** @type {0 | 1 | 2 | 3} */ side) => from[side] + (to[side] - from[side]) * eased;
  return [mix(0), mix(1), mix(2), mix(3)];
}

/** @type {(rect: Rect, across: number, down?: number) => Rect} */
function grown([x, y, w, h], across, down = across) {
  return [x + (w * (1 - across)) / 2, y + (h * (1 - down)) / 2, w * across, h * down];
}

/**
 * A pair meets halfway; a lone card rises.
 * @param {Rect[]} rects
 */
function meetingPoint(rects) {
  const mean = (/** @type {0 | 1 | 3} */ side) =>
    rects.reduce((sum, rect) => sum + rect[side], 0) / rects.length;
  return { x: mean(0), y: mean(1) - mean(3) * (rects.length === 1 ? 0.4 : 0.1) };
}

/** @type {(flight: Flight, now: number) => Pose} */
function poseIn(flight, now) {
  const { kind, card, fromFace } = flight;
  const share = shareOf(flight, now);
  const pose = { ...resting(card), rect: travelled(flight, share), home: card.rect };
  if (kind === "nudge") {
    pose.rect[0] += Math.sin(share * Math.PI * 4) * (1 - share) * card.rect[2] * 0.09;
  } else if (kind === "appear") {
    pose.alpha = easeOut(share);
  } else if (kind === "leave") {
    const fading = Math.max(0, share - 0.45) / 0.55;
    const turn = (card.id % 2 ? 0.25 : -0.25) * fading;
    return { ...pose, rect: grown(pose.rect, 1 + 0.18 * fading), alpha: 1 - fading, turn };
  } else if (fromFace !== card.face) {
    const flipped = easeOut(share);
    if (flipped < 0.5) pose.face = fromFace;
    pose.rect = grown(pose.rect, Math.max(0.05, Math.abs(1 - 2 * flipped)), 1);
  }
  return pose;
}
