// Folds open when they must: for printing, for a link to what they hold, and again after Back.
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

  // Back would otherwise return to a shut fold, from a link that was inside it.
  try {
    const key = `open folds of ${location.pathname}`;
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
      performance.getEntriesByType("navigation")
    );
    const wereOpen = visit?.type === "back_forward" ? sessionStorage.getItem(key) : null;
    for (const at of JSON.parse(wereOpen ?? "[]")) folds[at]?.setAttribute("open", "");
    window.addEventListener("pagehide", () => {
      sessionStorage.setItem(key, JSON.stringify([...folds.keys()].filter((at) => folds[at].open)));
    });
  } catch {
    // A browser that allows no storage just forgets.
  }

  function showTarget() {
    const target = document.getElementById(location.hash.slice(1));
    const fold = target?.closest("details:not([open])");
    fold?.setAttribute("open", "");
    if (fold) target?.scrollIntoView();
  }
  showTarget();
  window.addEventListener("hashchange", showTarget);
  if (/\/print(\.html)?$/.test(location.pathname)) openAll();
})();
