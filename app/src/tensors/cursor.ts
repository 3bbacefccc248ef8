// The element that a card keeps in view. The program's accesses and the arrow keys move it.
import { useState, type KeyboardEvent } from "react";
import { cellAt, indexAt, type Plane } from "./plane.ts";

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

export function moveByArrow(event: KeyboardEvent, plane: Plane, cursor: Cursor): void {
  const arrow = ARROWS[event.key];
  if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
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
