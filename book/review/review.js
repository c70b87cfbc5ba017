// Takes a reader's decision on each drill. To send one back, they point at a line.
(() => {
  "use strict";

  /** Whether each review on this page was right the first time. @type {Map<Element, boolean>} */
  const firstTries = new Map();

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
   * Each file is a group of radio buttons, so Tab goes from file to file, and the arrows by line.
   * @param {Element} review
   * @param {number} place
   */
  function offerLines(review, place) {
    review.querySelectorAll(".file").forEach((file, number) => {
      for (const line of file.querySelectorAll(".line")) {
        const text = /** @type {Element} */ (line.firstElementChild);
        const change = { INS: "added", DEL: "removed" }[text.tagName] ?? "unchanged";
        const ariaLabel = `${change} line ${line.getAttribute("data-number")}: ${text.textContent}`;
        const radio = make("input", { type: "radio", name: `line-${place}-${number}`, ariaLabel });
        line.append(make("label", {}, radio, text));
      }
    });
    review.querySelector(".files")?.addEventListener("change", ({ target }) => {
      for (const radio of review.querySelectorAll("input[type=radio]")) {
        if (radio instanceof HTMLInputElement) radio.checked = radio === target;
      }
    });
  }

  /**
   * The style sheet does the hiding. A file with nothing else in it goes from the list.
   * @param {Element} review
   */
  function offerViews(review) {
    const files = [...review.querySelectorAll("details")].filter((it) => it.matches(".file"));
    const left = files.filter((file) => file.querySelector(".line:not(.spacing) :is(ins, del)"));
    for (const file of files) file.classList.toggle("spacing", !left.includes(file));

    const hide = make("input", { type: "checkbox" });
    const open = make("input", { type: "checkbox" });
    const count = make("span", {});
    const update = () => {
      review.classList.toggle("hides-spacing", hide.checked);
      const shown = hide.checked ? `${left.length} of ` : "";
      count.textContent = `${shown}${files.length} ${files.length === 1 ? "file" : "files"}`;
    };
    update();
    hide.addEventListener("change", update);
    open.checked = files.every((file) => file.open);
    open.addEventListener("change", () => files.forEach((file) => (file.open = open.checked)));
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
    if (!line) return [false, "Wrong: it has a fault. Can you find the line?"];
    return line.hasAttribute("data-fault")
      ? [true, "Right: that line shows the fault."]
      : [false, "Not found: there is a fault, but that line does not show it."];
  }

  /** @param {Element} review */
  function offerDecision(review) {
    const answer = /** @type {HTMLDetailsElement} */ (review.querySelector(".answer"));
    const verdict = make("p", { className: "verdict", role: "status" });
    /** @param {Element | null} line */
    const decide = (line) => {
      const [isRight, words] = judge(review, line);
      if (!firstTries.has(review)) firstTries.set(review, isRight);
      const right = [...firstTries.values()].filter(Boolean).length;
      const score = ` Right first time on this page: ${right} of ${firstTries.size}.`;
      verdict.replaceChildren(make("strong", {}, words), score);
      answer.open ||= isRight;
    };
    const sendBack = () => {
      const line = review.querySelector(".line:has(:checked)");
      if (line?.checkVisibility()) decide(line);
      else verdict.textContent = "Which line shows the fault? Choose it above, and press again.";
    };
    // Reading the answer first is not a review.
    answer.querySelector("summary")?.addEventListener("click", () => {
      if (!firstTries.has(review)) firstTries.set(review, false);
    });
    const buttons = [
      make("button", { onclick: () => decide(null) }, "Merge it"),
      make("button", { onclick: sendBack }, "Send it back"),
    ];
    answer.before(make("p", { className: "decisions" }, ...buttons), verdict);
  }

  document.querySelectorAll(".review").forEach((review, place) => {
    offerLines(review, place);
    offerViews(review);
    offerDecision(review);
    // mdBook would take these to turn the page, and the reader's choices would go with it.
    review.addEventListener("keydown", (event) => {
      if (event instanceof KeyboardEvent && event.key.startsWith("Arrow")) event.stopPropagation();
    });
  });
})();
