/* global Rules, Scene, Step */
/* exported Player */
"use strict";

/** One simulator's state. Controls change it, and everything on screen is drawn from it. */
class Player {
  /** Milliseconds from one move, or one step, to the next. */
  interval = 1200;
  playing = false;
  #timer = 0;
  #lastTick = 0;
  /** @type {(() => void)[]} */
  #watchers = [];

  /** @param {Moment} moment */
  constructor(moment) {
    this.moment = moment;
    this.game = Rules.play(moment);
  }

  get scene() {
    return new Scene(this.game, this.moment);
  }

  get atStart() {
    return this.moment.move === 1 && this.moment.step <= Step.PICK_UP;
  }

  get atEnd() {
    return this.moment.move > this.moment.moves;
  }

  /** Calls `watcher` now, and after every change. @param {() => void} watcher */
  watch(watcher) {
    this.#watchers.push(watcher);
    watcher();
  }

  /** Starts another game. @param {Moment} moment */
  load(moment) {
    this.game = Rules.play(moment);
    this.#pauseAt(moment);
  }

  /** @param {number} move */
  goToMove(move) {
    this.#pauseAt(this.#startOf(move));
  }

  /** @param {number} step */
  goToStep(step) {
    this.#pauseAt({ step, move: Math.min(this.moment.move, this.moment.moves) });
  }

  forward() {
    this.#pauseAt(this.#next());
  }

  back() {
    this.#pauseAt(this.#previous());
  }

  /** @param {ViewName[]} views */
  show(views) {
    this.#change({ views });
  }

  playOrPause() {
    if (this.playing) return this.#pauseAt({});
    this.playing = true;
    this.#tick(this.atEnd ? this.#startOf(1) : this.#next());
  }

  /** @param {number} interval */
  setInterval(interval) {
    this.interval = interval;
    this.#change({});
  }

  /** @param {number} move */
  #startOf(move) {
    return { move, step: this.moment.step === Step.WHOLE ? Step.WHOLE : Step.PICK_UP };
  }

  #next() {
    const { move, step } = this.moment;
    if (this.atEnd) return {};
    const endsMove = step === Step.WHOLE || step === Step.ADVANCE;
    return endsMove ? this.#startOf(move + 1) : { step: step + 1 };
  }

  #previous() {
    const { move, step } = this.moment;
    if (this.atStart) return {};
    if (step === Step.WHOLE) return { move: move - 1 };
    const startsMove = step === Step.PICK_UP || this.atEnd;
    return startsMove ? { move: move - 1, step: Step.ADVANCE } : { step: step - 1 };
  }

  /** @param {Partial<Moment>} changes */
  #tick(changes) {
    this.#lastTick = performance.now();
    this.#change(changes);
  }

  /** @param {Partial<Moment>} changes */
  #pauseAt(changes) {
    this.playing = false;
    this.#change(changes);
  }

  /** @param {Partial<Moment>} changes */
  #change(changes) {
    this.moment = { ...this.moment, ...changes };
    if (this.atEnd) this.playing = false;
    clearTimeout(this.#timer);
    if (this.playing) {
      // Counted from the last tick, so that dragging the interval slider never stalls the game.
      const wait = this.#lastTick + this.interval - performance.now();
      this.#timer = setTimeout(() => this.#tick(this.#next()), wait);
    }
    for (const watcher of this.#watchers) watcher();
  }
}
