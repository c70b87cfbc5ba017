/* exported Input */
"use strict";

/** Reads what a person types, in the form or in the address. */
const Input = (() => {
  const MAX_CUPS = 40;
  const MAX_MOVES = 10_000;
  /** No labeling is two or three numbers long, so 389,125,467 can only be thousands. */
  const THOUSANDS = /^\d{1,3}( \d{3}){1,2}$/;

  /** Input that cannot be used. Its message is for the reader. */
  class Refusal extends Error {}

  /** @param {string} text */
  const quote = (text) => `“${text.length > 60 ? `${text.slice(0, 60)}…` : text}”`;

  /**
   * Runs `read`, and gives the reason if it refuses. Any other error is a bug, and is thrown on.
   * @param {() => void} read
   */
  function refusalOf(read) {
    try {
      read();
      return "";
    } catch (error) {
      if (error instanceof Refusal) return error.message;
      throw error;
    }
  }

  /** @param {string} text @param {string} what @param {number} lowest @param {number} highest */
  function number(text, what, lowest, highest) {
    const isWhole = /^(\d+|\d{1,3}([,_]\d{3})+)$/.test(text.trim());
    const value = Number(text.replace(/[,_]/g, ""));
    if (isWhole && value >= lowest && value <= highest) return value;
    const range = `${lowest} to ${highest.toLocaleString("en")}`;
    throw new Refusal(`${what} must be a whole number from ${range}, not ${quote(text)}.`);
  }

  /** Takes off what comes along when a labeling is copied from the puzzle or from source code. */
  function wordsOf(/** @type {string} */ text) {
    const bare = text.replace(/^\s*Your puzzle input (is|was)|_|\.\s*$/g, "");
    return bare.split(/[\s,;"'`[\]{}()]+/).filter(Boolean);
  }

  /** @param {string} text */
  function labeling(text) {
    const words = wordsOf(text);
    if (words.length === 0) throw new Refusal("The labeling is empty. One looks like 389125467.");
    const stray = words.find((word) => /\D/.test(word));
    if (stray) throw new Refusal(`${quote(stray)} is not a label. Labels are whole numbers.`);
    return labelsOf(THOUSANDS.test(words.join(" ")) ? [words.join("")] : words);
  }

  /** One number is a label to a digit, and several are a label each. @param {string[]} numbers */
  function labelsOf(numbers) {
    const isDigits = numbers.length === 1;
    const labels = (isDigits ? [...numbers[0]] : numbers).map(Number);
    if (isDigits && labels.length > 9) {
      throw new Refusal("More than nine cups need commas between the labels.");
    }
    checkLabels(labels);
    return labels;
  }

  /** @param {number[]} labels */
  function checkLabels(labels) {
    const count = labels.length;
    if (count < 5) throw new Refusal(`A move needs five cups, and this has ${count}.`);
    if (count > MAX_CUPS) {
      throw new Refusal(`The simulator draws ${MAX_CUPS} cups at most, and this has ${count}.`);
    }
    if (labels.includes(0)) throw new Refusal("Labels start at 1, and this has a cup 0.");

    const missing = labels.map((_, place) => place + 1).find((label) => !labels.includes(label));
    if (!missing) return;
    const repeated = labels.find((label, place) => labels.indexOf(label) < place);
    const subject = repeated ? `Label ${repeated} is repeated and label` : "Label";
    throw new Refusal(`${subject} ${missing} is missing. Use each label from 1 up, once.`);
  }

  return {
    THOUSANDS,
    Refusal,
    refusalOf,
    quote,
    number,
    labeling,
    labelsOf,
    /** @param {string} text @param {number[]} labels The circle has to hold these. */
    cups: (text, labels) => number(text, "The number of cups", labels.length, MAX_CUPS),
    /** @param {string} text */
    moves: (text) => number(text, "The number of moves", 1, MAX_MOVES),
    /** @param {string} text */
    move: (text) => number(text, "The move", 1, MAX_MOVES),
    /** The text that `labeling` reads back. @param {number[]} labels */
    spell: (labels) => labels.join(labels.length > 9 ? "," : ""),
  };
})();
