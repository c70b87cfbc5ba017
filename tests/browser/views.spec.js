import { crabCups, expect, openSimulator, PHONE, sidewaysScroll, test } from "./support.js";

/** Each label with the centre of its shape on screen. */
const shapes = (locator) =>
  locator.evaluateAll((groups) =>
    groups.map((group) => {
      const { x, y, width, height } = group.querySelector("rect").getBoundingClientRect();
      return { label: Number(group.textContent), x: x + width / 2, y: y + height / 2 };
    }),
  );

const labels = (cups) => cups.map((cup) => cup.label);
const inReadingOrder = (cups) => cups.toSorted((a, b) => Math.round(a.y - b.y) || a.x - b.x);

function startingAt(circle, cup) {
  const place = circle.indexOf(cup);
  return [...circle.slice(place), ...circle.slice(0, place)];
}

/** Reads the circle off each picture by where things are drawn, as a reader would. */
const CIRCLE_IN = {
  async ring(view) {
    const cups = await shapes(view.locator(".cup"));
    const mean = (axis) => cups.reduce((sum, cup) => sum + cup[axis], 0) / cups.length;
    const angle = (cup) => Math.atan2(cup.y - mean("y"), cup.x - mean("x"));
    return labels(cups.toSorted((a, b) => angle(a) - angle(b)));
  },
  row: async (view) => labels(inReadingOrder(await shapes(view.locator(".moving .cup")))),
  async links(view) {
    const next = labels(inReadingOrder(await shapes(view.locator(".entry"))));
    let cup = 1;
    return next.map(() => (cup = next[cup - 1]));
  },
};

/** The moves of the Rust program's trace: each one's lines, and the circle that it leaves. */
function movesOf(options) {
  const blocks = crabCups(`trace 389125467 ${options}`)
    .trim()
    .split(/\n(?=--)/);
  return blocks.slice(0, -1).map((text, at) => ({
    text,
    after: blocks[at + 1].split("\n")[1].match(/\d+/g).map(Number),
    current: blocks[at + 1].match(/\((\d+)\)/)[1],
  }));
}

for (const name of Object.keys(CIRCLE_IN)) {
  for (const [cups, moves] of [
    [9, 10],
    [23, 3],
  ]) {
    test(`the ${name} view plays ${moves} moves of ${cups} cups`, async ({ page }) => {
      const sim = await openSimulator(page, `cups=${cups}&moves=${moves}&step=1&view=${name}`);
      const options = `--cups ${cups} --moves ${moves}`;
      await sim.panel.focus();
      for (const { text, after, current } of movesOf(options)) {
        for (let step = 1; step < 4; step++) await page.keyboard.press("ArrowRight");
        expect(await sim.trace.textContent()).toBe(text);
        expect(startingAt(await CIRCLE_IN[name](sim.view(name)), 1)).toEqual(startingAt(after, 1));
        const drawn = sim.view(name).locator(name === "links" ? ".cup" : ".moving .cup");
        await expect(drawn.and(page.locator(".current")).first()).toHaveText(current);
        await page.keyboard.press("ArrowRight");
      }
      await expect(sim.answer).toHaveText(crabCups(`solve 389125467 ${options} --part 1`));
    });
  }
}

test("the countdown shows each label skipped, and the wrap", async ({ page }) => {
  const sim = await openSimulator(page, "move=2&step=1");
  await expect(sim.view("ring").locator(".held")).toHaveText(["1", "8", "9"]);
  await expect(sim.panel.locator(".cup.destination")).toHaveCount(0);
  await expect(sim.trace).not.toContainText("destination");

  await sim.press("Step forward");
  await expect(sim.view("ring").locator(".destination")).toHaveText("7");
  const tries = ["−11skip", "wrap9skip", "−18skip", "−17destination"];
  await expect(sim.panel.locator(".counted")).toHaveText(tries);
  await expect(sim.story).toHaveText(
    "Count down from 2: 1 is picked up; wrap, and 9 is picked up; " +
      "8 is picked up; 7 is the destination.",
  );
});

test("the row cuts four slices, and the links change three entries", async ({ page }) => {
  const sim = await openSimulator(page, "view=row,links");
  await expect(sim.view("row").locator(".note")).toHaveText([
    "current + held + through_destination + after_destination",
    "through_destination + held + after_destination + current",
  ]);
  await expect(sim.view("row").locator(".band")).toHaveCount(8);
  const writes = ["next[3] = 2", "next[1] = 5", "next[2] = 8"];
  await expect(sim.view("links").locator(".write")).toHaveText(writes);
  await expect(sim.view("links").locator(".entry.changed")).toHaveText(["5", "8", "2"]);

  await sim.press("Pick up");
  await expect(sim.view("links").locator(".write")).toHaveText(writes.slice(0, 1));
});

test("any two views stand side by side, each with its count", async ({ page }) => {
  const sim = await openSimulator(page, "cups=30&move=2");
  const captions = sim.panel.locator("figcaption");
  await expect(captions).toHaveText(["The ring touches 29 cups this move, 34 so far"]);

  await sim.panel.getByRole("combobox", { name: "View" }).selectOption("row");
  await sim.panel.getByRole("combobox", { name: "Beside it" }).selectOption("links");
  await expect(captions).toHaveText([
    "The row touches 30 cups this move, 60 so far",
    "The links touch 5 cups this move, 10 so far",
  ]);
  const [row, links] = [await sim.view("row").boundingBox(), await sim.view("links").boundingBox()];
  expect(links.x).toBeGreaterThanOrEqual(row.x + row.width);

  await sim.slider("Move").fill("11");
  await expect(captions).toContainText(["300 cups in all", "50 cups in all"]);
  await sim.panel.getByRole("combobox", { name: "Beside it" }).selectOption("");
  await expect(captions).toHaveCount(1);
});

test("the largest circle fits a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  for (const address of ["view=ring,row&move=9999", "view=links&move=end"]) {
    const sim = await openSimulator(page, `cups=40&${address}`);
    await expect(sim.field("Cups")).toHaveValue("40");
    expect(await sidewaysScroll(page)).toBe(0);
  }
});

test("cups glide, unless the reader asks for reduced motion", async ({ page }) => {
  const sim = await openSimulator(page, "view=ring,row&step=1");
  const animationsOfAStep = () =>
    sim.button("Step forward").evaluate((button) => {
      button.click();
      return button.closest(".sim-panel").getAnimations({ subtree: true }).length;
    });
  expect(await animationsOfAStep()).toBe(0);
  expect(await animationsOfAStep()).toBe(0);
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animationsOfAStep()).toBeGreaterThan(0);
});

test("on paper a still figure stands in", async ({ page }) => {
  const sim = await openSimulator(page);
  const still = page.locator(".simulator > .picture");
  await expect(still).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(still).toBeVisible();
  await expect(sim.panel).toBeHidden();
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a still figure stands in", async ({ page }) => {
    const sim = await openSimulator(page);
    await expect(page.locator(".simulator").getByRole("img", { name: "Move 1" })).toBeVisible();
    await expect(sim.panel).toHaveCount(0);
  });
});
