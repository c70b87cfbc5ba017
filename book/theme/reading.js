// Small aids to reading that CSS cannot give.
(() => {
  "use strict";

  const scrolls = (/** @type {Element} */ box) => box.scrollWidth > box.clientWidth;

  /** Measures them all first, since each mark has the page laid out anew. @param {Element[]} all */
  function markThoseThatScroll(all) {
    const answers = all.map(scrolls);
    all.forEach((box, at) => box.parentElement?.classList.toggle("scrolls", answers[at]));
  }

  const boxes = [...document.querySelectorAll("main pre:not(.added) > code")];
  // Now, so that the browser finds an anchor below a box where it will stay.
  markThoseThatScroll(boxes);
  const observer = new ResizeObserver((resized) =>
    requestAnimationFrame(() => markThoseThatScroll(resized.map(({ target }) => target))),
  );
  for (const box of boxes) {
    // A keyboard can scroll a box only if it can focus it.
    box.setAttribute("tabindex", "0");
    observer.observe(box);
  }

  // mdBook would take the arrow keys to turn the page.
  document.querySelector("main")?.addEventListener("keydown", (event) => {
    if (!(event.target instanceof Element) || !event.key.startsWith("Arrow")) return;
    if (scrolls(event.target)) event.stopPropagation();
  });

  // Tab brings only the caret of a text field into view, and may leave the rest under the menu bar.
  document.querySelector("main")?.addEventListener("keyup", ({ key, target }) => {
    const isField = target instanceof HTMLTextAreaElement || target instanceof HTMLInputElement;
    if (key === "Tab" && isField) target.scrollIntoView({ block: "nearest" });
  });

  // On the print page, mdBook takes the simulator's address for an anchor within that page.
  for (const link of document.querySelectorAll("main a[href^='#'][href*='=']")) {
    link.setAttribute("href", `simulator.html${link.getAttribute("href")}`);
  }
})();
