// Takes a reader's decision on each review, and remembers it. To send one back, they choose a line.
(() => {
  "use strict";

  /**
   * What a reader has done with one review.
   * @typedef {object} Progress
   * @property {boolean} [wasRightFirstTime] Missing until they decide, or open the answer.
   * @property {"merge" | number} [choice] A number is the place of a line among the review's lines.
   * @property {boolean} [hidesWhitespace]
   */

  const reviews = [...document.querySelectorAll(".review")];
  const progress = new Map(reviews.map((review) => [review, load(review)]));

  /** @param {Element} review */
  function storageKey(review) {
    return `crab-cups review ${review.getAttribute("data-key")}`;
  }

  /**
   * @param {Element} review
   * @returns {Progress}
   */
  function load(review) {
    try {
      return { ...JSON.parse(localStorage.getItem(storageKey(review)) ?? "{}") };
    } catch {
      return {};
    }
  }

  /**
   * @param {Element} review
   * @param {Progress} latest
   */
  function save(review, latest) {
    progress.set(review, latest);
    try {
      localStorage.setItem(storageKey(review), JSON.stringify(latest));
    } catch {
      // A browser that allows no storage remembers until the page is closed.
    }
  }

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   * @returns {HTMLElementTagNameMap[Tag]}
   */
  function make(tag, properties, ...children) {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  }

  /**
   * After Back, a browser would tick it again without telling us, unless autocomplete is off.
   * @param {Partial<HTMLInputElement>} properties
   */
  function makeInput(properties) {
    return make("input", { autocomplete: "off", ...properties });
  }

  /** @param {Element} review */
  function filesOf(review) {
    return [...review.querySelectorAll("details")].filter((it) => it.matches(".file"));
  }

  /** @param {Element} review */
  function answerOf(review) {
    return /** @type {HTMLDetailsElement} */ (review.querySelector(".answer"));
  }

  let radioGroups = 0;

  /**
   * Each file is a group of radio buttons, so Tab goes from file to file, and the arrows by line.
   * @param {Element} file
   */
  function addRadios(file) {
    if (file.querySelector("input")) return;
    const name = `lines-${radioGroups++}`;
    for (const line of file.querySelectorAll(".line")) {
      const text = /** @type {Element} */ (line.firstElementChild);
      const change = { INS: "added", DEL: "removed" }[text.tagName] ?? "unchanged";
      const start = text.textContent?.slice(0, 200);
      const ariaLabel = `${change} line ${line.getAttribute("data-number")}: ${start}`;
      line.append(make("label", {}, makeInput({ type: "radio", name, ariaLabel }), text));
    }
  }

  /**
   * @param {Element} review
   * @param {Element | null} line
   */
  function select(review, line) {
    for (const radio of review.querySelectorAll(".line :checked")) {
      if (radio instanceof HTMLInputElement) radio.checked = false;
    }
    const file = line?.closest("details");
    if (!file) return;
    file.open = true;
    addRadios(file);
    const radio = line?.querySelector("input");
    if (radio) radio.checked = true;
  }

  /**
   * A file gets its buttons when it's first opened, so that a large review loads quickly.
   * @param {Element} review
   */
  function offerLines(review) {
    for (const file of filesOf(review)) {
      if (file.open) addRadios(file);
      file.addEventListener("toggle", () => addRadios(file));
    }
    // The label doesn't cover the line's number, and the keyboard's choices arrive as clicks too.
    review.querySelector(".files")?.addEventListener("click", ({ target }) => {
      if (!(target instanceof Element) || !target.matches(".line, .line input")) return;
      const line = target.closest(".line");
      select(review, line);
      line?.querySelector("input")?.focus({ preventScroll: true });
    });
  }

  /**
   * The style sheet does the hiding. A file with nothing else in it goes from the list.
   * @param {Element} review
   */
  function offerViews(review) {
    const files = filesOf(review);
    const left = files.filter((file) => !file.matches(".spacing"));
    const count = make("span", {});

    const hide = makeInput({ type: "checkbox", checked: progress.get(review)?.hidesWhitespace });
    const applyHiding = () => {
      review.classList.toggle("hides-spacing", hide.checked);
      const shown = hide.checked ? `${left.length} of ` : "";
      count.textContent = `${shown}${files.length} ${files.length === 1 ? "file" : "files"}`;
    };
    applyHiding();
    hide.addEventListener("change", () => {
      applyHiding();
      save(review, { ...progress.get(review), hidesWhitespace: hide.checked });
    });

    const areAllOpen = () => files.every((file) => file.open);
    const open = makeInput({ type: "checkbox", checked: areAllOpen() });
    open.addEventListener("change", () => files.forEach((file) => (file.open = open.checked)));
    for (const file of files) file.addEventListener("toggle", () => (open.checked = areAllOpen()));

    const choices = [
      make("label", {}, hide, " Hide whitespace"),
      make("label", {}, open, " Open all"),
    ];
    review.querySelector(".files")?.before(make("p", { className: "views" }, count, ...choices));
  }

  /**
   * @param {Element} review
   * @param {Element | null} line What the reader sends it back for, or null if they merge it.
   * @returns {[boolean, string]} Whether that is right, and what to tell them.
   */
  function judge(review, line) {
    if (review.getAttribute("data-decision") === "merge") {
      return line ? [false, "Wrong: it does just what it says."] : [true, "Right."];
    }
    if (!line) return [false, "Wrong: it has a bug. Can you find the line?"];
    if (line.matches(".bug")) return [true, "Right: that line shows the bug."];
    if (line.matches(".beside-gap")) {
      return [true, "Right place: that line is correct, but there's a line missing next to it."];
    }
    return [false, "Not found: there is a bug, but that line doesn't show it."];
  }

  /**
   * @param {Element} review
   * @param {Element | null} line
   * @returns {boolean} Whether the reader was right.
   */
  function showVerdict(review, line) {
    const [isRight, words] = judge(review, line);
    review.querySelector(".verdict")?.replaceChildren(make("strong", {}, words));
    answerOf(review).open ||= isRight;
    return isRight;
  }

  /** Each review that has been tried shows the score for the whole page. */
  function showScores() {
    const firstTry = (/** @type {Element} */ review) => progress.get(review)?.wasRightFirstTime;
    const tried = reviews.filter((review) => firstTry(review) !== undefined);
    const right = tried.filter(firstTry).length;
    for (const review of reviews) {
      const words = `Right first time on this page: ${right} of ${tried.length}. `;
      const button = make("button", { onclick: () => startAgain(review) }, "Start this page again");
      const parts = tried.includes(review) ? [words, button] : [];
      review.querySelector(".score")?.replaceChildren(...parts);
    }
  }

  /** @param {Element} pressedIn */
  function startAgain(pressedIn) {
    for (const review of reviews) {
      save(review, { hidesWhitespace: progress.get(review)?.hidesWhitespace });
      select(review, null);
      review.querySelector(".verdict")?.replaceChildren();
      answerOf(review).open = false;
    }
    showScores();
    // The button that had the focus has just gone.
    pressedIn.querySelector("summary")?.focus();
  }

  /** @param {Element} review */
  function offerDecision(review) {
    const lines = [...review.querySelectorAll(".line")];
    const verdict = make("p", { className: "verdict", role: "status" });

    /** @param {Element | null} line */
    const decide = (line) => {
      const wasRightFirstTime = showVerdict(review, line);
      const choice = line ? lines.indexOf(line) : "merge";
      save(review, { wasRightFirstTime, ...progress.get(review), choice });
      showScores();
    };
    const sendBack = () => {
      const line = review.querySelector(".line :checked")?.closest(".line");
      if (line?.checkVisibility()) decide(line);
      else verdict.textContent = "Which line shows the bug? Choose it above, and press again.";
    };
    // Reading the answer first is not a review.
    answerOf(review).firstElementChild?.addEventListener("click", () => {
      save(review, { wasRightFirstTime: false, ...progress.get(review) });
      showScores();
    });

    const buttons = [
      make("button", { onclick: () => decide(null) }, "Merge it"),
      make("button", { onclick: sendBack }, "Send it back"),
    ];
    const decisions = make("p", { className: "decisions" }, ...buttons);
    // The buttons follow the reader down a long diff, but the verdict is at its end.
    decisions.addEventListener("click", () => verdict.scrollIntoView({ block: "nearest" }));
    answerOf(review).before(decisions, verdict, make("p", { className: "score" }));

    const choice = progress.get(review)?.choice;
    if (choice === "merge") {
      showVerdict(review, null);
    } else if (typeof choice === "number" && lines[choice]) {
      select(review, lines[choice]);
      showVerdict(review, lines[choice]);
    }
  }

  for (const review of reviews) {
    offerLines(review);
    offerViews(review);
    offerDecision(review);
    // mdBook would take these to turn the page.
    review.addEventListener("keydown", (event) => {
      if (event instanceof KeyboardEvent && event.key.startsWith("Arrow")) event.stopPropagation();
    });
  }
  showScores();
})();
