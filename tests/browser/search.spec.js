import { expect, test, url } from "./support.js";

async function search(page, words) {
  await page.goto(url("index.html"));
  await page.locator("#mdbook-search-toggle").click();
  await page.getByRole("searchbox").pressSequentially(words);
  await expect(page.locator("#mdbook-searchresults-header")).toContainText(`'${words}'`);
  return page.locator("#mdbook-searchresults li");
}

test("search works from a file", async ({ page }) => {
  const hits = await search(page, "sharing moment");
  await hits.getByText("Sharing a moment").first().click();
  await expect(page).toHaveURL(/simulator\.html.*#sharing-a-moment/);
  await expect(page.locator(".sim-position")).toHaveText("Move 1 of 10");
});

for (const [term, place] of [
  ["cache line", /ch07.*#cache-lines/],
  ["snapshot", /ch02.*#snapshots/],
  ["arena", /ch05-closing.*#one-owner-for-all/],
  ["pointer chasing", /ch07.*#pointer-chasing/],
]) {
  test(`"${term}" finds its definition first`, async ({ page }) => {
    const hits = await search(page, term);
    await expect(hits.first().locator("a")).toHaveAttribute("href", place);
  });
}

test("a preview gives no verdict away, and following the hit opens its fold", async ({ page }) => {
  const hits = await search(page, "fallout");
  await expect(hits).not.toHaveCount(0);
  await expect(hits.filter({ hasText: /fallout|No\.|Yes\./ })).toHaveCount(0);
  await hits.getByText("A saved read").first().click();
  await expect(page.locator("main details[open]")).toHaveCount(1);
  await expect(page.locator("main details[open] mark")).toBeInViewport();
});

test("an answer stays shut when the hit is in plain view", async ({ page }) => {
  await page.goto(url("ch05-linked-list.html?highlight=deque#after-all-that"));
  await expect(page.locator("main details mark")).not.toHaveCount(0);
  await expect(page.locator("main details[open]")).toHaveCount(0);
});
