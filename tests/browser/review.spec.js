import { expect, test, url } from "./support.js";

async function openReview(page, name, address = "review-queue.html") {
  await page.goto(url(address));
  const review = page.locator(".review", { hasText: `${name}: the commit message` });
  return {
    review,
    press: (name) => review.getByRole("button", { name }).click(),
    verdict: review.getByRole("status"),
    score: review.locator(".score"),
    answer: review.locator(".answer[open]"),
  };
}

test("sending back asks for a line, and reveals nothing until it has one", async ({ page }) => {
  for (const name of ["pr1", "pr2"]) {
    const { press, verdict, answer } = await openReview(page, name);
    await press("Send it back");
    await expect(verdict).toHaveText(/^Which line shows the bug\? [^:]*$/);
    await expect(answer).toHaveCount(0);
  }
});

test("only a line that shows the bug counts, and only the first time", async ({ page }) => {
  const { review, press, verdict, score, answer } = await openReview(page, "pr8");
  await review.getByText("numbers.sort();").click();
  await press("Send it back");
  await expect(verdict).toContainText("Not found");
  await expect(answer).toHaveCount(0);

  await review.getByText("=> 6").click();
  await expect(review.locator("[type=radio]:checked")).toHaveCount(1);
  await press("Send it back");
  await expect(verdict).toHaveText("Right: that line shows the bug.");
  await expect(score).toContainText("0 of 1.");
  await expect(answer).toContainText("Send it back.");
});

test("a line can be chosen by keyboard, and the arrows do not turn the page", async ({ page }) => {
  const { review, score } = await openReview(page, "drill8", "reviewing.html");
  await review.locator(".file summary").focus();
  await page.keyboard.press("Tab");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Tab", "Tab"]) {
    await page.keyboard.press(key);
  }
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(review.locator(".line:has(:checked)")).toContainText("let highest = 9;");
  await expect(score).toContainText("1 of 1.");
});

test("hiding whitespace leaves one changed line of thirty files", async ({ page }) => {
  const { review, press, verdict } = await openReview(page, "pr4");
  expect(await review.locator(".file:visible").count()).toBeGreaterThan(30);
  await review.getByLabel("Hide whitespace").check();
  await review.getByLabel("Open all").check();
  await expect(review.locator(".file:visible")).toHaveCount(1);
  await expect(review.locator("del:visible")).toHaveText(["=> 7"]);
  await expect(review.locator("del:visible b")).toHaveText(["7"]);
  await press("Merge it");
  await expect(verdict).toContainText("Right.");
});

test("merging everything scores half at most", async ({ page }) => {
  for (const address of ["reviewing.html", "review-queue.html"]) {
    await page.goto(url(address));
    for (const button of await page.getByRole("button", { name: "Merge it" }).all()) {
      await button.click();
    }
    const score = await page.locator(".score").last().textContent();
    const [, right, all] = score.match(/(\d+) of (\d+)/).map(Number);
    expect(right).toBeGreaterThan(0);
    expect(2 * right).toBeLessThanOrEqual(all);
  }
});

test("verdicts and the score survive a reload, until the reader starts again", async ({ page }) => {
  const missed = await openReview(page, "drill8", "reviewing.html");
  await missed.press("Merge it");
  const found = await openReview(page, "drill5", "reviewing.html");
  await found.review.getByText("-- move 10 --").click();
  await found.press("Send it back");

  await page.reload();
  await expect(missed.verdict).toHaveText("Wrong: it has a bug. Can you find the line?");
  await expect(missed.answer).toHaveCount(0);
  await expect(found.verdict).toHaveText("Right: that line shows the bug.");
  await expect(found.review.locator(".line:has(:checked)")).toHaveText("-- move 10 --");
  await missed.review.getByText("let highest = 9;").click();
  await missed.press("Send it back");
  await expect(missed.score).toContainText("1 of 2.");

  await missed.press("Start this page again");
  const traces = page.locator(":is(.verdict, .score):not(:empty), .answer[open], .line :checked");
  await expect(traces).toHaveCount(0);
  await page.reload();
  await expect(traces).toHaveCount(0);
  await missed.review.getByText("let highest = 9;").click();
  await missed.press("Send it back");
  await expect(missed.score).toContainText("1 of 1.");
});

test("a reload doesn't forget that the answer was read first", async ({ page }) => {
  const { review, press, score } = await openReview(page, "drill2", "reviewing.html");
  await review.getByText("The answer").click();
  await page.reload();
  await press("Merge it");
  await expect(score).toContainText("0 of 1.");
});

test("a review works in a browser that allows no storage", async ({ page }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = Storage.prototype.getItem = (key) => {
      if (key.startsWith("crab-cups review")) throw new Error("denied");
      return null;
    };
  });
  const { press, score } = await openReview(page, "drill2", "reviewing.html");
  await press("Merge it");
  await expect(score).toContainText("1 of 1.");
});

test("with whitespace hidden, the lost move comes after the whole of move 9", async ({ page }) => {
  const { review } = await openReview(page, "drill5", "reviewing.html");
  await review.getByLabel("Hide whitespace").check();
  const trace = review.locator(".file", { hasText: "trace.snap" });
  const lines = await trace.locator(".line:visible").allTextContents();
  const firstWords = lines.map((line) => line.trim().split(":")[0]).filter(Boolean);
  const move = (number) => [`-- move ${number} --`, "cups", "pick up", "destination"];
  expect(firstWords.slice(-11)).toEqual([...move(9), ...move(10), "-- final --", "cups", "cups"]);
});

test("after Back, whitespace is still hidden", async ({ page }) => {
  const { review } = await openReview(page, "pr4");
  await review.getByLabel("Hide whitespace").check();
  await page.goto(url("glossary.html"));
  await page.goBack();
  await expect(review.getByLabel("Hide whitespace")).toBeChecked();
  await expect(review.locator(".file:visible")).toHaveCount(1);
});

test("clicking a line's number selects the line", async ({ page }) => {
  const { review } = await openReview(page, "drill5", "reviewing.html");
  for (const line of [review.locator(".line").first(), review.locator(".line").last()]) {
    await line.click({ position: { x: 15, y: 8 } });
    await expect(line.getByRole("radio")).toBeChecked();
    await expect(review.locator(".line :checked")).toHaveCount(1);
  }
});

test("a correct line beside a gap is accepted, and isn't called the bug", async ({ page }) => {
  const { review, press, verdict, score } = await openReview(page, "drill5", "reviewing.html");
  await review.locator(".beside-gap").first().click();
  await press("Send it back");
  await expect(verdict).toHaveText(
    "Right place: that line is correct, but there's a line missing next to it.",
  );
  await expect(score).toContainText("1 of 1.");
});
