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

test("Escape on a vote shows neither the notes nor the answer, until asked", async ({ page }) => {
  await page.goto(url("slides.html"));
  const vote = page.locator(".deck .slide", { hasText: "Vote:" }).first();
  const answer = vote.locator("+ .slide");
  await vote.getByRole("button", { name: "Present" }).click();
  await page.keyboard.press("Escape");
  await expect(vote).toBeInViewport();
  await expect(answer).toBeHidden();
  await expect(page.locator(".deck blockquote:visible, .on-this-page:visible")).toHaveCount(0);

  await page.getByRole("button", { name: "Show the notes and the rest of the slides" }).click();
  await expect(answer).toBeVisible();
  await expect(vote.locator("blockquote")).toBeVisible();
});

test("no move is shown inside another", async ({ page }) => {
  await page.goto(url("slides.html"));
  const lines = page.locator(".deck .lines", { hasText: "-- move 10 --" }).locator(".line");
  const texts = await lines.allTextContents();
  const fromMove10 = texts.slice(texts.findIndex((text) => text.includes("move 10")));
  expect(fromMove10.filter((text) => text.includes("pick up"))).toHaveLength(1);
});

test("an answer's slide marks the bug, and a vote's never does", async ({ page }) => {
  await page.goto(url("slides.html"));
  const marks = (slides) =>
    slides.locator(".line").evaluateAll((lines) =>
      lines.map((line) => getComputedStyle(line, "::after").content.includes("bug")),
    );
  expect(await marks(page.locator(".slide", { hasText: "Vote:" }))).not.toContain(true);
  const onAnswers = await marks(page.locator(".slide:has(.marked)"));
  expect(onAnswers).toContain(true);
  expect(onAnswers).toContain(false);
});
