/* global Input */
/* exported Address */
"use strict";

/** @typedef {"ring" | "row" | "links"} ViewName */

/**
 * All that a link needs in order to show someone else the same picture.
 * @typedef {object} Moment
 * @property {number[]} labeling
 * @property {number} cups
 * @property {number} moves
 * @property {number} move From 1. One past `moves` is the end of the game.
 * @property {number} step From 1 to 4, or 0 for the whole move at once.
 * @property {ViewName[]} views One, or two side by side.
 */

/**
 * A moment as the part of an address after `#`. People keep these links, and `crab-cups check`
 * prints them, so keys may be added but none may change its meaning.
 */
const Address = (() => {
  const EXAMPLE = [3, 8, 9, 1, 2, 5, 4, 6, 7];
  const KEYS = ["labeling", "cups", "moves", "move", "step", "view"];

  /** @param {string} name @returns {name is ViewName} */
  const isView = (name) => ["ring", "row", "links"].includes(name);

  /** @param {string} text */
  function readViews(text) {
    const names = [...new Set(text.split(","))];
    if (names.length <= 2 && names.every(isView)) return names;
    const rule = "The view must be one or two of ring, row and links";
    throw new Input.Refusal(`${rule}, not ${Input.quote(text)}.`);
  }

  /** An invalid parameter falls back to its default, and the others still count. */
  function read(/** @type {string} */ address) {
    const given = new URLSearchParams(address);
    const unknown = [...given.keys()].find((key) => !KEYS.includes(key));
    const problems = unknown === undefined ? [] : [`There is no parameter ${Input.quote(unknown)}.`];

    /** @template T @param {string} key @param {T} value @param {(text: string) => T} parse */
    function take(key, value, parse) {
      const text = given.get(key);
      const problem = text !== null && Input.refusalOf(() => (value = parse(text)));
      if (problem) problems.push(problem);
      return value;
    }

    const labeling = take("labeling", EXAMPLE, Input.labeling);
    const cups = take("cups", labeling.length, (text) => Input.cups(text, labeling));
    const length = take("moves", 10, Input.moves);
    const isOver = given.get("move") === "end";
    const move = isOver ? length + 1 : take("move", 1, Input.move);
    const moves = isOver ? length : Math.max(length, move);
    const step = take("step", 0, (text) => Input.number(text, "The step", 1, 4));
    const views = take("view", readViews("ring"), readViews);
    return { moment: { labeling, cups, moves, move, step, views }, problems };
  }

  /** @param {Moment} moment */
  function write({ labeling, cups, moves, move, step, views }) {
    const pairs = [
      `labeling=${Input.spell(labeling)}`,
      cups > labeling.length && `cups=${cups}`,
      `moves=${moves}`,
      `move=${move > moves ? "end" : move}`,
      step > 0 && `step=${step}`,
      `view=${views.join(",")}`,
    ];
    return pairs.filter(Boolean).join("&");
  }

  /** The address in a pasted link or line, without the punctuation after it. */
  function find(/** @type {string} */ text) {
    const link = /simulator(?:\.html)?(?:\?\S*)?#(\w+=\S*)/;
    const bare = /^\s*#?(\w+=[\w,%]+&\S+)\s*$/;
    return (text.match(link) ?? text.match(bare))?.[1].replace(/[.,;"'`)\]>]+$/, "");
  }

  return { read, write, find, isView };
})();
