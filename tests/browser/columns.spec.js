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
  expect(await sign(page.locator(".command code.language-sh"))).toBe("none");
  await page.setViewportSize(LAPTOP);
  await expect.poll(() => sign(hyperfine)).toBe("none");
});

test("a flame graph fits a phone, with a number on what the page points to", async ({ page }) => {
  await page.goto(url("ch03-string-slices.html"));
  const graph = page.getByRole("img", { name: "A flame graph" });
  expect((await graph.boundingBox()).width).toBeLessThan(PHONE.width);
  const written = (side) =>
    graph
      .locator("[data-number]")
      .evaluateAll((all, side) => all.map((frame) => getComputedStyle(frame, side).content), side);
  // `malloc`'s frames can all be too narrow for a number.
  expect(await written("::before")).toEqual(expect.arrayContaining(['"2"', '"3"']));
  await page.setViewportSize(LAPTOP);
  await expect.poll(async () => (await written("::after")).join()).toContain("free");
});

/** The lines of an edit with a character to the left of their first, or in the signs' column. */
function strayLines(lines) {
  const range = document.createRange();
  const strays = lines.filter((line) => {
    const lefts = [];
    const texts = document.createTreeWalker(line, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      for (const { 0: word, index } of texts.currentNode.data.matchAll(/\S+/g)) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        lefts.push(...[...range.getClientRects()].map(({ left }) => left));
      }
    }
    const endOfSigns = line.getBoundingClientRect().left + 16;
    return lefts.some((left) => left < Math.max(lefts[0], endOfSigns));
  });
  return strays.map((line) => line.textContent);
}

test("an edit has syntax colours, and never wraps into its signs", async ({ page }) => {
  await page.goto(url("ch06-successor-array.html"));
  for (const kind of ["ins", "del"]) {
    await expect(page.locator(`.edit ${kind} .hljs-keyword`), kind).not.toHaveCount(0);
  }
  const lines = page.locator(".edit code > :visible");
  expect(await lines.evaluateAll((all) => all.some((line) => line.offsetHeight > 30))).toBe(true);
  expect(await lines.evaluateAll(strayLines)).toEqual([]);
});

test("prose runs to about seventy characters a line, and code is wider", async ({ page }) => {
  await page.setViewportSize(LAPTOP);
  await page.goto(url("ch04-deque.html"));
  const lengths = await page.locator("main > p:not([class])").evaluateAll(async (all) => {
    await document.fonts.ready;
    const lines = (p) => p.offsetHeight / parseFloat(getComputedStyle(p).lineHeight);
    // On average, a paragraph's last line is half full.
    return all.filter((p) => lines(p) > 3).map((p) => p.innerText.length / (lines(p) - 0.5));
  });
  const mean = lengths.reduce((sum, length) => sum + length) / lengths.length;
  expect(mean).toBeGreaterThan(64);
  expect(mean).toBeLessThan(76);
  expect((await page.locator("main > .block").first().boundingBox()).width).toBeGreaterThan(800);
});
