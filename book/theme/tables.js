// A table that is too wide for its place, or that squeezes a sentence into a thin column, shows
// each row as a stack of cells.
(() => {
  "use strict";

  /** @param {HTMLTableCellElement} cell */
  const isSqueezed = (cell) => cell.clientWidth < 180 && (cell.textContent ?? "").length > 60;

  for (const box of document.querySelectorAll("main .table-wrapper")) {
    const headings = box.querySelectorAll("th");
    const cells = [...box.querySelectorAll("td")];
    box.classList.toggle("pairs", headings.length === 2);
    for (const cell of cells) {
      cell.dataset.heading = headings[cell.cellIndex].textContent ?? "";
    }

    function fit() {
      box.classList.remove("stacked");
      box.classList.toggle("stacked", box.scrollWidth > box.clientWidth || cells.some(isSqueezed));
    }
    // Now, so that the browser finds an anchor below the table where it will stay.
    fit();
    document.fonts.ready.then(fit);
    // Resizing a box from within its observer is an error, so that waits for the next frame.
    new ResizeObserver(() => requestAnimationFrame(fit)).observe(box);
  }
})();
