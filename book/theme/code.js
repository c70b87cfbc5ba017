// Marks inline code that's short enough for any screen, so that the style sheet can keep it on one
// line with the punctuation that follows it.
(() => {
  "use strict";

  const LONGEST = 26;

  for (const code of document.querySelectorAll("main :is(p, li) > code")) {
    code.classList.toggle("short", (code.textContent ?? "").length <= LONGEST);
  }
})();
