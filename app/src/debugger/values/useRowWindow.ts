// Which rows of a long list are in view, so that only they are drawn.
import { type RefObject, useCallback, useState } from "react";
import { useSize } from "../../ui/browser/useSize.ts";

export const ROW_HEIGHT = 22;
const SPARE_ROWS = 10;

interface RowWindow {
  readonly start: number;
  readonly end: number;
  readonly pageRows: number;
  readonly onScroll: () => void;
  /** Scrolls as little as will show the rows from `first` to `last`, or else the first of them. */
  readonly reveal: (first: number, last?: number) => void;
}

export function useRowWindow(scroller: RefObject<HTMLElement | null>, count: number): RowWindow {
  const height = useSize(scroller)?.height ?? 0;
  const [top, setTop] = useState(0);
  const reveal = useCallback(
    (first: number, last = first) => {
      if (height === 0) return;
      const element = scroller.current!;
      const lowest = (last + 1) * ROW_HEIGHT - height;
      element.scrollTo({ top: Math.min(first * ROW_HEIGHT, Math.max(element.scrollTop, lowest)) });
    },
    [scroller, height],
  );
  const pageRows = Math.floor(height / ROW_HEIGHT);
  const first = Math.min(Math.floor(top / ROW_HEIGHT), count - pageRows);
  return {
    start: Math.max(0, first - SPARE_ROWS),
    end: Math.min(count, first + pageRows + SPARE_ROWS),
    pageRows,
    onScroll: () => setTop(scroller.current!.scrollTop),
    reveal,
  };
}
