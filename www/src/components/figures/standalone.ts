const MARGIN = 12;

/** What the page's styles decide, and a file must say for itself. */
const PAINT = ["fill", "fill-opacity", "stroke", "stroke-width", "stroke-dasharray"];
const TYPE = ["font-family", "font-weight"];

/** A picture as a file that needs no style sheet, in the colours that it has on the page. */
export function standalone(picture: SVGSVGElement): string {
  const { width, height } = picture.viewBox.baseVal;
  const frame = { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN };
  const file = element("svg", {
    viewBox: Object.values(frame).join(" "),
    width: frame.width,
    height: frame.height,
  });
  const title = element("title", {});
  title.textContent = picture.ariaLabel;
  file.append(
    title,
    element("rect", { ...frame, fill: getComputedStyle(picture).backgroundColor }),
  );
  for (const shape of picture.children) {
    const style = getComputedStyle(shape);
    const painted = shape.localName === "text" ? [...PAINT, ...TYPE] : PAINT;
    const own = [...shape.attributes].filter(({ name }) => name !== "class");
    const copy = element(shape.localName, {
      ...Object.fromEntries(own.map(({ name, value }) => [name, value])),
      ...Object.fromEntries(painted.map((name) => [name, style.getPropertyValue(name)])),
    });
    copy.textContent = shape.textContent;
    file.append(copy);
  }
  return new XMLSerializer().serializeToString(file);
}

function element(name: string, attributes: Record<string, string | number>): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  return made;
}
