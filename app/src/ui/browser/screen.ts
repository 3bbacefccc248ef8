// Whether the screen is as narrow as a phone's, or wide enough for three columns. The style sheets use the same widths.
import { useSyncExternalStore } from "react";

const narrowScreen = matchMedia("(width < 760px)");
const wideScreen = matchMedia("(width >= 1100px)");

export const isNarrow = (): boolean => narrowScreen.matches;

export const useIsNarrow = (): boolean => useSyncExternalStore(watchScreen, isNarrow);

export const useIsWide = (): boolean => useSyncExternalStore(watchScreen, () => wideScreen.matches);

function watchScreen(onChange: () => void): () => void {
  const screens = [narrowScreen, wideScreen];
  for (const screen of screens) screen.addEventListener("change", onChange);
  return () => screens.forEach((screen) => screen.removeEventListener("change", onChange));
}
