// Whether the simulator can be seen and read, on a laptop and on a phone.
import { chooseTheme, expect, LAPTOP, openSimulator, PHONE, test, THEMES } from "./support.js";

const VIEWS = ["ring", "row", "links", "ring,row", "row,links"];

/** The height on screen, in pixels, of the smallest words in any picture. */
const smallestLabel = (sim) =>
  sim.panel.locator("text").evaluateAll((labels) => {
    const size = (label) => parseFloat(getComputedStyle(label).fontSize) * label.getScreenCTM().a;
    return Math.min(...labels.map(size));
  });

test("forty cups, and then the answer, fit a laptop with the controls", async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  for (const view of VIEWS) {
    const sim = await openSimulator(page, `cups=40&moves=100&view=${view}`);
    const stage = sim.panel.locator(".sim-stage");
    await expect(stage, view).toBeInViewport({ ratio: 1 });
    await page.keyboard.press("End");
    for (const part of [sim.button("Play"), stage, sim.answer]) {
      await expect(part, view).toBeInViewport({ ratio: 1 });
    }
  }
});

test("the example's answer fits a laptop without scrolling", async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  const sim = await openSimulator(page);
  await sim.slider("Move").fill("11");
  await expect(sim.answer).toBeInViewport({ ratio: 1 });
});

for (const [device, size] of Object.entries({ laptop: LAPTOP, phone: PHONE })) {
  test(`no label is under 11 pixels on a ${device}`, async ({ page }) => {
    await page.setViewportSize(size);
    for (const view of VIEWS) {
      for (const moment of ["move=2", "cups=40&step=3", "cups=40&move=end"]) {
        const sim = await openSimulator(page, `${moment}&view=${view}`);
        await expect.poll(() => smallestLabel(sim), `${moment} ${view}`).toBeGreaterThanOrEqual(11);
      }
    }
  });
}

/** WCAG's ratio for the worst faded label on the worst band. axe does not judge text in SVG. */
function fadedContrast(view) {
  const pen = document.createElement("canvas").getContext("2d");
  function luminance(...layers) {
    for (const layer of layers) {
      pen.globalAlpha = 1;
      for (let part = layer; part !== view; part = part.parentElement) {
        pen.globalAlpha *= getComputedStyle(part).opacity;
      }
      pen.fillStyle = getComputedStyle(layer).fill.replace("none", "transparent");
      pen.fillRect(0, 0, 1, 1);
    }
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data]
      .map((byte) => byte / 255)
      .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
  }
  const ratios = [...view.querySelectorAll(".band")].flatMap((band) =>
    [...view.querySelectorAll(".faded .cup")].map(({ children: [shape, label] }) => {
      const ratio = luminance(band, shape, label) / luminance(band, shape);
      return Math.max(ratio, 1 / ratio);
    }),
  );
  return ratios.length > 0 ? Math.min(...ratios) : 0;
}

test("the row's faded cups can be read in every theme", async ({ page }) => {
  const sim = await openSimulator(page, "view=row&step=4");
  for (const theme of THEMES) {
    await chooseTheme(page, theme);
    expect(await sim.view("row").evaluate(fadedContrast), theme).toBeGreaterThanOrEqual(4.5);
  }
});
