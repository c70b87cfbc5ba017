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

/** Searches for each of `terms` in turn, and gives the address and preview of each one's hits. */
async function hitsOfEach(page, terms) {
  await search(page, "cups");
  return page.getByRole("searchbox").evaluate((box, terms) => {
    // Chromium objects to so many changes of address.
    history.replaceState = () => {};
    return terms.map((term) => {
      box.value = term;
      box.dispatchEvent(new KeyboardEvent("keyup"));
      return [...document.querySelectorAll("#mdbook-searchresults li")].map((hit) => ({
        address: hit.querySelector("a").getAttribute("href").replace(/\?.*#/, "#"),
        preview: hit.querySelector(".teaser").textContent,
      }));
    });
  }, terms);
}

test("a name in bold is found first where it is explained", async ({ page }) => {
  const hits = await hitsOfEach(page, ["Rc", "black_box", "dhat"]);
  const firstPages = hits.map(([first]) => first.address);
  expect(firstPages).toEqual([/^ch05-several/, /^ch02/, /^ch09/].map(expect.stringMatching));
  expect(hits.flat().filter(({ preview }) => /[⟪⟫]/.test(preview))).toEqual([]);
});

for (const [term, name, place] of [
  ["rotate_left", "rotate_left", /ch02/],
  ["cups.rotate_left", "rotate_left", /ch02/],
  ["or_insert", "or_insert", /ch09/],
  [".or_insert(", "or_insert", /ch09/],
  ["with_capacity", "with_capacity", /ch09/],
  ["Vec::with_capacity", "with_capacity", /ch0/],
  ["assert_snapshot!", "assert_snapshot", /own-insta/],
  ["#[rstest]", "rstest", /own-rstest/],
  ["&mut", "mut", /ch05/],
]) {
  test(`"${term}" finds a page that teaches it, and shows it in the preview`, async ({ page }) => {
    const hits = await search(page, term);
    const showing = hits.filter({ has: page.locator("em", { hasText: name }) }).locator("a");
    const addresses = await showing.evaluateAll((links) => links.map((link) => link.href));
    expect(addresses).toContainEqual(expect.stringMatching(place));
  });
}

test("a search in the address works when the index arrives before our script", async ({ page }) => {
  await page.route(/theme\/search[^/]*\.js$/, async (route) => {
    await page.locator("#mdbook-searchresults-header", { hasText: "rotate_left" }).waitFor();
    await route.continue();
  });
  await page.goto(url("index.html?search=rotate_left"));
  await expect(page.locator(".teaser em", { hasText: "rotate_left" })).not.toHaveCount(0);
  await expect(page.getByRole("searchbox")).toHaveValue("rotate_left");
  await expect(page).toHaveURL(/search=rotate_left$/);
});

test("every name in the book's code is found, whatever it is joined to", async ({ page }) => {
  await page.goto(url("print.html"));
  const searched = page.locator("main code:not(.answer *, .deck *)");
  const code = (await searched.allTextContents()).join("\n");
  const joined = /(?<=\w\.|\)\.|::|#\[)[a-z]\w+|(?<=[(<&])[a-z]+_\w+|\b[a-z]\w+(?=!\()/g;
  const names = [...new Set(code.match(joined))];
  const hits = await hitsOfEach(page, names);
  expect(names.length).toBeGreaterThan(100);
  expect(names.filter((_, at) => hits[at].length === 0)).toEqual([]);
});

/** The `words` of each drill's answers. Its `secrets` are like no other word in its section. */
async function drillsSecrets(page) {
  await page.goto(url("reviewing.html"));
  const drills = await page.locator(".answer").evaluateAll((answers) =>
    answers.map((answer) => {
      let heading = answer.parentElement;
      let shown = heading.textContent.replace(answer.textContent, "The answer");
      while (!heading.matches("h2, h3")) {
        heading = heading.previousElementSibling;
        shown += ` ${heading.textContent}`;
      }
      const words = [...new Set(answer.textContent.toLowerCase().match(/\b[a-z]{3,}\b/g))];
      // Search goes by stems, so it takes "copies" for "copy".
      const isSecret = (word) => !shown.toLowerCase().includes(word.slice(0, 2));
      return { address: `reviewing.html#${heading.id}`, words, secrets: words.filter(isSecret) };
    }),
  );
  expect(drills).not.toEqual([]);
  return drills;
}

// Otherwise a word such as "mistakes" would list just the commits to send back.
test("no word of a drill's answers lists that drill", async ({ page }) => {
  for (const { address, secrets } of await drillsSecrets(page)) {
    const hits = await hitsOfEach(page, secrets);
    expect(secrets, address).not.toEqual([]);
    const listsIt = (_, at) => hits[at].some((hit) => hit.address === address);
    expect(secrets.filter(listsIt), address).toEqual([]);
  }
});

/** What is written after each of these summaries. */
const hints = (summaries) =>
  summaries.evaluateAll((all) => all.map((part) => getComputedStyle(part, "::after").content));

test("no word of a drill's answers points to its answer, or opens it", async ({ page }) => {
  const words = new Set((await drillsSecrets(page)).flatMap((drill) => drill.words));
  for (const highlight of ["yes", "no", [...words].join("%20")]) {
    await page.goto(url(`reviewing.html?highlight=${highlight}`));
    expect(new Set(await hints(page.locator(".answer summary")))).toEqual(new Set(["none"]));
    await expect(page.locator(".answer[open]")).toHaveCount(0);
  }
  await expect(page.locator(".answer mark")).not.toHaveCount(0);
});

test("a search for yes tells nobody which predictions come true", async ({ page }) => {
  await page.goto(url("print.html?highlight=yes"));
  const folds = page.locator("main details", { has: page.locator("> p", { hasText: /^Yes\b/ }) });
  await expect(folds).not.toHaveCount(0);
  await folds.evaluateAll((all) => all.forEach((fold) => (fold.open = false)));
  expect(new Set(await hints(folds.locator("> summary")))).toEqual(new Set(["none"]));

  const [hits] = await hitsOfEach(page, ["yes"]);
  expect(hits.filter(({ preview }) => !/\bye/i.test(preview))).toEqual([]);
});

test("a hit in any other answer has no preview, and says where the word is", async ({ page }) => {
  const hits = await search(page, "knock");
  await expect(hits.filter({ hasText: "knock" })).toHaveCount(0);
  await hits.locator("a[href*=instructors-guide]").click();
  await page.waitForURL(/instructors-guide/);
  await expect(page.locator("main details[open]")).toHaveCount(0);
  const summaries = page.locator("main details:has(mark) > summary");
  expect(await hints(summaries)).toEqual([expect.stringContaining("match inside")]);
});

const ANSWER = /<summary>(The answer|What our code does|The answers to [^<]*)</;

/** The HTML of each fold that is open, and that answers a question or judges a drill. */
async function openAnswers(page) {
  const folds = page.locator("main details[open]");
  const open = await folds.evaluateAll((all) => all.map((fold) => fold.outerHTML));
  return open.filter((html) => ANSWER.test(html.replace(/<\/?mark[^>]*>/g, "")));
}

for (const name of CHAPTERS.filter((name) => ANSWER.test(source(name)))) {
  test(`no word of an answer in ${name} opens it`, async ({ page }) => {
    await page.goto(url(name));
    const folds = await page.locator("main > details, .answer").evaluateAll((all) =>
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
