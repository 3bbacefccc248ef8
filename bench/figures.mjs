// What the tries of a benchmark come to.

/** @type {(values: number[], share: number) => number} */
export const quantile = (values, share) =>
  values.toSorted((a, b) => a - b)[Math.min(Math.floor(share * values.length), values.length - 1)];

/** @type {(values: number[]) => number} */
export const median = (values) => quantile(values, 0.5);

/** @type {(values: number[], unit: string) => string} */
export const spread = (values, unit) =>
  `median ${Math.round(median(values))} ${unit}, worst ${Math.round(Math.max(...values))} ${unit}`;
