// The shapes that an input's type allows.

const SHAPED_TYPE = /^(?:memref|tensor)<((?:[\d?*]+x)*)/;

/** Each a number, `?` or `*`. Undefined for a pointer, whose type says nothing. */
export function statedSizes(type: string): string[] | undefined {
  return SHAPED_TYPE.exec(type)?.[1]?.split("x").slice(0, -1);
}

/** Whether the type lets a buffer change from one shape to another. */
export function allowsShape(type: string, current: readonly number[], shape: readonly number[]): boolean {
  const sizes = statedSizes(type);
  if (!sizes || sizes.includes("*")) return true;
  return shape.length === current.length && shape.every((size, axis) => sizes[axis] === "?" || size === current[axis]);
}
