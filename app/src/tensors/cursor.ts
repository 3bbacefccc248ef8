// The element that a card keeps in view. The program's accesses and the arrow keys move it.
import type { Tensor, Touch } from "@phiddle/protocol";
import { type KeyboardEvent, useMemo, useState } from "react";
import { hasModifier } from "../ui/browser/keys.ts";
import { cellAt, indexAt, type Plane } from "./plane.ts";
import { overlapping } from "./view/view.ts";

export interface Cursor {
  readonly index: number;
  readonly moveTo: (index: number) => void;
  /** Goes to the store that wrote an element. Absent while the values are out of date. */
  readonly ask?: (index: number) => void;
}

const ARROWS: Partial<Record<string, readonly [rows: number, columns: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** `sourceTouches` and `onAsk` count the elements of `source`, which `viewed` may read as wider or narrower ones. */
export function useCursor(
  source: Tensor,
  viewed: Tensor,
  sourceTouches: readonly Touch[],
  onAsk: Cursor["ask"],
): { readonly cursor: Cursor; readonly touches: readonly Touch[] } {
  const [sourceCount, count] = [source.elements.length, viewed.elements.length];
  const touches = useMemo(() => {
    const toViewed = (index: number): number[] => overlapping(index, sourceCount, count);
    return sourceTouches.map((touch) => ({ ...touch, indices: touch.indices.flatMap(toViewed) }));
  }, [sourceTouches, sourceCount, count]);

  const [place, moveTo] = useState(0);
  useFollow(touches.at(-1)?.indices[0], moveTo);
  const ask: Cursor["ask"] = onAsk && ((index) => onAsk(overlapping(index, count, sourceCount)[0]!));
  return { cursor: { index: Math.min(place, count - 1), moveTo, ask }, touches };
}

export function moveByArrow(event: KeyboardEvent, plane: Plane, cursor: Cursor): void {
  const arrow = ARROWS[event.key];
  if (!arrow || hasModifier(event)) return;
  event.preventDefault();
  const { row, column } = cellAt(plane, cursor.index)!;
  cursor.moveTo(indexAt(plane, row + arrow[0], column + arrow[1]) ?? cursor.index);
}

/** Calls `follow` while rendering, whenever there is a new index, so that no frame shows the old place. */
export function useFollow(index: number | undefined, follow: (index: number) => void): void {
  const [followed, setFollowed] = useState<number>();
  if (index === followed) return;
  setFollowed(index);
  if (index !== undefined) follow(index);
}
