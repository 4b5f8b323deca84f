// The SVG that the program drew, with the ghost of an earlier one.
import { make, motionIsWelcome, numbersIn } from "./dom";

/** From a panel's own scales to the picture's units, as the program gave it. */
export const matrixOf = (panel: SVGElement) => new DOMMatrix(numbersIn(panel.dataset.matrix));

const panelsOf = (svg?: SVGSVGElement) => [
  ...(svg?.querySelectorAll<SVGElement>("[data-matrix]") ?? []),
];
const contentOf = (panel: SVGElement) => panel.querySelector(":scope > svg > g");

/** Calls back for each panel that has an earlier form, with the map from that form to this. */
function matchPanels(
  earlier: SVGSVGElement | undefined,
  svg: SVGSVGElement,
  each: (old: SVGElement, panel: SVGElement, map: DOMMatrix) => void,
): void {
  const [olds, panels] = [panelsOf(earlier), panelsOf(svg)];
  for (const [i, panel] of olds.length === panels.length ? panels.entries() : []) {
    const old = olds[i];
    if (!old || old.dataset.log !== panel.dataset.log) continue;
    const map = matrixOf(panel).multiply(matrixOf(old).inverse());
    if (map.toFloat64Array().every(Number.isFinite)) each(old, panel, map);
  }
}

/** Makes `old` like `fresh`. Parts that are alike stay, and need no new style or layout. */
function patch(old: Element, fresh: Element): void {
  if (old.isEqualNode(fresh)) return;
  for (const name of old.getAttributeNames())
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes)
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  const [olds, parts] = [[...old.children], [...fresh.children]];
  const matching = parts.every((part, i) => part.tagName === olds[i]?.tagName);
  if (matching && parts.length === olds.length && parts.length > 0)
    parts.forEach((part, i) => patch(olds[i] ?? part, part));
  else old.replaceChildren(...fresh.childNodes);
}

export class Picture {
  readonly element = make("div", { className: "picture" });
  svg?: SVGSVGElement;
  private lingering?: SVGSVGElement;

  /** The picture whose results linger behind this one's, as it is now. */
  set ghost(svg: SVGSVGElement | undefined) {
    this.lingering = svg?.cloneNode(true) as SVGSVGElement | undefined;
  }

  /** `refitted` glides from the last picture's axes to these. */
  show(markup: string, refitted: boolean): void {
    // The HTML parser is quicker than the XML one.
    const svg = new DOMParser().parseFromString(markup, "text/html").querySelector("svg");
    if (!svg) return;
    svg.role = "img";
    svg.ariaLabel = [...svg.querySelectorAll("[data-title]")].map((t) => t.textContent).join(" ");
    matchPanels(this.lingering, svg, (old, panel, map) => {
      const first = panel.querySelector("[data-result]");
      for (const line of old.querySelectorAll("[data-result]")) {
        const copy = line.cloneNode() as SVGElement;
        copy.removeAttribute("data-result");
        copy.classList.add("ghost");
        copy.setAttribute("transform", map.toString());
        first?.before(copy);
      }
    });
    const earlier = this.svg;
    if (earlier && !refitted) {
      patch(earlier, svg);
      return;
    }
    if (earlier) earlier.replaceWith(svg);
    else this.element.prepend(svg);
    this.svg = svg;
    if (refitted && motionIsWelcome()) matchPanels(earlier, svg, glide);
  }

  /** While held, the picture keeps its height, so that no control moves under the pointer. */
  hold(held: boolean): void {
    this.element.style.height = held ? `${this.element.getBoundingClientRect().height}px` : "";
  }
}

function glide(_: SVGElement, panel: SVGElement, map: DOMMatrix): void {
  const stretch = Math.max(...[map.a, map.d].map((scale) => Math.abs(Math.log(scale))));
  if (stretch > 1.5 || stretch + Math.hypot(map.e, map.f) < 1e-3) return;
  const timing = { duration: 260, easing: "ease-out" };
  contentOf(panel)?.animate({ transform: [map.inverse().toString(), "none"] }, timing);
  for (const part of panel.querySelectorAll(":scope > path"))
    part.animate({ opacity: [0, 0, 1] }, timing);
}
