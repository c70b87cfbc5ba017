/* global Draw, Step */
/* exported LinksView */
"use strict";

/**
 * Chapter 6's successor array. No cup ever moves, and only three entries change.
 * @type {View}
 */
const LinksView = {
  title: "The links",
  touches: "touch",

  // The current cup, the three, and the destination.
  touched: () => 5,

  mount(svg, cups) {
    const pitch = cups > 9 ? 41 : 44;
    const grid = Draw.grid(cups, pitch, 76);
    // Across several lines, arches would hide the cups.
    const hasArches = grid.lines === 1;
    const top = hasArches ? 78 : 20;
    const writesY = top + grid.depth + 98;

    /** @param {number[]} circle @param {number} cup */
    const successor = (circle, cup) => circle[(circle.indexOf(cup) + 1) % cups];

    /** The three entries that a move changes, in the order that the engine writes them. */
    function writesOf(/** @type {Move} */ { before, pickedUp, destination, after }) {
      const entries = [
        { cup: before[0], step: Step.PICK_UP },
        { cup: pickedUp[2], step: Step.PUT_DOWN },
        { cup: destination, step: Step.PUT_DOWN },
      ];
      return entries.map((entry) => ({ ...entry, next: successor(after, entry.cup) }));
    }

    /** @param {number} cup @param {number} next @param {string} look */
    function arch(cup, next, look) {
      const [from, to] = [grid.at(cup - 1, top)[0] - 5, grid.at(next - 1, top)[0] + 5];
      const edge = top - Draw.RADIUS - 3;
      Draw.arrow(
        svg,
        look,
        [from, edge],
        [(from + to) / 2, edge - 26 - 10 * Math.abs(next - cup)],
        [to, edge],
      );
    }

    /** @param {Scene} scene @param {{cup: number, next: number}} write @param {number} x */
    function spellOut(scene, { cup, next }, x) {
      Draw.cup(svg, scene.part(cup), [x - 33, writesY], cup);
      Draw.arrow(svg, "changed", [x - 14, writesY], [x, writesY], [x + 14, writesY]);
      Draw.cup(svg, scene.part(next), [x + 33, writesY], next);
      Draw.text(svg, "title write", [x, writesY + 28], `next[${cup}] = ${next}`);
      Draw.text(svg, "note", [x, writesY + 44], `was ${successor(scene.circle, cup)}`);
    }

    return (scene) => {
      const writes = scene.move ? writesOf(scene.move).filter(({ step }) => scene.shows(step)) : [];
      // The end has no writes, and the answer needs the room.
      svg.setAttribute("viewBox", `0 0 ${Draw.WIDTH} ${writesY + (scene.move ? 52 : -26)}`);
      svg.replaceChildren();
      for (let cup = 1; cup <= cups; cup++) {
        const write = writes.find((write) => write.cup === cup);
        const next = write?.next ?? successor(scene.circle, cup);
        const [x, y] = grid.at(cup - 1, top);
        Draw.cup(svg, scene.role(cup), [x, y], cup);
        Draw.cell(svg, write ? "entry changed" : "entry", [x, y + 35], [pitch - 3, 30], next);
        if (hasArches) arch(cup, next, write ? "changed" : "unchanged");
      }
      Draw.text(svg, "note", [Draw.WIDTH / 2, writesY - 36], "each entry holds the next cup");
      writes.forEach((write, place) => spellOut(scene, write, Draw.WIDTH / 2 + 136 * (place - 1)));
    };
  },
};
