/* global Input */
/* exported Paste */
"use strict";

/**
 * Finds the one labeling in a text that may also hold titles, move counts and answers, as
 * `src/cli/input/labeling.rs` does. `tests/data/labelings.json` holds the two to the same results.
 */
const Paste = (() => {
  /** Past this many numbers, a list is not searched: its label 12345 is no labeling. */
  const LONGEST_SEARCHED = 1000;
  const SEPARATORS = /[\s,;"')]+/;
  const SUFFIX = /\.00?|[ui](?:32|64)|usize|L/;
  const NUMBER = `_*\\d[\\d_]*(?:${SUFFIX.source})?`;
  /** A full stop stays in its word, so that the tail of `9.12345678e8` is no number. */
  const WORD = "[\\p{L}\\p{N}_.]";
  const LIST = new RegExp(
    `(?<!${WORD})${NUMBER}(?:${SEPARATORS.source}${NUMBER})*(?=\\.*(?!${WORD}))`,
    "gu",
  );

  /** @param {string} piece */
  const numbers = (piece) => piece.split(SEPARATORS).filter(Boolean);

  /** @param {string} text */
  const quote = (text) => Input.quote(text.replace(/\s+/g, " "));

  /** @param {string} piece */
  function read(piece) {
    const digits = numbers(piece).map((word) => word.replace(SUFFIX, "").replaceAll("_", ""));
    const isThousands = Input.THOUSANDS.test(digits.join(" ")) && !piece.includes("\n");
    return Input.labelsOf(isThousands ? [digits.join("")] : digits);
  }

  /** @param {string} piece */
  const isLabeling = (piece) => !Input.refusalOf(() => read(piece));

  /**
   * Reads `piece` up to a closing quote or bracket, or whole, or else by paragraph, by line and
   * by number.
   * @param {string} piece @returns {string[]}
   */
  function search(piece) {
    const words = numbers(piece);
    if (words.length === 0 || words.length > LONGEST_SEARCHED) return [];
    piece = piece.slice(piece.indexOf(words[0])).trimEnd();

    const close = piece.search(/(?<=\w)["']|\)/);
    const closed = close < 0 ? piece : piece.slice(0, close);
    if (isLabeling(closed)) return [closed, ...search(piece.slice(closed.length))];
    if (isLabeling(piece)) return [piece];

    if (piece.includes("\n\n")) return piece.split("\n\n").flatMap(search);
    const [title, ...lines] = piece.split("\n");
    if (lines.length === 0) return words.filter(isLabeling);
    const rest = lines.join("\n");
    return [title, ...(isLabeling(rest) ? [rest] : lines)].flatMap(search);
  }

  /**
   * Blames whatever in the text comes closest to being a labeling.
   * @param {string} text @param {string[]} lists
   */
  function whyNot(text, lists) {
    if (text.includes("Please log in")) {
      return "This is the site’s “Please log in” page, so the download failed.";
    }
    if (!text.trim()) return "The labeling is empty. One looks like 389125467.";
    /** @param {string} piece */
    const size = (piece) => (numbers(piece).length === 1 ? piece : numbers(piece)).length;
    const pieces = lists.flatMap((list) => [...numbers(list), list]);
    const [closest] = pieces.sort((a, b) => size(b) - size(a));
    if (!closest || (size(closest) < 5 && /\p{L}/u.test(text))) {
      return `There is no labeling in ${quote(text)}. One looks like 389125467.`;
    }
    return `${quote(closest)} is not a labeling. ${Input.refusalOf(() => read(closest))}`;
  }

  /** The note says what was used and what was ignored, if anything was. @param {string} text */
  function find(text) {
    const lists = text.match(LIST) ?? [];
    const [piece, ...others] = lists.flatMap(search);
    if (!piece) throw new Input.Refusal(whyNot(text, lists));
    const labeling = read(piece);
    const other = others.find((other) => String(read(other)) !== String(labeling));
    if (other) {
      const both = `${quote(piece)} and ${quote(other)}`;
      throw new Input.Refusal(`There are two labelings, ${both}. Keep one of them.`);
    }

    const rest = text.replace(piece, " ").match(/[\p{L}\p{N}](.*[\p{L}\p{N}])?/su)?.[0] ?? "";
    const isDecoration = /^(Your puzzle input (is|was))?$/.test(rest);
    const note = `Using the labeling ${Input.spell(labeling)}, and ignoring ${quote(rest)}.`;
    return { labeling, note: isDecoration ? "" : note };
  }

  return { find };
})();
