/* global Address, Markup, Player, connectAddressBar */
/* global connectControls, connectLog, connectSetup, connectStage, connectStatus */
"use strict";

// Brings to life each container that the `simulator` directive left in the page.
//
// Browsers refuse modules on file://, so these are classic scripts, listed in book.toml. The first
// lines of each name what it takes from the others, and what it gives them.
for (const container of document.querySelectorAll(".simulator")) {
  const player = new Player(Address.read(container.getAttribute("data-address") ?? "").moment);
  const panel = Markup.addPanel(container, Markup.PANEL);
  for (const connect of [connectStage, connectStatus, connectControls, connectSetup, connectLog]) {
    connect(panel, player);
  }
  container.classList.add("live");

  const link = Markup.find(panel, ".sim-open", HTMLAnchorElement);
  // The print page has a copy of the simulator's page, but an address of its own.
  if (container.classList.contains("full") && !/\/print(\.html)?$/.test(location.pathname)) {
    link.remove();
    for (const fold of panel.querySelectorAll("details")) fold.open = true;
    connectAddressBar(panel, player);
  } else {
    player.watch(() => (link.href = `simulator.html#${Address.write(player.moment)}`));
  }
}
