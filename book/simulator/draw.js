/* exported Draw */
"use strict";

/** @typedef {[x: number, y: number]} Point */

/**
 * One way to picture the circle.
 * @typedef {object} View
 * @property {string} title
 * @property {string} touches The verb, to agree with the title.
 * @property {(move: Move) => number} touched How many cups the move handles, stored this way.
 * @property {(svg: SVGElement, cups: number) => (scene: Scene) => void} mount
 *   Lays out a circle of that size, and gives the function that shows a scene in it.
 */

/** Shapes, with the sizes and classes of the book's figures (`theme/figures.css`). */
const Draw = (() => {
  const WIDTH = 420;
  const RADIUS = 15;
  const CUPS_A_LINE = 10;

  /** @param {Element} parent @param {string} tag @param {Record<string, string | number>} [set] */
  function add(parent, tag, set = {}) {
    const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(set)) shape.setAttribute(name, String(value));
    return parent.appendChild(shape);
  }

  /** @param {Element} parent @param {string} look @param {Point} at @param {string} words */
  function text(parent, look, [x, y], words) {
    const shape = add(parent, "text", { class: look, x, y });
    shape.textContent = words;
    return shape;
  }

  /**
   * A labelled box with its centre at `at`.
   * @param {Element} parent @param {string} look @param {Point} at @param {Point} size
   * @param {string | number} label
   */
  function cell(parent, look, [x, y], [width, height], label) {
    const group = add(parent, "g", { class: look });
    add(group, "rect", { x: x - width / 2, y: y - height / 2, width, height });
    text(group, "label", [x, y], String(label));
    return group;
  }

  /** @param {Element} shape @param {Role} role */
  function setRole(shape, role) {
    shape.setAttribute("class", `cup ${role}`);
    shape.firstElementChild?.setAttribute("rx", String(role === "destination" ? 3 : RADIUS));
  }

  /** @param {Element} parent @param {Role} role @param {Point} at @param {number} label */
  function cup(parent, role, at, label) {
    const shape = cell(parent, "cup", at, [2 * RADIUS, 2 * RADIUS], label);
    setRole(shape, role);
    return shape;
  }

  /** @param {Point} at */
  const translate = ([x, y]) => `translate(${x}px, ${y}px)`;

  /**
   * Cups 1 to `count`. They last from scene to scene, so that CSS can glide them to each new place.
   * @param {Element} parent @param {number} count
   */
  function movingCups(parent, count) {
    const layer = add(parent, "g", { class: "moving" });
    const shapes = Array.from({ length: count }, (_, at) => cup(layer, "plain", [0, 0], at + 1));
    return {
      /** @param {number} label @param {Role} role @param {string} transform */
      put(label, role, transform) {
        setRole(shapes[label - 1], role);
        shapes[label - 1].style.transform = transform;
      },
      /** Whatever `arrange` puts is there at once. @param {() => void} arrange */
      jump(arrange) {
        layer.classList.remove("moving");
        arrange();
        // Measuring makes the browser take up the new places before gliding is back on.
        layer.getBoundingClientRect();
        layer.classList.add("moving");
      },
    };
  }

  /**
   * A curve that bends towards `via`, with a head at `to`.
   * @param {Element} parent @param {string} look @param {Point} from @param {Point} via
   * @param {Point} to
   */
  function arrow(parent, look, from, via, to) {
    const heading = Math.atan2(to[1] - via[1], to[0] - via[0]);
    /** @param {number} turn */
    const barb = (turn) => [
      to[0] - 6 * Math.cos(heading + turn),
      to[1] - 6 * Math.sin(heading + turn),
    ];
    const d = `M${from}Q${via} ${to}M${barb(0.5)}L${to}L${barb(-0.5)}`;
    add(parent, "path", { class: `arrow ${look}`, d });
  }

  /**
   * Places for `cups` cups in reading order, ten to a line.
   * @param {number} cups @param {number} pitch From one cup to the next.
   * @param {number} leading From one line to the next.
   */
  function grid(cups, pitch, leading) {
    const columns = Math.min(cups, CUPS_A_LINE);
    const lines = Math.ceil(cups / columns);
    return {
      columns,
      lines,
      /** From the first line to the last. */
      depth: (lines - 1) * leading,
      /** @param {number} place @param {number} top @returns {Point} */
      at: (place, top) => [
        WIDTH / 2 + ((place % columns) - (columns - 1) / 2) * pitch,
        top + Math.floor(place / columns) * leading,
      ],
    };
  }

  return { WIDTH, RADIUS, add, text, cell, cup, translate, movingCups, arrow, grid };
})();
