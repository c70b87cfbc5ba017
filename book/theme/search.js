// Search finds what is folded away, and gives no answer away.
(() => {
  "use strict";

  /** @typedef {{ documentStore: { docs: Record<string, { body: string }> } }} SavedIndex */
  /** @type {{ Index: { load: (saved: SavedIndex) => unknown } }} */
  const { Index } = Reflect.get(window, "elasticlunr");

  // Previews are cut from these texts, in which the notebook has bracketed each fold.
  const load = Index.load;
  Index.load = (saved) => {
    for (const section of Object.values(saved.documentStore.docs)) {
      section.body = section.body.replace(/⟦[^⟧]*⟧?/g, "…");
    }
    return load.call(Index, saved);
  };

  /** mdBook's marks on the words that were searched for, in the section that the hit leads to. */
  function marksInSection() {
    const marks = [];
    let element = document.querySelector("main :target") ?? document.querySelector("main h1");
    while (element) {
      marks.push(...element.querySelectorAll("mark"));
      element = element.nextElementSibling;
      if (element?.matches("h1, h2, h3")) break;
    }
    return marks;
  }

  // Only a fold marked as reference opens, since any other may hold an answer. It too stays shut
  // when all the words can be seen without it.
  window.addEventListener("load", () => {
    const marks = marksInSection();
    const isFolded = (/** @type {Element} */ mark) =>
      mark.closest("details:not([open])") !== null && mark.closest("summary") === null;
    const word = (/** @type {Element} */ mark) => mark.textContent?.toLowerCase();
    const seen = new Set(marks.filter((mark) => !isFolded(mark)).map(word));
    const hidden = marks.find(
      (mark) => mark.closest(".reference") && isFolded(mark) && !seen.has(word(mark)),
    );
    hidden?.closest("details")?.setAttribute("open", "");
    hidden?.scrollIntoView({ block: "center" });
  });
})();
