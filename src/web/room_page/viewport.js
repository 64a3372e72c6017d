// Keeps the page inside what the keyboard leaves of the screen. Safari does not shrink the page for it, but slides it up.

/** In pixels. Below this height, with a field in focus, the keyboard is taken to be up. */
const SHORT = 480;

function fit() {
  // A pinch also shrinks the visual viewport, and that must not change the layout.
  if (!visualViewport || visualViewport.scale > 1.01) {
    return;
  }
  const { style, classList } = document.documentElement;
  style.setProperty("--height", `${visualViewport.height}px`);
  style.setProperty("--top", `${visualViewport.offsetTop}px`);
  classList.toggle("typing", visualViewport.height < SHORT && Boolean(document.activeElement?.matches("textarea, input:not([type])")));
}

export function followViewport() {
  visualViewport?.addEventListener("resize", fit);
  visualViewport?.addEventListener("scroll", fit);
  fit();
}
