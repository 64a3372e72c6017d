// Offers a reload when one of the page's files is lost or slow. It is written into the page, so it cannot be lost itself.

{
  const SLOW = 8000;
  let hasFailed = false;
  /** @type {(isShown: boolean) => unknown} */
  const offerReload = (isShown) => document.getElementById("unloaded")?.toggleAttribute("hidden", !isShown);
  const timer = setTimeout(() => offerReload(true), SLOW);
  const fail = () => {
    hasFailed = true;
    offerReload(true);
  };
  document.addEventListener("error", ({ target }) => target instanceof Element && target.matches("script, [rel=stylesheet]") && fail(), true);
  // A style sheet whose answer was cut in its headers loads as an empty one.
  document.addEventListener("load", ({ target }) => target instanceof HTMLLinkElement && target.relList.contains("stylesheet") && !target.sheet?.cssRules.length && fail(), true);
  // The modules have run by then, or have failed.
  addEventListener("DOMContentLoaded", () => {
    clearTimeout(timer);
    offerReload(hasFailed);
  });
  // A link would lose what stands after the `#`.
  addEventListener("click", ({ target }) => target instanceof Element && target.id === "reload" && location.reload());
}
