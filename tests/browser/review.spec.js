import { expect, test, url } from "./support.js";

async function openReview(page, name, address = "review-queue.html") {
  await page.goto(url(address));
  const review = page.locator(".review", { hasText: `${name}: the commit message` });
  return {
    review,
    press: (name) => review.getByRole("button", { name }).click(),
    verdict: review.getByRole("status"),
    answer: review.locator(".answer[open]"),
  };
}

test("sending back asks for a line, and reveals nothing until it has one", async ({ page }) => {
  for (const name of ["pr1", "pr2"]) {
    const { press, verdict, answer } = await openReview(page, name);
    await press("Send it back");
    await expect(verdict).toHaveText(/^Which line shows the fault\? [^:]*$/);
    await expect(answer).toHaveCount(0);
  }
});

test("only a line that shows the fault counts, and only the first time", async ({ page }) => {
  const { review, press, verdict, answer } = await openReview(page, "pr8");
  await review.getByText("numbers.sort();").click();
  await press("Send it back");
  await expect(verdict).toContainText("Not found");
  await expect(answer).toHaveCount(0);

  await review.getByText("=> 6").click();
  await expect(review.locator("[type=radio]:checked")).toHaveCount(1);
  await press("Send it back");
  await expect(verdict).toHaveText(/^Right.* 0 of 1\.$/);
  await expect(answer).toContainText("Send it back.");
});

test("a line can be chosen by keyboard, and the arrows do not turn the page", async ({ page }) => {
  const { review, verdict } = await openReview(page, "drill8", "reviewing.html");
  await review.locator(".file summary").focus();
  await page.keyboard.press("Tab");
  for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "ArrowRight", "Tab", "Tab"]) {
    await page.keyboard.press(key);
  }
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("Enter");
  await expect(review.locator(".line:has(:checked)")).toContainText("let highest = 9;");
  await expect(verdict).toHaveText(/^Right.* 1 of 1\.$/);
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
    const score = await page.locator(".verdict").last().textContent();
    const [, right, all] = score.match(/(\d+) of (\d+)/).map(Number);
    expect(right).toBeGreaterThan(0);
    expect(2 * right).toBeLessThanOrEqual(all);
  }
});
