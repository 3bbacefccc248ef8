// Light or dark. The root element's `data-theme` follows the store, and selects the tokens.
import { create } from "zustand";

export type Theme = "light" | "dark";

export const useTheme = create<{ readonly theme: Theme }>(() => ({
  theme: matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light",
}));

export function toggleTheme(): void {
  const theme = useTheme.getState().theme === "dark" ? "light" : "dark";
  applyTheme(theme);
  useTheme.setState({ theme });
}

/** The current value of a token such as `--accent`, for what cannot use CSS, such as a canvas. */
export function readToken(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}

applyTheme(useTheme.getState().theme);
