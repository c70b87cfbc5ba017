// Output that is laid out in columns keeps them, and sentences wrap.
import { expect, LAPTOP, PHONE, sidewaysScroll, test, url } from "./support.js";

const OUTPUT = ".command > pre + pre > code";
const COLUMNS = {
  "--help": /^Usage: /m,
  criterion: / time: +\[/,
  hyperfine: /Time \(mean/,
  insta: /│/,
  rustc: /\| +\^/,
};

/** The first line of each block that takes up more lines than its text has. */
const wrapped = (blocks) =>
  blocks.evaluateAll((all) => {
    const wraps = (code) => {
      const { lineHeight, paddingTop, paddingBottom } = getComputedStyle(code);
      const height = code.clientHeight - parseFloat(paddingTop) - parseFloat(paddingBottom);
      const lines = code.textContent.trimEnd().split("\n");
      return Math.round(height / parseFloat(lineHeight)) > lines.length;
    };
    return all.filter(wraps).map((code) => code.textContent.split("\n")[0]);
  });

test.use({ viewport: PHONE });

test("on a phone, columns stay in line and sentences wrap", async ({ page }) => {
  await page.goto(url("print.html"));
  for (const [program, hasText] of Object.entries(COLUMNS)) {
    const blocks = page.locator(OUTPUT, { hasText });
    await expect(blocks, program).not.toHaveCount(0);
    expect.soft(await wrapped(blocks), program).toEqual([]);
  }
  expect(await wrapped(page.locator(OUTPUT, { hasText: /is repeated/ }))).not.toEqual([]);
  expect(await sidewaysScroll(page)).toBe(0);
});

test("the keyboard scrolls columns, and does not turn the page", async ({ page }) => {
  await page.goto(url("command-line.html"));
  const command = page.locator(".command", { hasText: "Usage: " }).first();
  const help = command.locator("code").last();
  await command.locator("code").first().focus();
  await page.keyboard.press("Tab");
  await expect(help).toBeFocused();
  await page.keyboard.press("ArrowRight");
  await expect.poll(() => help.evaluate((code) => code.scrollLeft)).toBeGreaterThan(0);
  await expect(page).toHaveURL(/command-line/);
});

test("on paper, which cannot scroll, no block is cut off", async ({ page }) => {
  await page.goto(url("print.html"));
  await page.emulateMedia({ media: "print" });
  const cutOff = await page.locator("main pre, main pre > code").evaluateAll((all) => {
    const tooWide = all.filter((block) => block.scrollWidth > block.clientWidth);
    return tooWide.map((block) => block.textContent.split("\n")[0]);
  });
  expect(cutOff).toEqual([]);
});

test("a block that is too wide says so, and one that fits does not", async ({ page }) => {
  await page.goto(url("ch10-pin-and-measure.html"));
  const sign = (block) =>
    block.first().evaluate((box) => getComputedStyle(box.parentElement, "::after").content);
  const hyperfine = page.locator(OUTPUT, { hasText: COLUMNS.hyperfine });
  expect(await sign(hyperfine)).toContain("scroll sideways");
  expect(await sign(page.getByRole("group", { name: "A flame graph" }))).toContain("scroll");
  expect(await sign(page.locator(".command code.language-sh"))).toBe("none");
  await page.setViewportSize(LAPTOP);
  await expect.poll(() => sign(hyperfine)).toBe("none");
});

test("a flame graph starts at its first number, and keeps the arrow keys", async ({ page }) => {
  for (const name of ["ch03-string-slices", "ch09-rewrite", "ch10-pin-and-measure"]) {
    await page.goto(url(`${name}.html`));
    const graph = page.getByRole("group", { name: "A flame graph" });
    const badge = await graph.locator("circle").first().boundingBox();
    expect(badge.x > 0 && badge.x + badge.width < PHONE.width, name).toBe(true);
  }
  await page.evaluate(() => document.addEventListener("keydown", () => (document.title = "heard")));
  for (const size of [PHONE, LAPTOP]) {
    await page.setViewportSize(size);
    await page.getByRole("group", { name: "A flame graph" }).press("ArrowRight");
    await expect(page).toHaveTitle(/A whole program/);
  }
});
