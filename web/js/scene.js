// The shapes of what crosses the door. The engine's side is app/pyramid_solitaire/scene/.

/** @typedef {[x: number, y: number, width: number, height: number]} Rect In CSS pixels. */

/**
 * @typedef {object} Card
 * @property {number} id Its place in the deck: two cards may share a face, never an id.
 * @property {string | null} face Null when face down.
 * @property {Rect} rect
 * @property {string} [place] Absent under the top of a pile.
 * @property {boolean} [buried] Painted only while it moves.
 * @property {boolean} [dim]
 */

/**
 * @typedef {object} Spot Something to tap or read.
 * @property {string} place
 * @property {Rect} rect
 * @property {string} name
 * @property {boolean} active A tap does more than nudge it.
 * @property {string | null} [face]
 * @property {string} [about]
 * @property {boolean} [movable]
 * @property {boolean} [control] A labelled button, not a card.
 * @property {boolean} [spent]
 */

/**
 * @typedef {object} Stock
 * @property {Rect} rect
 * @property {number} count
 * @property {boolean} recyclable
 * @property {string} caption
 * @property {Rect} caption_rect
 */

/**
 * @typedef {object} Felt
 * @property {Card[]} cards From the bottom of the heap up.
 * @property {Spot[]} spots
 * @property {Record<string, "selected" | "hint" | "partner" | "cause">} marks By place.
 * @property {string[]} hinted
 * @property {number} card_width
 * @property {boolean} full_faces
 * @property {Rect[]} wastes
 * @property {Stock} stock
 * @property {Rect} note Bare felt, for messages.
 * @property {string[]} pairs
 */

/** @typedef {Record<string, string | boolean>} Settings */
/** @typedef {"turn" | "remove" | "select" | "refuse" | "win"} Cue */
/** @typedef {{text: string, buttons: [event: string, label: string][]}} Banner */
/** @typedef {{title: string, moves: number, score: number, time: string, assisted: boolean}} Win */
/** @typedef {[key: string, text: string | null][]} Writes */

/**
 * @typedef {object} Still The part of a scene that lasts, and can be shown again without Python.
 * @property {string} hand
 * @property {number} edits
 * @property {string} title
 * @property {number} moves
 * @property {number} score
 * @property {number} clock
 * @property {boolean} can_undo
 * @property {boolean} can_redo
 * @property {boolean} can_restart
 * @property {Settings} settings
 * @property {Felt} felt
 * @property {Banner | null} banner
 * @property {Win | null} win
 */

/**
 * @typedef {object} Scene
 * @property {"playing" | "stuck" | "won"} state
 * @property {Still} still
 * @property {boolean} clock_running
 * @property {{label: string, progress: number} | null} busy
 * @property {{type: string, after: number} | null} again An event to send unprompted.
 * @property {"deal" | "resume" | "move" | "restart" | "undo" | "redo" | null} change
 * @property {string | null} refused A place to nudge.
 * @property {Cue | null} cue
 * @property {string} say
 * @property {string} notice
 * @property {string} error
 * @property {string} backup
 * @property {Record<string, unknown> | null} page The contents of the open menu page.
 * @property {Writes} writes
 */

/** @typedef {{type: string} & Record<string, unknown>} GameEvent */
/** @typedef {(event: GameEvent) => Scene | null} Send Null while the engine is not up. */

export {};
