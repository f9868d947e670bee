// Finds what is clipped, overlapping, too small or missing in an SVG figure, with text measured in the font's own file.
import { readFileSync } from 'node:fs';
import { jsPDF } from 'jspdf';

function fontOf(style) {
  const pdf = new jsPDF();
  pdf.addFileToVFS(style, readFileSync(`node_modules/@expo-google-fonts/arimo/${style}/Arimo_${style}.ttf`, 'base64'));
  pdf.addFont(style, style, 'normal');
  return pdf.setFont(style, 'normal').getFont().metadata;
}
const fonts = { normal: fontOf('400Regular'), bold: fontOf('700Bold') };

export const arialWidth = (text, size, weight = 'normal') => fonts[weight].widthOfString(text, size, 0);

/** In ems: the height of capitals, and most of the depth of a "g". */
const [ascent, descent] = [0.72, 0.18];
const leastSize = 8;
const leastPlotSide = 40;
/** Pixels by which things may touch. */
const slack = 0.6;

const numberOf = (node, name) => Number(node.getAttribute(name) ?? 0);
const lengthOf = (value, size) => (value?.endsWith('em') ? size * Number.parseFloat(value) : Number(value ?? 0));

/** From a node's own coordinates to the figure's. */
function placing(node, outer) {
  let place = outer;
  for (const [, kind, list] of (node.getAttribute('transform') ?? '').matchAll(/(\w+)\((.*?)\)/g)) {
    const [a, b = 0] = list.split(/[ ,]+/).map(Number);
    const [before, cos, sin] = [place, Math.cos((a * Math.PI) / 180), Math.sin((a * Math.PI) / 180)];
    if (kind === 'translate') place = (x, y) => before(x + a, y + b);
    else if (kind === 'rotate') place = (x, y) => before(x * cos - y * sin, x * sin + y * cos);
    else throw new Error(`The transform ${kind} is not handled.`);
  }
  return place;
}

const cornersOf = (place, x, y, width, height) => [
  place(x, y),
  place(x + width, y),
  place(x + width, y + height),
  place(x, y + height),
];

function linesOf(node, { place, size, anchor, weight }) {
  const spans = [...node.children].filter(({ localName }) => localName === 'tspan');
  let y = lengthOf(node.getAttribute('y'), size) + lengthOf(node.getAttribute('dy'), size);
  return (spans.length > 0 ? spans : [node]).map((span) => {
    if (span !== node) {
      if (span.hasAttribute('y')) y = lengthOf(span.getAttribute('y'), size);
      y += lengthOf(span.getAttribute('dy'), size);
    }
    const text = [...span.childNodes].flatMap((child) => (child.nodeType === 3 ? child.data : [])).join('');
    const width = arialWidth(text, size, weight);
    const x = numberOf(span, 'x') - width * { start: 0, middle: 0.5, end: 1 }[anchor];
    return { text, corners: cornersOf(place, x, y - ascent * size, width, (ascent + descent) * size) };
  });
}

/** Every label, and the faults that lie in one node. */
function survey(svg) {
  const [labels, faults] = [[], []];
  const visit = (node, outer) => {
    const weight = node.getAttribute('font-weight');
    const style = {
      place: placing(node, outer.place),
      size: numberOf(node, 'font-size') || outer.size,
      anchor: node.getAttribute('text-anchor') ?? outer.anchor,
      weight: weight ? (weight === 'bold' || Number(weight) >= 600 ? 'bold' : 'normal') : outer.weight,
      windows: outer.windows,
    };
    const kind = node.localName;
    const [x, y, width, height] = ['x', 'y', 'width', 'height'].map((name) => numberOf(node, name));
    const isOutside = (corners, windows) =>
      windows.some(([[left, top], , [right, bottom]]) =>
        corners.some(([a, b]) => a < left - slack || a > right + slack || b < top - slack || b > bottom + slack),
      );
    if (kind !== 'image' && [...node.attributes].some(({ value }) => /NaN|Infinity|undefined/.test(value)))
      faults.push(`a ${kind} has no place`);
    if (width < 0 || height < 0) faults.push(`a ${kind} is inside out`);
    if (kind === 'svg') {
      const [left, top] = (node.getAttribute('viewBox') ?? '0 0').split(' ').map(Number);
      style.windows = [...outer.windows, cornersOf(outer.place, x, y, width, height)];
      style.place = (a, b) => outer.place(a + x - left, b + y - top);
      // Observable Plot leaves its scales on the element.
      for (const axis of ['x', 'y']) {
        const [from, to] = node.scale?.(axis)?.range ?? [];
        const rows = node.scale?.(axis)?.type === 'linear' ? 4 : node.scale?.(axis)?.domain.length;
        if (Math.abs(to - from) < Math.min(leastPlotSide, 10 * rows)) faults.push(`its ${axis} axis has no room`);
      }
    }
    if (kind === 'image' && Math.min(width, height) < leastPlotSide - slack) faults.push('its cells have no room');
    if (kind === 'rect' && isOutside(cornersOf(style.place, x, y, width, height), style.windows.slice(0, 1)))
      faults.push('a rect is clipped');
    if (kind !== 'text') return [...node.children].map((child) => visit(child, style));
    const lines = linesOf(node, style).filter(({ text }) => text.trim());
    const text = lines.map((line) => line.text).join(' ');
    if (lines.length > 0) labels.push({ text, lines });
    if (lines.length > 0 && style.size < leastSize) faults.push(`"${text}" is ${style.size} px`);
    if (lines.some(({ corners }) => isOutside(corners, style.windows))) faults.push(`"${text}" is clipped`);
  };
  visit(svg, { place: (x, y) => [x, y], size: 16, anchor: 'start', weight: 'normal', windows: [] });
  return { labels, faults };
}

/** Two rectangles overlap unless the direction of some side parts them. */
function overlap(first, second) {
  return [first, second].every((corners) =>
    [1, 3].every((next) => {
      const [dx, dy] = [corners[next][0] - corners[0][0], corners[next][1] - corners[0][1]];
      const [a, b] = [first, second].map((each) => each.map(([x, y]) => (x * dx + y * dy) / Math.hypot(dx, dy)));
      return Math.min(...a) < Math.max(...b) - slack && Math.min(...b) < Math.max(...a) - slack;
    }),
  );
}

function overlapsAmong(labels) {
  const lines = labels
    .flatMap(({ lines: own }) => own)
    .map((line) => {
      const heights = line.corners.map(([, y]) => y);
      return { ...line, top: Math.min(...heights), bottom: Math.max(...heights) };
    });
  return lines.flatMap((line, index) =>
    lines
      .slice(0, index)
      .filter((other) => other.top < line.bottom && line.top < other.bottom && overlap(line.corners, other.corners))
      .map((other) => `"${other.text}" overlaps "${line.text}"`),
  );
}

const squeezed = (text) => text.replace(/\s/g, '');

/** Whether a label is the name, or the name with parts cut out. */
const standsFor = (label, name) => new RegExp(`^${label.split('…').map(RegExp.escape).join('.*')}$`).test(name);

/** Those of the names that have no label of their own. Two names cut to the same label count as one missing. */
function unlabelled(names, labels) {
  const whole = squeezed(labels.join(''));
  const shortened = [...new Set(labels.filter((label) => label.includes('…')).map(squeezed))];
  const holders = new Map();
  const claim = (name, tried) =>
    shortened.some((label) => {
      if (tried.has(label) || !standsFor(label, squeezed(name))) return false;
      tried.add(label);
      return (!holders.has(label) || claim(holders.get(label), tried)) && holders.set(label, name);
    });
  return names.filter((name) => !whole.includes(squeezed(name)) && !claim(name, new Set()));
}

/** The labels of a figure that hold words. */
export const wordsIn = (svg) => [
  ...new Set(survey(svg).labels.flatMap(({ text }) => (/\p{L}/u.test(text.replace(/\de[-+−]?\d/g, '')) ? text : []))),
];

/** `wanted` are the labels that it must have, whole or shortened. */
export function faultsOf(svg, wanted = []) {
  const { labels, faults } = survey(svg);
  const texts = labels.map(({ text }) => text);
  const missing = unlabelled(wanted, texts).map((name) => `"${name}" is missing`);
  return [...new Set([...faults, ...overlapsAmong(labels), ...missing])];
}
