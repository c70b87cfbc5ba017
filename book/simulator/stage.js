/* global Draw, LinksView, Markup, RingView, RowView */
/* exported connectStage */
"use strict";

/**
 * Shows the chosen views, each over its count of the cups that it touched.
 * @param {HTMLElement} panel @param {Player} player
 */
function connectStage(panel, player) {
  const VIEWS = { ring: RingView, row: RowView, links: LinksView };
  const stage = Markup.find(panel, ".sim-stage", HTMLElement);

  /** @param {View} view @param {Scene} scene */
  function tally(view, { move, number }) {
    const moves = player.game.slice(0, number);
    const total = moves.reduce((sum, move) => sum + view.touched(move), 0).toLocaleString("en");
    const count = document.createElement("b");
    count.textContent = `${move ? view.touched(move) : total} cups`;
    if (!move) return [`${view.title} touched `, count, " in all"];
    return [`${view.title} ${view.touches} `, count, ` this move, ${total} so far`];
  }

  /** @param {ViewName} name */
  function mount(name) {
    const view = VIEWS[name];
    const figure = stage.appendChild(document.createElement("figure"));
    figure.dataset.view = name;
    const svg = Draw.add(figure, "svg", { class: "cups", role: "img" });
    const caption = figure.appendChild(document.createElement("figcaption"));
    const show = view.mount(svg, player.moment.cups);

    /** @type {Scene | undefined} */
    let shown;
    return (/** @type {Scene} */ scene) => {
      if (scene.equals(shown)) return;
      shown = scene;
      show(scene);
      const order = scene.circle.join(", ");
      svg.setAttribute("aria-label", `${view.title}. From the current cup: ${order}.`);
      caption.replaceChildren(...tally(view, scene));
    };
  }

  let layout = "";
  /** @type {((scene: Scene) => void)[]} */
  let mounted = [];
  player.watch(() => {
    const { views, cups } = player.moment;
    if (layout !== `${views} ${cups}`) {
      layout = `${views} ${cups}`;
      stage.replaceChildren();
      mounted = views.map(mount);
    }
    panel.classList.toggle("over", player.atEnd);
    // A cup has to land before the next tick sends it on.
    const glide = player.playing ? Math.min(600, 0.7 * player.interval) : 600;
    panel.style.setProperty("--glide", `${glide}ms`);
    for (const show of mounted) show(player.scene);
  });
}
