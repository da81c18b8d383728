// Screens describe themselves as tags, and `render` makes the DOM match. Text only ever becomes text nodes.

/** @typedef {{name: string, props: Record<string, any>, children: (Tag | string)[]}} Tag */
/** @typedef {Tag | string | number | false | null | undefined} Child */

const SVG = "http://www.w3.org/2000/svg";
const NOT_ATTRIBUTES = new Set(["key", "vars", "created", "updated", "value", "checked"]);

/**
 * Props are attributes, except: `key` (identity among siblings), `vars` (CSS variables), `value` and `checked`,
 * `on…` (listeners), and `created` and `updated` (called with the element).
 * @param {string} selector Such as `button.primary`.
 * @param {Record<string, any>} props
 * @param {...(Child | Child[] | Child[][])} children
 * @returns {Tag}
 */
export function h(selector, props = {}, ...children) {
  const [name, ...classes] = selector.split(".");
  const shown = children.flat(2).filter((child) => child || child === 0);
  return {
    name,
    props: { ...props, class: [...classes, props.class].filter(Boolean).join(" ") || null },
    children: shown.map((child) => (typeof child === "object" && child ? child : String(child))),
  };
}

/** The names whose values hold, as a class attribute. @param {Record<string, unknown>} flags */
export const classes = (flags) =>
  Object.keys(flags)
    .filter((name) => flags[name])
    .join(" ");

/** @type {WeakMap<Node, Tag>} */
const tags = new WeakMap();

/** @param {Tag | string | undefined} tag */
const identity = (tag) => (typeof tag === "object" ? `${tag.name} ${tag.props.key ?? ""}` : "text");

/**
 * Keeps every element that it can, and with it focus, scrolling and running animations.
 * @param {Element} parent
 * @param {(Tag | string)[]} children
 */
export function render(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const at = spare.findIndex((node) => identity(tags.get(node)) === identity(child));
    if (at >= 0) return spare.splice(at, 1)[0];
    if (typeof child === "string") return new Text();
    const drawing = child.name === "svg" || parent.namespaceURI === SVG;
    return drawing ? document.createElementNS(SVG, child.name) : document.createElement(child.name);
  });
  for (const node of spare) node.remove();
  children.forEach((child, i) => {
    const node = nodes[i];
    if (parent.childNodes[i] !== node) parent.insertBefore(node, parent.childNodes[i] ?? null);
    if (typeof child !== "string") update(node, child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/** @type {(element: any, tag: Tag) => void} */
function update(element, tag) {
  const old = tags.get(element)?.props;
  const { vars = {}, created, updated, value, checked } = tag.props;
  if (tags.get(element) === tag) return;
  tags.set(element, tag);
  for (const name in { ...old, ...tag.props }) {
    if (NOT_ATTRIBUTES.has(name)) continue;
    const now = tag.props[name];
    if (name.startsWith("on")) element[name] = now || null;
    else if (now === old?.[name]) continue;
    else if (now === null || now === undefined || now === false) element.removeAttribute(name);
    else element.setAttribute(name, now === true ? "" : now);
  }
  for (const name in vars) element.style.setProperty(`--${name}`, vars[name]);
  render(element, tag.children);
  // Comparing with the last tag, not the element, leaves half-composed Chinese input alone.
  if (value !== old?.value && (!old || element.value !== value)) element.value = value ?? "";
  if (checked !== undefined) element.checked = checked;
  if (!old) created?.(element);
  updated?.(element);
}

/** @type {(selector: string, within?: ParentNode) => HTMLElement | null} */
export const find = (selector, within = document) => within.querySelector(selector);

/** @type {(selector: string, within?: ParentNode) => HTMLElement[]} */
export const findAll = (selector, within = document) => [
  .../** @type {NodeListOf<HTMLElement>} */ (within.querySelectorAll(selector)),
];

/** @param {number} length */
export const range = (length) => Array.from({ length }, (_, i) => i);
