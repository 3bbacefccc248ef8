// Follows the size of an element.
import { type RefObject, useLayoutEffect, useState } from "react";

export interface PixelSize {
  readonly width: number;
  readonly height: number;
}

/** The size of an element as last seen. It is absent until the element has been shown. */
export function useSize(ref: RefObject<HTMLElement | null>): PixelSize | undefined {
  const [size, setSize] = useState<PixelSize>();
  useLayoutEffect(() => {
    const element = ref.current!;
    const observer = new ResizeObserver(() => {
      const { clientWidth: width, clientHeight: height } = element;
      if (width > 0 && height > 0) setSize({ width, height });
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
