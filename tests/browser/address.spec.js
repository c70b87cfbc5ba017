import {
  crabCups,
  expect,
  openSimulator,
  openWithStoppedClock,
  PAGES,
  parts,
  source,
  test,
  url,
} from "./support.js";

// People keep links, so every one of these has to open for ever. Add rows, and change none.
const LINKS = [
  ["labeling=389125467&move=2", "Move 2 of 10", "3 (2) 8 9 1 5 4 6 7", "Whole move", "ring"],
  ["labeling=3,8,9,1,2,5,4,6,7,10&move=1", "Move 1 of 10", "6 7 10", "Whole move", "ring"],
  ["labeling=3%2C2%2C4%2C1%2C5", "Move 1 of 10", "(3) 2 4 1 5", "Whole move", "ring"],
  ["labeling=32415&move=11", "Move 11 of 11", "-- move 11 --", "Whole move", "ring"],
  ["move=10000", "Move 10000 of 10000", "-- move 10000 --", "Whole move", "ring"],
  ["cups=12&moves=50&step=1&view=row", "Move 1 of 50", "7 10 11 12", "Pick up", "row"],
  ["step=2&view=links", "Move 1 of 10", "destination: 2", "Destination", "links"],
  ["step=3&view=links,ring", "Move 1 of 10", "destination: 2", "Put down", "links,ring"],
  ["step=4&view=row,links", "Move 1 of 10", "destination: 2", "Advance", "row,links"],
  ["moves=10&move=end", "After move 10", "5 (8) 3 7 4 1 9 2 6", "Whole move", "ring"],
];

const viewsOf = (sim) =>
  sim.panel.locator("figure").evaluateAll((all) => all.map((view) => view.dataset.view).join());

test("links of every released form open their moment", async ({ page }) => {
  for (const [address, position, trace, step, views] of LINKS) {
    await page.goto("about:blank");
    const sim = await openSimulator(page, address);
    await expect(sim.position).toHaveText(position);
    await expect(sim.trace).toContainText(trace);
    await expect(sim.button(step)).toHaveAttribute("aria-pressed", "true");
    expect(await viewsOf(sim)).toBe(views);
    await expect(sim.notice).toBeEmpty();
  }
});

test("the link that `check` prints opens the wrong move, played rightly", async ({ page }) => {
  const blocks = crabCups("trace 389125467 --cups 12 --moves 60").split(/(?=^--)/m);
  const wrong = blocks.with(41, blocks[41].replace(/destination: \d+/, "destination: 0"));
  let report = "";
  try {
    crabCups("check", wrong.join(""));
  } catch (failure) {
    report = failure.stdout;
  }
  const sim = await openSimulator(page, report.match(/simulator\.html#(\S+)/)[1]);
  await expect(sim.trace).toHaveText(blocks[41]);
});

test("the address follows the simulator, and opens the same moment again", async ({ page }) => {
  const sim = await openSimulator(page, "cups=12&view=row,links");
  const visits = await page.evaluate(() => history.length);
  await sim.press("Step forward");
  await sim.press("Put down");
  const address = "labeling=389125467&cups=12&moves=10&move=2&step=3&view=row,links";
  await expect(page).toHaveURL(url(`simulator.html#${address}`));
  expect(await page.evaluate(() => history.length)).toBe(visits);

  const story = await sim.story.textContent();
  await page.reload();
  await expect(sim.story).toHaveText(story);
  await sim.panel.press("End");
  await expect(page).toHaveURL(/&move=end&/);
});

test("a link is followed, even to the moment on show", async ({ page }) => {
  const sim = await openSimulator(page);
  for (let click = 0; click < 2; click++) {
    await page.locator("main h2").first().evaluate((heading) => heading.scrollIntoView());
    await page.getByRole("link", { name: "the destination of move 2" }).click();
    await expect(sim.story).toContainText("Count down from 2");
    await expect(sim.panel).toBeFocused();
    await expect(sim.button("Play")).toBeInViewport();
  }
});

test("Back and Forward show the moment of each address, with keys or without", async ({ page }) => {
  const sim = await openWithStoppedClock(page);
  await page.getByRole("link", { name: "the destination of move 2" }).click();
  await expect(sim.position).toHaveText("Move 2 of 10");
  await page.goBack();
  await expect(sim.position).toHaveText("Move 1 of 10");
  await page.clock.runFor(5000);
  await expect(page).toHaveURL(url("simulator.html"));
  await page.goForward();
  await expect(sim.position).toHaveText("Move 2 of 10");

  await sim.press("Advance");
  await page.getByRole("link", { name: "with nine" }).click();
  await expect(sim.position).toHaveText("Move 1 of 10");
  await page.goBack();
  await expect(sim.story).toContainText("becomes current");
});

test("after Back, the choice of views agrees with the picture", async ({ page }) => {
  // With the clock stopped, the reader leaves before the address has the new view.
  const sim = await openWithStoppedClock(page);
  const choice = sim.panel.getByRole("combobox", { name: "View" });
  await choice.selectOption("links");
  await page.goto(url("index.html"));
  await page.goBack();
  await expect(choice).toHaveValue(await viewsOf(sim));
});

test("the address keeps up with the fastest play", async ({ page }) => {
  const sim = await openWithStoppedClock(page, "moves=100");
  await sim.slider("Interval").fill("50");
  await sim.press("Play");
  await page.clock.runFor(2000);
  await expect(sim.position).toHaveText("Move 42 of 100");
  await page.reload();
  await expect(sim.position).toHaveText(/Move (3[5-9]|4[0-2]) of 100/);
});

test("going to a heading keeps the reader's game in the address", async ({ page }) => {
  const sim = await openWithStoppedClock(page, "labeling=32415&move=3");
  const heading = page.locator("main h2 a").last();
  await heading.click();
  await expect(page).toHaveURL(/#labeling=32415&moves=10&move=3&/);
  await expect(heading).toBeInViewport();
  await page.reload();
  await expect(sim.position).toHaveText("Move 3 of 10");
  await expect(sim.field("Labeling")).toHaveValue("32415");
});

test("a heading's anchor is left alone while there is no game to keep", async ({ page }) => {
  const sim = await openWithStoppedClock(page);
  const heading = page.locator("main h2 a").last();
  await heading.click();
  await page.clock.runFor(5000);
  await page.reload();
  await expect(page).toHaveURL(url("simulator.html#sharing-a-moment"));
  await expect(heading).toBeInViewport();
  await expect(sim.notice).toBeEmpty();
});

test("an invalid parameter falls back with its cause, and the rest is used", async ({ page }) => {
  const cases = [
    ["labeling=389125466", "Label 6 is repeated"],
    ["labeling=<i>3</i>", "“<i>3</i>” is not a label"],
    ["labeling=%E0%A4%A", "is not a label"],
    ["cups=41", "cups must be a whole number from 9 to 40"],
    ["move=10001", "move must be a whole number from 1 to 10,000"],
    ["move=-1", "not “-1”"],
    ["step=5", "step must be a whole number from 1 to 4"],
    ["view=ring,row,links", "one or two of ring, row and links"],
    ["view=", "one or two of ring, row and links"],
    ["labelling=32415", "There is no parameter “labelling”"],
  ];
  for (const [damage, cause] of cases) {
    const sim = await openSimulator(page, `moves=20&${damage}`);
    await expect(sim.notice).toContainText(cause);
    await expect(sim.position).toHaveText("Move 1 of 20");
    await expect(sim.trace).toContainText("(3) 8 9 1 2 5 4 6 7");
  }
});

test("the print page's simulators leave the address and each other alone", async ({ page }) => {
  await page.clock.install();
  await page.goto(url("print.html#move=9"));
  const positions = page.locator(".sim-position");
  const others = page.locator(".simulator:not(.full) .sim-position");
  const before = await others.allTextContents();
  const sim = parts(page.locator(".full .sim-panel"));
  await sim.press("Step forward");
  await page.clock.runFor(5000);
  await expect(sim.position).toHaveText("Move 2 of 10");
  await expect(positions).toHaveCount(before.length + 1);
  expect(await others.allTextContents()).toEqual(before);
  await expect(page).toHaveURL(url("print.html#move=9"));
});

const embeds = (name) => name !== "print.html" && source(name).includes('class="simulator"');

for (const name of PAGES.filter(embeds)) {
  test(`${name} has a compact simulator that links to its moment`, async ({ page }) => {
    await page.clock.install();
    await page.goto(url(name));
    const embedded = parts(page.locator(".sim-panel").first());
    await expect(embedded.field("Labeling")).toBeHidden();
    await embedded.press("Step forward");
    await embedded.press("Put down");
    await page.clock.runFor(5000);
    await expect(page).toHaveURL(url(name));
    const [status, views] = [await embedded.trace.textContent(), await viewsOf(embedded)];

    await embedded.panel.getByRole("link").click();
    const full = parts(page.locator(".full .sim-panel"));
    await expect(full.trace).toHaveText(status);
    await expect(full.story).toContainText("Put down");
    expect(await viewsOf(full)).toBe(views);
  });

  test(`after Back to ${name}, the controls agree with the game`, async ({ page }) => {
    await page.goto(url(name));
    const sim = parts(page.locator(".sim-panel").first());
    await sim.slider("Move").fill("7");
    await sim.slider("Interval").fill("300");
    await sim.panel.getByRole("link").click();
    await page.waitForURL(/simulator\.html/);
    await page.goBack();
    await expect(sim.position).toHaveText(/^Move/);
    const move = await sim.slider("Move").inputValue();
    await expect(sim.position).toHaveText(`Move ${move} of 10`);
    const seconds = (await sim.slider("Interval").inputValue()) / 1000;
    await expect(sim.panel).toContainText(`Interval ${seconds.toFixed(2)} s`);
  });
}
