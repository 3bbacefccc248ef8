// Light or dark. The root element's `data-theme` follows the store, and selects the tokens.
import { create } from "zustand";
import { preferences } from "../ui/browser/preferences.ts";

export type Theme = "light" | "dark";

export const useTheme = create<{ readonly theme: Theme }>(() => ({ theme: firstTheme() }));

export function toggleTheme(): void {
  const theme = useTheme.getState().theme === "dark" ? "light" : "dark";
  applyTheme(theme);
  useTheme.setState({ theme });
  preferences.setItem("theme", theme);
}

/** The current value of a token such as `--accent`, for what cannot use CSS, such as a canvas. */
export function readToken(name: string): string {
  return getComputedStyle(document.documentElement).getPropertyValue(name).trim();
}

function firstTheme(): Theme {
  const chosen = preferences.getItem("theme");
  if (chosen === "light" || chosen === "dark") return chosen;
  return matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
}

function applyTheme(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
}

applyTheme(useTheme.getState().theme);
