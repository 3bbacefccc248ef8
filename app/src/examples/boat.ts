// A picture for the edge filter, drawn from a few shapes so that the page need not fetch one. A heatmap shows the
// negative sea as blue, and the rest as red.
import type { BufferValue } from "@phiddle/protocol";

const [ROWS, COLUMNS] = [48, 64];

/** The nearest first. */
const SHAPES = {
  sea: { tone: -70, covers: (x, y) => y > 38.5 + 1.6 * Math.cos((x * Math.PI) / 8) },
  hull: { tone: 100, covers: (x, y) => y > 31 && Math.abs(x - 26) < 52 - y },
  mainsail: { tone: 70, covers: (x, y) => y < 30 && x > 26 && x - 26 < 0.7 * (y - 2) },
  jib: { tone: 45, covers: (x, y) => y < 30 && x < 24 && 24 - x < 0.75 * (y - 7) },
  sun: { tone: 55, covers: (x, y) => Math.hypot(x - 52, y - 10) < 6.5 },
} satisfies Record<string, { tone: number; covers: (x: number, y: number) => boolean }>;

const toneAt = (x: number, y: number): number => Object.values(SHAPES).find(({ covers }) => covers(x, y))?.tone ?? 0;

export const BLANK_PICTURE: BufferValue = { dtype: "i32", shape: [ROWS, COLUMNS] };

export const BOAT: BufferValue = {
  ...BLANK_PICTURE,
  data: Array.from({ length: ROWS * COLUMNS }, (_, index) => toneAt(index % COLUMNS, Math.floor(index / COLUMNS))),
};
