// Small aids to reading that CSS cannot give.
(() => {
  "use strict";

  // A keyboard can scroll a wide listing or table only if it can focus it,
  // and mdBook would take the arrow keys to turn the page.
  for (const box of document.querySelectorAll("main pre > code, main .table-wrapper")) {
    box.setAttribute("tabindex", "0");
    box.addEventListener("keydown", (event) => {
      const isArrow = event instanceof KeyboardEvent && event.key.startsWith("Arrow");
      if (isArrow && box.scrollWidth > box.clientWidth) event.stopPropagation();
    });
  }

  // Paper cannot be clicked. Folds that share a name would close each other.
  function openFolds() {
    for (const fold of document.querySelectorAll("main details")) {
      fold.removeAttribute("name");
      fold.setAttribute("open", "");
    }
  }
  window.addEventListener("beforeprint", openFolds);
  if (location.pathname.endsWith("/print.html")) openFolds();
})();
