// Small aids to reading that CSS cannot give.
(() => {
  "use strict";

  const scrolls = (/** @type {Element} */ box) => box.scrollWidth > box.clientWidth;

  // A keyboard can scroll a box only if it can focus it.
  for (const box of document.querySelectorAll("main pre > code, .profile > div > div")) {
    box.setAttribute("tabindex", "0");
    const mark = () => box.parentElement?.classList.toggle("scrolls", scrolls(box));
    // Now, so that the browser finds an anchor below the box where it will stay.
    mark();
    new ResizeObserver(() => requestAnimationFrame(mark)).observe(box);
  }

  // mdBook would take the arrow keys to turn the page.
  document.querySelector("main")?.addEventListener("keydown", (event) => {
    if (!(event.target instanceof Element) || !event.key.startsWith("Arrow")) return;
    if (scrolls(event.target) || event.target.closest(".profile")) event.stopPropagation();
  });

  // On a phone, a flame graph starts at the first box that the text points to.
  for (const box of document.querySelectorAll(".profile > div > div")) {
    const badge = box.querySelector("circle")?.getBoundingClientRect();
    const { left, width } = box.getBoundingClientRect();
    if (badge) box.scrollLeft = badge.right - left - 0.8 * width;
  }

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
