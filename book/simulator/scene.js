/* exported Scene, Step */
"use strict";

/** @typedef {"plain" | "current" | "held" | "destination"} Role */

/** The four steps of a move, numbered as in the book. */
const Step = Object.freeze({ WHOLE: 0, PICK_UP: 1, CHOOSE: 2, PUT_DOWN: 3, ADVANCE: 4 });

/** What there is to see at one moment, whichever view draws it. */
class Scene {
  /** @param {Move[]} game @param {Moment} moment */
  constructor(game, { move, step }) {
    this.number = move;
    this.step = step;
    /** There is none once the game is over. @type {Move | undefined} */
    this.move = game[move - 1];
    /** The circle as the move finds it, from its current cup. */
    this.circle = this.move?.before ?? game[game.length - 1].after;
  }

  /**
   * Drawing a scene again, as the interval slider moves, would restart its animations.
   * @param {Scene | undefined} other
   */
  equals(other) {
    return this.circle === other?.circle && this.step === other.step;
  }

  /** A whole move shows all four steps at once. @param {number} step */
  shows(step) {
    return this.move !== undefined && (this.step === Step.WHOLE || this.step >= step);
  }

  /** The part that a cup plays in this move, as far as the steps have told. */
  part(/** @type {number} */ cup) {
    if (cup === this.circle[0]) return "current";
    if (this.move?.pickedUp.includes(cup)) return "held";
    return cup === this.move?.destination && this.shows(Step.CHOOSE) ? "destination" : "plain";
  }

  /**
   * How a cup looks now: advancing clears the marks and makes another cup current.
   * @param {number} cup @returns {Role}
   */
  role(cup) {
    if (!this.move || this.step !== Step.ADVANCE) return this.part(cup);
    return cup === this.move.after[0] ? "current" : "plain";
  }
}
