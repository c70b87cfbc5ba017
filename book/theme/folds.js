// Paper cannot be clicked, so the folds open for printing, and go back to how they were.
(() => {
  "use strict";

  const folds = [...document.querySelectorAll("details")].filter((fold) => fold.closest("main"));

  /** Opens every fold. Gives a function that undoes it. */
  function openAll() {
    const shut = folds.filter((fold) => !fold.open);
    for (const fold of shut) fold.open = true;
    return () => shut.forEach((fold) => (fold.open = false));
  }

  /** @type {(() => void) | undefined} */
  let restore;
  window.addEventListener("beforeprint", () => (restore ??= openAll()));
  window.addEventListener("afterprint", () => {
    restore?.();
    restore = undefined;
  });

  // A measured figure links to its row, which is in a fold.
  function showTarget() {
    const target = document.getElementById(location.hash.slice(1));
    const fold = target?.closest("details.reference");
    fold?.setAttribute("open", "");
    if (fold) target?.scrollIntoView();
  }
  showTarget();
  window.addEventListener("hashchange", showTarget);
  if (/\/print(\.html)?$/.test(location.pathname)) openAll();
})();
