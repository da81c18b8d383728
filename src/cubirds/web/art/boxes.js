// Draws a model made of boxes as SVG, with three shaded faces a box.

/**
 * x runs towards the beak, y towards the viewer and z up. A box is centred on its y, and a flat one is a marking.
 * @typedef {{colour: string, x: number, z: number, length: number, height: number, width: number, y: number}} Box
 */

const TURN = 0.52;
const TILT = 0.33;

/** @type {(colour: string, x: number, z: number, length: number, height: number, width: number, y?: number) => Box} */
export const box = (colour, x, z, length, height, width, y = 0) => ({ colour, x, z, length, height, width, y });

/** @type {(x: number, y: number, z: number) => number[]} */
const project = (x, y, z) => [
  x * Math.cos(TURN) - y * Math.sin(TURN),
  (x * Math.sin(TURN) + y * Math.cos(TURN)) * Math.sin(TILT) - z * Math.cos(TILT),
];

/** @type {(colour: string, towards: number, share: number) => string} */
function mix(colour, towards, share) {
  const channels = [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16));
  return `rgb(${channels.map((value) => Math.round(value + (towards - value) * share))})`;
}

/** @param {Box} box */
function faces({ colour, x, z, length, height, width, y }) {
  const [front, top, near, far] = [x + length, z + height, y + width / 2, y - width / 2];
  const edge = [project(front, near, z), project(front, near, top)];
  const [farTop, backTop] = [project(front, far, top), project(x, near, top)];
  return [
    { area: width * height, fill: mix(colour, 20, 0.17), points: [...edge, farTop, project(front, far, z)] },
    { area: length * width, fill: mix(colour, 255, 0.24), points: [edge[1], farTop, project(x, far, top), backTop] },
    { area: length * height, fill: colour, points: [...edge, backTop, project(x, near, z)] },
  ].filter((face) => face.area);
}

/**
 * A square picture of the boxes, painted in the order given.
 * @param {Box[]} boxes
 * @param {Box[]} frame The boxes that decide the scale, so that two poses of a bird line up.
 */
export function picture(boxes, frame = boxes) {
  const points = frame.flatMap(faces).flatMap((face) => face.points);
  const [xs, ys] = [0, 1].map((axis) => points.map((point) => point[axis]));
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  const side = Math.max(right - left, bottom - top) + 0.4;
  const viewBox = [(left + right - side) / 2, bottom + 0.2 - side, side, side].map((n) => n.toFixed(2)).join(" ");
  // The stroke closes the hairline between neighbouring faces.
  const polygons = boxes.flatMap(faces).map(({ fill, points }) => {
    const corners = points.flat().map((n) => n.toFixed(2));
    return `<polygon points="${corners}" fill="${fill}" stroke="${fill}"/>`;
  });
  const attributes = `viewBox="${viewBox}" stroke-width=".08" stroke-linejoin="round"`;
  return `<svg xmlns="http://www.w3.org/2000/svg" ${attributes}>${polygons.join("")}</svg>`;
}
