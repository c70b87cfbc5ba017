/* global Input */
/* exported CacheSize */
"use strict";

/** The size of a cache, as `lscpu`, `sysctl` and the Task Manager print it. */
const CacheSize = (() => {
  const [KIB, MIB] = [1024, 1024 * 1024];

  /** No cache is smaller, so a lower number with no unit cannot be meant as bytes. */
  const FEWEST_BARE_BYTES = 16 * KIB;

  /** Gives bytes. @param {string} text @param {string} what */
  function read(text, what) {
    const form = /^(\d+(?:\.\d+)?|\d{1,3}(?:,\d{3})+) *(?:([km])(?:i?b)?|bytes|b)?$/i;
    const [, digits = "", unit = ""] = form.exec(text.trim()) ?? [];
    const bytes = Number(digits.replace(/,/g, "")) * ({ k: KIB, m: MIB }[unit.toLowerCase()] ?? 1);
    if (!unit && bytes > 0 && bytes < FEWEST_BARE_BYTES) {
      throw new Input.Refusal(`${what} needs a unit. Is it ${digits} KiB, or ${digits} MiB?`);
    }
    if (bytes >= KIB && bytes <= 256 * MIB) return bytes;
    throw new Input.Refusal(
      `${what} must be a size from 1 KiB to 256 MiB, such as 48K or 1.25M, not ${Input.quote(text)}.`,
    );
  }

  /** @param {number} bytes */
  function name(bytes) {
    const [count, unit] = bytes < MIB ? [bytes / KIB, "KiB"] : [bytes / MIB, "MiB"];
    return `${count.toLocaleString("en", { maximumFractionDigits: 2 })} ${unit}`;
  }

  return { read, name };
})();
