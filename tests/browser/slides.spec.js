import { expect, LAPTOP, test, url } from "./support.js";

test.use({ viewport: LAPTOP });

/** How far the slide spills out of the screen, and the height of its smallest words, in pixels. */
function measure(screen) {
  const boxes = [screen, ...screen.querySelectorAll("pre > code")];
  const spill = (box) =>
    Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth);
  const hasWords = (it) => [...it.childNodes].some((node) => node.nodeValue?.trim());
  const size = (it) => parseFloat(getComputedStyle(it).fontSize) * (it.getScreenCTM?.().a ?? 1);
  const shown = [...screen.querySelectorAll("*")].filter((it) => it.checkVisibility());
  return {
    spill: Math.max(...boxes.map(spill)),
    smallest: Math.min(...shown.filter(hasWords).map(size)),
  };
}

test("each slide fits the screen, in large type, and has notes that it hides", async ({ page }) => {
  await page.goto(url("slides.html"));
  const count = await page.locator(".deck .slide").count();
  await page.getByRole("button", { name: "Present", exact: true }).click();
  const screen = page.getByRole("dialog");
  for (let number = 1; number <= count; number++) {
    await expect(page).toHaveURL(new RegExp(`slides.html#slide-${number}$`));
    const { spill, smallest } = await screen.evaluate(measure);
    expect.soft(spill, `slide ${number}`).toBe(0);
    expect.soft(smallest, `slide ${number}`).toBeGreaterThanOrEqual(24);
    await expect(screen.locator("blockquote")).toBeHidden();
    await page.keyboard.press("n");
    await expect(screen.locator("blockquote")).toContainText(/At \d:\d\d, for \d+ minute/, {
      useInnerText: true,
    });
    await page.keyboard.press("ArrowRight");
  }
  await expect(page).toHaveURL(new RegExp(`slides.html#slide-${count}$`));
});

test("an address opens its slide, and Escape comes back to the page", async ({ page }) => {
  await page.goto(url("slides.html#slide-6"));
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("dialog")).toContainText("What should this commit change?");
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(page.locator(".deck .slide[data-number='5']")).toBeInViewport();
});
