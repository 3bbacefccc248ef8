// Small line icons, drawn on a grid of 16.
import type { ReactNode } from "react";
import "./icon.css";

const RING = "M8 1.75a6.25 6.25 0 1 0 0 12.5a6.25 6.25 0 0 0 0-12.5";

const PATHS = {
  play: "M4.5 3v10l8.5-5z",
  stop: "M4 4h8v8H4z",
  pause: "M5.5 3.5v9M10.5 3.5v9",
  back: "M9.5 4.5L6 8l3.5 3.5",
  into: "M8 2v7.5M5 6.5l3 3l3-3M8 12.75a.5.5 0 1 0 .01 0",
  over: "M2 8.5a6.2 6.2 0 0 1 11.5-1M13.75 3.75V7.5H10M8 11.25a.5.5 0 1 0 .01 0",
  block: "M8 1.5v5.5M5.75 4.75L8 7l2.25-2.25M3 9.5h10V14H3z",
  iteration: "M13 2.5V6H9.5M12.8 6a5.25 5.25 0 1 0 .3 3.3",
  continue: "M3 3.5v9M6.5 3.5v9l7-4.5z",
  start: "M3.5 3.5v9M12.5 3.5v9L6 8z",
  end: "M12.5 3.5v9M3.5 3.5v9L10 8z",
  compare: "M2.5 5h10M10 2.5L12.5 5L10 7.5M13.5 11h-10M6 8.5L3.5 11L6 13.5",
  forward: "M6.5 4.5L10 8l-3.5 3.5",
  enlarge: "M9 3h4v4M13 3L9 7M7 13H3V9M3 13l4-4",
  shrink: "M13 7H9V3M13 3L9 7M3 9h4v4M3 13l4-4",
  close: "M4 4l8 8M12 4l-8 8",
  chevron: "M4.5 6.5L8 10l3.5-3.5",
  reset: "M3 2.5V6h3.5M3.2 6a5.25 5.25 0 1 1-.3 3.3",
  sun: "M8 5.25a2.75 2.75 0 1 0 0 5.5a2.75 2.75 0 0 0 0-5.5M8 1v1.5M8 13.5V15M1 8h1.5M13.5 8H15M3 3l1 1M12 12l1 1M3 13l1-1M12 4l1-1",
  settings: "M2 4.5h6.5M12 4.5h2M2 11.5h2M7.5 11.5H14M10.25 2.75a1.75 1.75 0 1 0 .01 0M5.75 9.75a1.75 1.75 0 1 0 .01 0",
  keyboard: "M1.5 4h13v8.5h-13zM4.25 6.75h.01M6.75 6.75h.01M9.25 6.75h.01M11.75 6.75h.01M5.5 10h5",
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
