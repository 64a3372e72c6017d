// Text becomes nodes here. Nothing is ever parsed as HTML.

/**
 * @param {string} id
 * @returns {HTMLElement}
 */
export function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 * @returns {SVGElement}
 */
export function shape(tag, attributes = {}, ...children) {
  const made = /** @type {SVGElement} */ (document.createElementNS("http://www.w3.org/2000/svg", tag));
  Object.entries(attributes).forEach(([name, value]) => made.setAttribute(name, String(value)));
  made.append(...children);
  return made;
}

/**
 * Fills a node afresh only if what it shows has changed, and keeps the keyboard's focus near it.
 * @param {HTMLElement} node
 * @param {unknown} shown
 * @param {() => (Node | string)[]} children
 */
export function refill(node, shown, children) {
  const signature = JSON.stringify(shown);
  if (node.dataset.shown !== signature) {
    const hadFocus = node.contains(document.activeElement);
    node.dataset.shown = signature;
    node.replaceChildren(...children());
    if (hadFocus) {
      // Not on a button, which a second press of the key would set off.
      node.tabIndex = -1;
      node.focus({ preventScroll: true });
    }
  }
}

/** @param {Record<string, string>} labels What a screen reader calls each part that has a `data-label`. */
export function nameParts(labels) {
  for (const node of /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-label]"))) {
    node.ariaLabel = labels[node.dataset.label ?? ""];
  }
}

/**
 * @param {string} path The lines of a drawing 24 wide.
 * @returns {SVGElement}
 */
export function icon(path) {
  return shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, shape("path", { d: path }));
}

let toastTimer = 0;

/** @param {string} reason Only its first line is shown. The rest is advice for a chat. */
export function toast(reason) {
  const [text] = reason.split("\n");
  const node = byId("toast");
  clearTimeout(toastTimer);
  node.textContent = text;
  node.classList.add("shown");
  node.togglePopover?.(false);
  node.togglePopover?.(true);
  toastTimer = setTimeout(hideToast, Math.min(8000, 2500 + 60 * text.length));
}

export function hideToast() {
  byId("toast").classList.remove("shown");
}

/**
 * Tells a screen reader.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}
