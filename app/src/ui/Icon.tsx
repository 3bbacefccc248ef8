// Small line icons, drawn on a grid of 16.
import type { ReactNode } from "react";
import "./ui.css";

const RING = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5";

const PATHS = {
  play: "M4.5 3v10l8.5-5z",
  stop: "M4 4h8v8H4z",
  chevron: "M4.5 6.5L8 10l3.5-3.5",
  reset: "M3 2.5V6h3.5M3.2 6a5.25 5.25 0 1 1-.3 3.3",
  sun: "M8 5.25a2.75 2.75 0 1 0 0 5.5a2.75 2.75 0 0 0 0-5.5M8 1v1.5M8 13.5V15M1 8h1.5M13.5 8H15M3 3l1 1M12 12l1 1M3 13l1-1M12 4l1-1",
  moon: "M13.5 9.5A6 6 0 0 1 6.5 2.5a5.75 5.75 0 1 0 7 7",
  ok: `${RING}M5.25 8.25l2 2l3.5-4`,
  error: `${RING}M6 6l4 4M10 6l-4 4`,
  warning: "M8 2l6.5 11.5h-13zM8 6.5v3M8 11.5v.01",
  note: `${RING}M8 7.5V11M8 5v.01`,
  busy: "M8 1.75A6.25 6.25 0 1 1 1.75 8",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg className={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
