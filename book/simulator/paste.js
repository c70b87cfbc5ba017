/* global Input */
/* exported Paste */
"use strict";

/**
 * Finds the one labeling in a text that may also hold titles, move counts and answers, as
 * `src/tool/cli/labeling.rs` does. `tests/data/labelings.json` holds the two to the same results.
 */
const Paste = (() => {
  /** Past this many numbers, a list is not searched: its label 12345 is no labeling. */
  const LONGEST_SEARCHED = 1000;
  const SEPARATOR = /[\s,;"']/;
  /** These may join labels, as in `3 -> 8`, but also set a title apart, as in `Day 23 - 3 8`. */
  const JOINTS = /[-–—>→|/]/g;
  /** A trace marks the current cup with brackets. A longer number is a year or a labeling. */
  const MARKED = /[([{](\d{1,3})[)\]}]/;
  const FIRST_MARK = new RegExp(`^${MARKED.source}\\s*`);
  const LAST_MARK = new RegExp(`${MARKED.source}$`);
  const SUFFIX = /\.00?|[ui](?:32|64)|usize|L/;
  const NUMBER = `_*\\d[\\d_]*(?:${SUFFIX.source})?`;
  /** A full stop stays in its word, so that the tail of `9.12345678e8` is no number. */
  const WORD = "[\\p{L}\\p{N}_.]";
  const LABEL = `(?:${MARKED.source}|(?<!${WORD})${NUMBER}(?=\\.*(?!${WORD})))`;
  const LIST = new RegExp(`${LABEL}(?:${SEPARATOR.source}*${LABEL})*`, "gu");

  /** @param {string} piece */
  const numbers = (piece) => piece.split(/[^\w.]+/).filter(Boolean);

  /** @param {string} text */
  const quote = (text) => Input.quote(text.replace(/\s+/g, " "));

  /** @param {string} piece */
  const markedCup = (piece) => Number(piece.match(MARKED)?.[1]);

  /** @param {string} piece */
  function read(piece) {
    const digits = numbers(piece).map((word) => word.replace(SUFFIX, "").replaceAll("_", ""));
    const isThousands = Input.THOUSANDS.test(digits.join(" ")) && !piece.includes("\n");
    const labels = Input.labelsOf(isThousands ? [digits.join("")] : digits);
    const current = Math.max(0, labels.indexOf(markedCup(piece)));
    return [...labels.slice(current), ...labels.slice(0, current)];
  }

  /** @param {string} piece */
  const isLabeling = (piece) => !Input.refusalOf(() => read(piece));

  /**
   * `piece` as a labeling. In `[1] 3 2 4 1 5 (100)`, the brackets hold remarks and not cups.
   * @param {string} piece
   */
  function withoutRemarks(piece) {
    const rests = [piece, piece.replace(LAST_MARK, "")];
    return [...rests, ...rests.map((rest) => rest.replace(FIRST_MARK, ""))].find(isLabeling);
  }

  /**
   * Reads `piece` up to a closing quote, or whole, or else by paragraph, by line and by number.
   * @param {string} piece @param {boolean} isTrace @returns {string[]}
   */
  function search(piece, isTrace) {
    const searchPart = (/** @type {string} */ part) => search(part, isTrace);
    const words = numbers(piece);
    if (words.length === 0 || words.length > LONGEST_SEARCHED) return [];
    piece = piece.replace(/^[\s,;"']+/, "").trimEnd();

    const close = piece.search(/(?<=\w)["']/);
    const closed = close > 0 && withoutRemarks(piece.slice(0, close));
    if (closed) return [closed, ...searchPart(piece.slice(close))];
    // `3 8 9 1 2 5 4 6 7 (10)` asks for ten moves, unless it is a circle from a trace.
    const uncounted = piece.replace(LAST_MARK, "");
    if (!isTrace && isLabeling(uncounted)) return [uncounted];
    const bare = withoutRemarks(piece);
    if (bare) return bare === piece ? [piece] : searchPart(bare);

    if (piece.includes("\n\n")) return piece.split("\n\n").flatMap(searchPart);
    const [title, ...lines] = piece.split("\n");
    if (lines.length === 0) return words.filter(isLabeling);
    const rest = lines.join("\n");
    return [title, ...(isLabeling(rest) ? [rest] : lines)].flatMap(searchPart);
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
    const standsAlone = lists.length === 1 && !/\p{L}/u.test(text);
    if (!closest || (size(closest) < 5 && !standsAlone)) {
      return `There is no labeling in ${quote(text)}. One looks like 389125467.`;
    }
    return `${quote(closest)} is not a labeling. ${Input.refusalOf(() => read(closest))}`;
  }

  /** @param {string} text */
  const listsIn = (text) => text.match(LIST) ?? [];

  /** @param {string} text */
  const labelingsIn = (text) =>
    listsIn(text).flatMap((list) => search(list, text.includes("cups:")));

  /** The note says what was used and what was ignored, if anything was. @param {string} given */
  function find(given) {
    const text = labelingsIn(given).length > 0 ? given : given.replace(JOINTS, " ");
    const [piece, ...others] = labelingsIn(text);
    if (!piece) throw new Input.Refusal(whyNot(given, listsIn(text)));
    const labeling = read(piece);
    const other = others.find((other) => String(read(other)) !== String(labeling));
    if (other) {
      const both = `${quote(piece)} and ${quote(other)}`;
      throw new Input.Refusal(`There are two labelings, ${both}. Keep one of them.`);
    }

    const rest = text.replace(piece, " ").match(/[\p{L}\p{N}](.*[\p{L}\p{N}])?/su)?.[0] ?? "";
    const isDecoration = /^(Your puzzle input (is|was))?$/.test(rest);
    const isTurned = markedCup(piece) === labeling[0] && piece.search(MARKED) > 0;
    const notes = [
      !isDecoration && `Using the labeling ${Input.spell(labeling)}, and ignoring ${quote(rest)}.`,
      isTurned && `Starting from cup ${labeling[0]}, which the brackets mark as current.`,
    ];
    return { labeling, note: notes.filter(Boolean).join(" ") };
  }

  return { find };
})();
