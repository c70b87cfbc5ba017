// What a reader is looking at, or about to press, stays in sight and stays put.
import { expect, LAPTOP, openSimulator, parts, PHONE, test, url } from "./support.js";

/** mdBook places its menu bar when it hears of a scroll, which is on the next frame. */
const settle = (page) =>
  page.evaluate(async () => {
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  });

/** How many pixels of the height of `part` are under the menu bar. */
function underMenuBar(part) {
  const bar = document.querySelector("#mdbook-menu-bar").getBoundingClientRect();
  const { top, bottom } = part.getBoundingClientRect();
  return Math.max(0, Math.min(bottom, bar.bottom) - Math.max(top, bar.top, 0));
}

/** Scrolls until `part` is the last thing in the window. */
const scrollToFoot = (part) => part.evaluate((element) => element.scrollIntoView(false));

for (const [device, viewport] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test.describe(`on a ${device}`, () => {
    test.use({ viewport });

    test("the simulator's refusal is in view, with its field", async ({ page }) => {
      const sim = await openSimulator(page, "view=row,links");
      await sim.field("Labeling").fill("389125466");
      await scrollToFoot(sim.field("Labeling"));
      await page.keyboard.press("Enter");
      await expect(sim.refusal).toContainText("Label 6 is repeated");
      await expect(sim.refusal).toBeInViewport({ ratio: 1 });
      await expect(sim.field("Labeling")).toBeInViewport({ ratio: 1 });
    });

    test("the live game's refusal is in view, with its field", async ({ page }) => {
      await page.goto(url("ch07-memory-wall.html"));
      const live = parts(page.locator(".live-game"));
      await live.field("Labeling").fill("389125466");
      await scrollToFoot(live.field("Labeling"));
      await page.keyboard.press("Enter");
      await expect(live.refusal).toContainText("Label 6 is repeated");
      await expect(live.refusal).toBeInViewport({ ratio: 1 });
      await expect(live.field("Labeling")).toBeInViewport({ ratio: 1 });
    });

    test("the controls stay under the pointer when a notice goes", async ({ page }) => {
      const sim = await openSimulator(page);
      const line = "Watch the move in the book: simulator.html#labeling=389125467&move=3";
      await sim.field("Labeling").fill(line);
      await sim.press("Start");
      await expect(sim.notice).toBeInViewport({ ratio: 1 });
      const places = () =>
        sim.panel
          .locator(".sim-bar button, .sim-steps button, [type=range], select")
          .evaluateAll((controls) => controls.map((part) => part.getBoundingClientRect().top));
      const before = await places();
      const { x, y, width, height } = await sim.button("Step forward").boundingBox();
      for (let click = 0; click < 3; click++) await page.mouse.click(x + width / 2, y + height / 2);
      await expect(sim.position).toHaveText("Move 6 of 10");
      await expect(sim.notice).toBeEmpty();
      expect(await places()).toEqual(before);
    });

    for (const name of ["simulator.html", "ch06-successor-array.html", "ch07-memory-wall.html"]) {
      test(`Shift+Tab through ${name} never puts the focus under the menu bar`, async ({ page }) => {
        await page.goto(url(name));
        await page.locator("main :is(a, summary):visible").last().focus();
        const covered = [];
        const focused = page.locator("main :focus");
        while ((await focused.count()) > 0) {
          await settle(page);
          // What is taller than the window has to pass under the bar somewhere.
          const fits = (await focused.boundingBox()).height < viewport.height / 2;
          if (fits && (await focused.evaluate(underMenuBar)) > 0) {
            covered.push(await focused.evaluate((part) => part.outerHTML.slice(0, 80)));
          }
          await page.keyboard.press("Shift+Tab");
        }
        expect(covered).toEqual([]);
      });
    }

    test("a new game in a chapter is clear of the menu bar", async ({ page }) => {
      await page.goto(url("ch06-successor-array.html"));
      const sim = parts(page.locator(".sim-panel"));
      await sim.panel.getByText("Set up").click();
      await sim.field("Cups").fill("40");
      await sim.panel.evaluate((panel) => scrollBy(0, panel.getBoundingClientRect().top + 300));
      await settle(page);
      await sim.field("Cups").press("Enter");
      await settle(page);
      await expect(sim.button("Play")).toBeInViewport({ ratio: 1 });
      expect(await sim.panel.evaluate(underMenuBar)).toBe(0);
    });
  });
}
