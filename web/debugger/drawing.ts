// Small pictures in SVG.

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    element.setAttribute(name, value);
  }
  return element;
}

/** `paths` are by their class. */
export function icon(paths: Record<string, string>): SVGElement {
  const svg = shape("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" });
  svg.append(...Object.entries(paths).map(([name, d]) => shape("path", { class: name, d })));
  return svg;
}

/** Each point's two parts are from 0 to 1. It stretches to its box. */
export function areaChart(points: [number, number][]): SVGElement {
  const line = points.map(([x, y]) => `${(24 * x).toFixed(2)} ${(24 - 23 * y).toFixed(2)}`);
  const svg = icon({ area: `M0 24L${line.join("L")}V24z`, line: `M${line.join("L")}` });
  svg.setAttribute("preserveAspectRatio", "none");
  return svg;
}
