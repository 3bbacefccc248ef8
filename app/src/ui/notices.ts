// Messages about the page as a whole, which stay until they are dismissed.
import { create } from "zustand";

interface Notice {
  readonly severity: "note" | "warning" | "error";
  readonly text: string;
  readonly action?: { readonly label: string; readonly perform: () => void };
}

export const useNotices = create<readonly Notice[]>(() => []);

/** Takes the place of an earlier one of the same severity, so they never pile up. */
export function showNotice(notice: Notice): void {
  useNotices.setState((shown) => [...shown.filter(({ severity }) => severity !== notice.severity), notice], true);
}

export function dismissNotice(dismissed: string): void {
  useNotices.setState((shown) => shown.filter(({ text }) => text !== dismissed), true);
}
