// Whether the screen is as narrow as a phone's. The style sheets use the same width.
import { useSyncExternalStore } from "react";

const narrowScreen = matchMedia("(width < 760px)");

export const isNarrow = (): boolean => narrowScreen.matches;

export const useIsNarrow = (): boolean => useSyncExternalStore(watchScreen, isNarrow);

function watchScreen(onChange: () => void): () => void {
  narrowScreen.addEventListener("change", onChange);
  return () => narrowScreen.removeEventListener("change", onChange);
}
