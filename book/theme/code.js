// Marks inline code that's short enough for any screen, or too long for a phone's, so that the
// style sheet can keep it with the punctuation that follows it.
(() => {
  "use strict";

  const FITS_ANYWHERE = 26;
  const FILLS_A_PHONE = 38;

  for (const code of document.querySelectorAll("main :is(p, li) > code")) {
    const { length } = code.textContent ?? "";
    code.classList.toggle("short", length <= FITS_ANYWHERE);
    code.classList.toggle("long", length >= FILLS_A_PHONE);
  }
})();
