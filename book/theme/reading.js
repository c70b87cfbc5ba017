// Small aids to reading that CSS cannot give.
(() => {
  "use strict";

  // A keyboard can scroll a wide listing only if it can focus it,
  // and mdBook would take the arrow keys to turn the page.
  for (const box of document.querySelectorAll("main pre > code")) {
    box.setAttribute("tabindex", "0");
    box.addEventListener("keydown", (event) => {
      const isArrow = event instanceof KeyboardEvent && event.key.startsWith("Arrow");
      if (isArrow && box.scrollWidth > box.clientWidth) event.stopPropagation();
    });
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
