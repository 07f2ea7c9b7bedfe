// The last table shown, kept so that a returning player sees it before Python is up.
// It is only a cache: the engine never reads it, and a bad one is thrown away.

import { ifAllowed } from "./storage.js";

/** @import { Felt, Rect, Still } from "./scene.js" */
/** @typedef {{still: Still, area: Rect}} Picture */

/** The number changes with the shape of a `Still`, so no release shows another's picture. */
const PICTURE = "pyramid-page:picture-1";
const TAB_HAND = "pyramid-page:hand";

/** The hand that this tab had before a reload, whatever other tabs have played since. */
export function tabHand() {
  return ifAllowed(() => sessionStorage.getItem(TAB_HAND)) ?? "";
}

let pending = 0;

/**
 * @param {Picture} picture
 * @param {boolean} urgent Otherwise it waits until the move has been painted.
 */
export function keepPicture(picture, urgent) {
  const keep = () => {
    ifAllowed(() => sessionStorage.setItem(TAB_HAND, picture.still.hand));
    ifAllowed(() => localStorage.setItem(PICTURE, JSON.stringify(picture)));
  };
  clearTimeout(pending);
  if (urgent) keep();
  else pending = setTimeout(keep, 60);
}

/** @returns {Picture | null} */
export function lastPicture() {
  return ifAllowed(() => JSON.parse(localStorage.getItem(PICTURE) ?? "null"));
}

/**
 * Shrinks or grows a table laid out for another window size, until the engine lays it out anew.
 * @param {Felt} felt
 * @param {Rect} from
 * @param {Rect} to
 * @returns {Felt}
 */
export function refit(felt, from, to) {
  const scale = Math.min(to[2] / from[2], to[3] / from[3]);
  const left = to[0] + (to[2] - from[2] * scale) / 2 - from[0] * scale;
  const top = to[1] + (to[3] - from[3] * scale) / 2 - from[1] * scale;
  /** @type {(rect: Rect) => Rect} */
  const fit = ([x, y, w, h]) => [left + x * scale, top + y * scale, w * scale, h * scale];
  return {
    ...felt,
    cards: felt.cards.map((card) => ({ ...card, rect: fit(card.rect) })),
    spots: felt.spots.map((spot) => ({ ...spot, rect: fit(spot.rect) })),
    wastes: felt.wastes.map(fit),
    stock: {
      ...felt.stock,
      rect: fit(felt.stock.rect),
      caption_rect: fit(felt.stock.caption_rect),
    },
    note: fit(felt.note),
    card_width: felt.card_width * scale,
  };
}
