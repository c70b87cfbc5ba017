// Presents a deck. Each heading starts a slide, and the quotation under it holds the notes.
(() => {
  "use strict";

  const deck = document.querySelector(".deck");
  if (!deck) return;

  /** @type {HTMLElement[]} */
  const slides = [];
  for (const element of [...deck.children]) {
    if (element.matches("h2")) {
      const slide = deck.appendChild(document.createElement("section"));
      slide.className = "slide";
      slide.dataset.number = String(slides.push(slide));
    }
    slides.at(-1)?.append(element);
  }

  const screen = document.createElement("dialog");
  screen.className = "screen";
  screen.ariaLabel = "The slides";
  screen.tabIndex = -1;
  deck.after(screen);
  let place = 0;

  /**
   * The style sheet hides the notes, and every slide after the one that the talk has reached.
   * @param {HTMLElement | null} reached
   */
  function pauseAt(reached) {
    for (const slide of slides) slide.classList.toggle("paused", slide === reached);
  }

  const showAll = deck.appendChild(document.createElement("button"));
  showAll.textContent = "Show the notes and the rest of the slides";
  showAll.addEventListener("click", () => pauseAt(null));

  /** @param {number} wanted */
  function show(wanted) {
    place = Math.max(0, Math.min(wanted, slides.length - 1));
    screen.replaceChildren(slides[place].cloneNode(true));
    for (const element of screen.querySelectorAll("[id]")) element.removeAttribute("id");
    pauseAt(slides[place]);
    // Notes that were left on would give the next answer away.
    screen.classList.remove("with-notes");
    if (!screen.open) screen.showModal();
    screen.focus();
    history.replaceState(null, "", `#slide-${place + 1}`);
  }

  /** @type {Record<string, () => void>} */
  const keys = {
    Home: () => show(0),
    End: () => show(slides.length),
    n: () => screen.classList.toggle("with-notes"),
  };
  for (const key of ["ArrowRight", "ArrowDown", "PageDown", " "]) keys[key] = () => show(place + 1);
  for (const key of ["ArrowLeft", "ArrowUp", "PageUp"]) keys[key] = () => show(place - 1);

  screen.addEventListener("keydown", (event) => {
    // mdBook has uses of its own for the arrows and for some letters.
    event.stopPropagation();
    if (event.altKey || event.ctrlKey || event.metaKey || !(event.key in keys)) return;
    event.preventDefault();
    keys[event.key]();
  });
  screen.addEventListener("click", ({ clientX }) => {
    if (getSelection()?.isCollapsed) show(place + (clientX < innerWidth / 4 ? -1 : 1));
  });
  screen.addEventListener("close", () => {
    history.replaceState(null, "", location.pathname);
    slides[place].scrollIntoView();
  });

  slides.forEach((slide, number) => {
    const button = document.createElement("button");
    button.textContent = number === 0 ? "Present" : `Present from slide ${number + 1}`;
    button.addEventListener("click", () => show(number));
    slide.prepend(button);
  });

  function followAddress() {
    const asked = /^#slide-(\d+)$/.exec(location.hash);
    if (asked) show(Number(asked[1]) - 1);
  }
  followAddress();
  window.addEventListener("hashchange", followAddress);
})();
