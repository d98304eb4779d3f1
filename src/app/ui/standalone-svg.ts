const STYLES = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'stroke-linecap',
  'stroke-opacity',
  'opacity',
  'paint-order',
  'font-family',
  'font-size',
  'font-weight',
  'text-anchor',
  'dominant-baseline',
];

/** A chart as a file of its own: what the page's style sheets gave it is written into its elements. */
export function standaloneSvg(svg: SVGSVGElement, title: string): string {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  [svg, ...svg.querySelectorAll('*')].forEach((element, index) => {
    const style = getComputedStyle(element);
    for (const name of STYLES) copies[index].setAttribute(name, style.getPropertyValue(name));
    if (style.transform !== 'none') copies[index].setAttribute('transform', style.transform);
    for (const name of ['class', 'style', 'aria-hidden']) copies[index].removeAttribute(name);
  });

  const heading = document.createElementNS(svg.namespaceURI, 'title');
  heading.textContent = title;
  const paper = document.createElementNS(svg.namespaceURI, 'rect');
  const fill = getComputedStyle(document.body).backgroundColor;
  for (const [name, value] of Object.entries({ width: '100%', height: '100%', fill }))
    paper.setAttribute(name, value);
  copy.prepend(heading, paper);
  return new XMLSerializer().serializeToString(copy);
}
