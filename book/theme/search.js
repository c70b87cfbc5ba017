// Search leads first to where a term is explained. It finds names in code and what is folded away,
// and gives no answer away.
(() => {
  "use strict";

  /**
   * @typedef {{ title: string, body: string }} Section
   * @typedef {{ docs: Record<string, Section> }} Store
   * @typedef {object} Index
   * @property {Store} documentStore
   * @property {{ add: (stage: (word: string) => string) => void }} pipeline
   * @property {(name: string) => void} addField
   * @property {(section: Section) => void} addDoc
   * @property {(query: string, options: object) => { ref: string }[]} search
   * @typedef {object} Library
   * @property {{ new (): Index, load: (saved: SavedIndex) => Index }} Index
   * @property {(text: string) => string[]} tokenizer
   * @property {(word: string) => string} stemmer
   * @property {(word: string) => string | undefined} stopWordFilter
   * @typedef {{ fields: string[], documentStore: Store }} SavedIndex
   */
  /** @type {Library} */
  const lunr = Reflect.get(window, "elasticlunr");
  const stem = lunr.stemmer;

  // The notebook has bracketed each fold, and a drill's answer with "⟦?".
  const FOLDS = /⟦[^⟧]*⟧?/g;
  // It has also bracketed each term in bold.
  const TERMS = /⟪ ?([^⟫]*?) ?⟫/g;

  /**
   * What of a fold may be found. To know that it holds "yes" is to know the answer, and the drills
   * that a word such as "mistakes" listed would be the ones to send back.
   * @param {string} fold
   */
  const searchable = (fold) => (fold.startsWith("⟦?") ? "" : fold.replace(/\byes\b/gi, ""));

  /**
   * Splits at punctuation too, so that `cups.rotate_left(1)` holds `rotate_left`. A word that is
   * too common to search for, such as "get", counts when it is a method or stands alone.
   * @param {string} text
   */
  function words(text) {
    const all = [...text.toLowerCase().matchAll(/(\.|::)?(\d+(?:\.\d+)+|[\p{L}\d_]+)/gu)];
    const isAlone = all.length === 1;
    const kept = all.filter(([, dot, word]) => dot || isAlone || lunr.stopWordFilter(word));
    return kept.map(([, , word]) => word);
  }

  /** The same for "Cache lines" as for "cache line". @param {string} text */
  const termIn = (text) => words(text).map(stem).join(" ");

  /**
   * A section explains the term in its heading, and those that it puts in bold.
   * @param {string} title @param {string} body
   */
  function termsExplained(title, body) {
    const inBold = [...body.matchAll(TERMS)].map(([, term]) => term);
    return new Set([title, ...inBold].map(termIn));
  }

  // mdBook's index splits only at spaces and hyphens, and has no option for it, so it is made anew.
  lunr.tokenizer = words;
  lunr.Index.load = (saved) => {
    const index = new lunr.Index();
    index.pipeline.add(stem);
    for (const field of saved.fields) index.addField(field);
    /** @type {Map<string, Set<string>>} */
    const explained = new Map();
    for (const [id, section] of Object.entries(saved.documentStore.docs)) {
      const body = section.body.replace(FOLDS, searchable);
      index.addDoc({ ...section, body });
      explained.set(id, termsExplained(section.title, body));
      // Previews are cut from this text.
      const preview = section.body.replace(FOLDS, "…").replace(TERMS, "$1");
      index.documentStore.docs[id].body = preview.replace(/\s/g, " ");
    }

    const searchByScore = index.search.bind(index);
    index.search = (query, options) => {
      const [hits, term] = [searchByScore(query, options), termIn(query)];
      const explains = (/** @type {{ ref: string }} */ hit) => explained.get(hit.ref)?.has(term);
      return [...hits.filter(explains), ...hits.filter((hit) => !explains(hit))];
    };
    return index;
  };

  // A preview splits at spaces too, and shows the pieces whose stems start as a typed one's does.
  // So a piece of code takes the stem of the name in it that was asked for.
  const box = /** @type {HTMLInputElement} */ (document.getElementById("mdbook-searchbar"));
  const longestWord = (/** @type {string} */ text) =>
    words(text).sort((a, b) => b.length - a.length)[0] ?? text;
  lunr.stemmer = (piece) => {
    if (!/\W/.test(piece)) return stem(piece);
    const wanted = (box.value.match(/\S+/g) ?? []).map(longestWord).map(stem);
    const isWanted = (/** @type {string} */ word) => wanted.some((it) => word.startsWith(it));
    return words(piece).map(stem).find(isWanted) ?? stem(piece);
  };

  // With a search in the address, as after Back, mdBook may have its index before this script
  // runs. Have it load again, and search for nothing first, as it will not repeat a search.
  if (Reflect.get(window, "search").index) {
    const typed = box.value;
    box.value = "-";
    document.getElementById("mdbook-search-index")?.dispatchEvent(new Event("load"));
    box.value = typed;
    box.dispatchEvent(new KeyboardEvent("keyup"));
  }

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

  // A hit elsewhere on the page marks these too, and their folds would say "match inside".
  for (const mark of document.querySelectorAll("main details mark")) {
    if (/^yes\b/i.test(mark.textContent ?? "")) mark.replaceWith(...mark.childNodes);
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
