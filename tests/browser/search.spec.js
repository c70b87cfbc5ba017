import { CHAPTERS, expect, source, test, url } from "./support.js";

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

test("a hit in a drill gives no verdict away, and says where the word is", async ({ page }) => {
  const hits = await search(page, "fallout");
  await expect(hits).not.toHaveCount(0);
  await expect(hits.filter({ hasText: /fallout|No\.|Yes\./ })).toHaveCount(0);
  await hits.getByText("A saved read").first().click();
  await page.waitForURL(/reviewing/);
  await expect(page.getByRole("heading", { name: "A saved read" })).toBeInViewport();
  await expect(page.locator("main details[open]")).toHaveCount(0);
  const summary = page.locator("main details:has(mark) > summary").first();
  const hint = await summary.evaluate((part) => getComputedStyle(part, "::after").content);
  expect(hint).toContain("match inside");
});

const ANSWER = /<summary>(The answer|What our code does|Merge it|Send it back|The \w+ drills)</;

/** The HTML of each fold that is open, and that answers a question or judges a drill. */
async function openAnswers(page) {
  const folds = page.locator("main details[open]");
  const open = await folds.evaluateAll((all) => all.map((fold) => fold.outerHTML));
  return open.filter((html) => ANSWER.test(html.replace(/<\/?mark[^>]*>/g, "")));
}

for (const name of CHAPTERS.filter((name) => ANSWER.test(source(name)))) {
  test(`no word of an answer in ${name} opens it`, async ({ page }) => {
    await page.goto(url(name));
    const folds = await page.locator("main > details, .choice > :first-child").evaluateAll((all) =>
      all.map((fold) => {
        let heading = fold.closest("main > *");
        while (!heading.matches("h1, h2, h3")) heading = heading.previousElementSibling;
        const words = [...new Set(fold.textContent.match(/\b[a-z]{6,}/g))].slice(0, 10).join("%20");
        return { html: fold.outerHTML, address: `?highlight=${words}#${heading.id}` };
      }),
    );
    for (const { address } of folds.filter(({ html }) => ANSWER.test(html))) {
      await page.goto(url(name + address));
      await expect(page.locator("main details mark")).not.toHaveCount(0);
      expect(await openAnswers(page), address).toEqual([]);
    }
  });
}

test("a hit in folded source code opens it", async ({ page }) => {
  await page.goto(url("ch04-deque.html?highlight=take_front#recap"));
  await expect(page.locator("main details[open]")).toHaveCount(1);
  await expect(page.locator("main details[open] mark").first()).toBeInViewport();
});

test("source code stays folded when the hit is in plain view", async ({ page }) => {
  await page.goto(url("ch04-deque.html?highlight=deque#recap"));
  await expect(page.locator("main details mark")).not.toHaveCount(0);
  await expect(page.locator("main details[open]")).toHaveCount(0);
});
