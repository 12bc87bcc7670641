/**
 * Runs in the page, and describes each piece of text that is cut off, or runs out of its box or off the screen.
 * Scrolling down to text is no fault, but for what Play has to say. With a dialog open, only the dialog is looked at.
 */
export function findClippedText() {
  /** Names, moves and lists of facts, which can be of any length and end in an ellipsis on purpose. */
  const MAY_BE_CUT = ".spoken, .announcer, .game .seat-text, .reading small, .sequel, .tree, textarea, option";
  const faults = new Set();
  const parentOf = (node) => node.parentElement ?? node.getRootNode().host;

  function faultOf(text, line) {
    let checksHeight = true;
    // A line's letters may stand a little proud of a tight line height.
    const slack = line.height * 0.25;
    for (let box = parentOf(text); box; box = parentOf(box)) {
      const { display, overflowX, overflowY, position } = getComputedStyle(box);
      if (display === "inline" || display === "contents") continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const name = box.id ? `#${box.id}` : box.localName + [...box.classList].map((each) => `.${each}`).join("");
      const excess = Math.max(left - line.left, line.right - right);
      if (excess > 1) return `${Math.ceil(excess)} px too wide for ${name}`;
      if (overflowX === "hidden" && box.scrollWidth > box.clientWidth) return `cut short by ${name}`;
      const scrolls = ["auto", "scroll"].includes(overflowY) && !box.matches(".play > .middle");
      if (scrolls || box === document.body) checksHeight = false;
      if (checksHeight && (line.top < top - slack || line.bottom > bottom + slack)) return `too tall for ${name}`;
      if (position === "fixed") break;
    }
    return line.left < -1 || line.right > document.documentElement.clientWidth + 1 ? "off the screen" : undefined;
  }

  function search(root) {
    const walker = document.createTreeWalker(root, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT);
    while (walker.nextNode()) {
      const node = walker.currentNode;
      if (node.shadowRoot) search(node.shadowRoot);
      if (!(node instanceof Text) || !node.data.trim()) continue;
      const parent = parentOf(node);
      if (parent.closest(MAY_BE_CUT) || !parent.checkVisibility({ visibilityProperty: true })) continue;
      // Text that is there for screen readers alone.
      if (getComputedStyle(parent).clipPath === "inset(50%)") continue;
      const range = document.createRange();
      range.setStart(node, node.data.search(/\S/));
      range.setEnd(node, node.data.trimEnd().length);
      const fault = [...range.getClientRects()].map((line) => line.width > 0 && faultOf(node, line)).find(Boolean);
      if (fault) faults.add(`“${node.data.trim()}” is ${fault}`);
    }
  }

  search(document.querySelector("dialog[open]") ?? document.body);
  return [...faults];
}
