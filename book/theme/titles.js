// Marks the number and the subtitle in "3. Four slices: refactoring under a snapshot", in the
// sidebar and at the top of the page, so that the style sheets can set them apart.
(() => {
  "use strict";

  /** @param {string} className @param {string} text */
  function part(className, text) {
    return Object.assign(document.createElement("span"), { className, textContent: text });
  }

  for (const title of document.querySelectorAll(".chapter-link-wrapper > a, main > h1 > a")) {
    // Code, or a word that was searched for, would lose its markup.
    if (title.children.length > 0 || title.closest(".on-this-page")) continue;
    const parts = /^((?:\d+|[A-Z])\. )?(.*?)(?:: (.*))?$/s.exec(title.textContent ?? "");
    const [, number, name = "", subtitle] = parts ?? [];
    title.replaceChildren(name);
    if (number) title.prepend(part("title-number", number));
    if (subtitle) title.append(part("title-colon", ": "), part("subtitle", subtitle));
  }
})();
