/* exported Rules */
"use strict";

/**
 * One move. Both circles start at their current cup.
 * @typedef {object} Move
 * @property {number[]} before
 * @property {number[]} pickedUp
 * @property {number[]} skipped The labels that the countdown passed because they were picked up.
 * @property {number} destination
 * @property {number[]} after
 */

/** The game and its trace. The browser tests hold these to what the Rust code prints. */
const Rules = (() => {
  /** @param {number[]} before @returns {Move} */
  function playMove(before) {
    const current = before[0];
    const pickedUp = before.slice(1, 4);
    const rest = before.slice(4);

    /** @param {number} label */
    const below = (label) => (label === 1 ? before.length : label - 1);
    const skipped = [];
    let destination = below(current);
    while (pickedUp.includes(destination)) {
      skipped.push(destination);
      destination = below(destination);
    }

    const cut = rest.indexOf(destination) + 1;
    const after = [...rest.slice(0, cut), ...pickedUp, ...rest.slice(cut), current];
    return { before, pickedUp, skipped, destination, after };
  }

  /**
   * Every move is kept, so that going back costs no more than going forward.
   * @param {{labeling: number[], cups: number, moves: number}} setup
   */
  function play({ labeling, cups, moves }) {
    let circle = Array.from({ length: cups }, (_, place) => labeling[place] ?? place + 1);
    return Array.from({ length: moves }, () => {
      const move = playMove(circle);
      circle = move.after;
      return move;
    });
  }

  /**
   * The puzzle prints the current cup one column further right after each move.
   * @param {number[]} circle @param {number} movesPlayed
   */
  function layOut([current, ...others], movesPlayed) {
    const columns = [`(${current})`, ...others];
    const cut = columns.length - (movesPlayed % columns.length);
    return [...columns.slice(cut), ...columns.slice(0, cut)].join(" ");
  }

  /** @param {number} number @param {Move} move */
  const describeMove = (number, move) => [
    `-- move ${number} --`,
    `cups: ${layOut(move.before, number - 1)}`,
    `pick up: ${move.pickedUp.join(", ")}`,
    `destination: ${move.destination}`,
  ];

  /** @param {number} moves @param {number[]} circle */
  const describeFinal = (moves, circle) => ["-- final --", `cups: ${layOut(circle, moves)}`];

  /**
   * Moves `first` to `last` of a game, counted from 1. One past the game's end is its final circle.
   * @param {Move[]} game @param {number} first @param {number} last
   */
  function trace(game, first, last) {
    const lines = game.slice(first - 1, last).flatMap((move, at) => describeMove(first + at, move));
    if (last > game.length) lines.push(...describeFinal(game.length, game[game.length - 1].after));
    return `${lines.join("\n")}\n`;
  }

  /** @param {number[]} circle */
  function answers(circle) {
    const one = circle.indexOf(1);
    const labels = [...circle.slice(one + 1), ...circle.slice(0, one)];
    return {
      labels: labels.join(circle.length > 9 ? "," : ""),
      pair: labels.slice(0, 2),
      product: labels[0] * labels[1],
    };
  }

  return { play, describeMove, describeFinal, trace, answers };
})();
