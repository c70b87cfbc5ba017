/* global Draw, Step */
/* exported RingView */
"use strict";

/**
 * The circle as the puzzle tells it. Its seats are the trace's columns, clockwise from the top.
 * @type {View}
 */
const RingView = {
  title: "The ring",
  touches: "touches",

  // The current cup, the three, and every cup that shifts along to make room for them.
  touched: (move) => move.before.indexOf(move.destination) + 1,

  mount(svg, cups) {
    const radius = Math.max(88, (cups * 34) / (2 * Math.PI));
    const height = 2 * radius + 38;
    const width = Math.max(Draw.WIDTH, height);
    svg.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
    Draw.add(svg, "circle", { class: "track", r: radius });
    const marks = Draw.add(svg, "g");
    const moving = Draw.movingCups(svg, cups);

    /** @param {number} angle In whole turns. @param {number} distance @returns {Point} */
    const point = (angle, distance) => [
      distance * Math.sin(2 * Math.PI * angle),
      -distance * Math.cos(2 * Math.PI * angle),
    ];

    /** Each cup's last angle. @type {number[]} */
    const angles = [];
    /** The three that the last scene showed about to cross the ring. @type {number[]} */
    let crossing = [];

    /**
     * Between two of these transforms a cup turns along the ring. To or from a plain
     * `translate`, CSS takes it in a straight line.
     * @param {number} cup @param {number} angle
     */
    function onRing(cup, angle) {
      const turn = angle + Math.round((angles[cup] ?? angle) - angle); // The short way round.
      angles[cup] = turn;
      return `rotate(${turn}turn) translateY(${-radius}px) rotate(${-turn}turn)`;
    }

    /** @param {number} cup */
    const takeOffRing = (cup) =>
      moving.put(cup, "held", Draw.translate(point(angles[cup], radius)));

    return (scene) => {
      const { move, step } = scene;
      /** @param {number} place */
      const seat = (place) => (scene.number - 1 + place) / cups;
      const isDown = move && step >= Step.PUT_DOWN;
      const circle = isDown ? [move.before[0], ...move.after.slice(0, -1)] : scene.circle;
      const inHand = step === Step.PICK_UP || step === Step.CHOOSE;

      if (crossing.length > 0) moving.jump(() => crossing.forEach(takeOffRing));
      crossing = move && step === Step.WHOLE ? move.pickedUp : [];
      svg.classList.toggle("whole-moves", step === Step.WHOLE);
      circle.forEach((cup, place) => {
        const role = scene.role(cup);
        const isLifted = inHand && role === "held";
        const where = isLifted ? Draw.translate([34 * (place - 2), 0]) : onRing(cup, seat(place));
        moving.put(cup, role, where);
      });

      marks.replaceChildren();
      if (move && step === Step.WHOLE) {
        const gap = seat(circle.indexOf(move.destination) + 0.5);
        Draw.arrow(marks, "carried", point(seat(2), radius - 21), [0, 0], point(gap, radius - 8));
      } else if (!move || !inHand) {
        Draw.arrow(marks, "", [-26, -18], [0, -44], [26, -18]);
        Draw.text(marks, "note", [0, 2], "clockwise");
      }
    };
  },
};
