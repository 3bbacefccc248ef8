// What all parts of a drawing share.
import type { Selection } from "d3";
import type { Point } from "../geometry.ts";

export type Group<Datum = unknown> = Selection<SVGGElement, Datum, SVGGElement | null, unknown>;

export const translate = ({ x, y }: Point): string => `translate(${x},${y})`;

export function appendEach<Datum>(parent: Group, name: string, data: readonly Datum[]): Group<Datum> {
  return parent.append("g").selectAll<SVGGElement, Datum>("g").data(data).join("g").attr("class", name);
}

export function asButton<Datum>(
  group: Group<Datum>,
  label: (datum: Datum) => string,
  press: (datum: Datum) => void,
): void {
  group
    .attr("role", "button")
    .attr("tabindex", 0)
    .attr("aria-label", label)
    .on("click", (_, datum) => press(datum))
    .on("keydown", (event: KeyboardEvent, datum) => {
      if (event.key === "Enter" || event.key === " ") press(datum);
    })
    .append("title")
    .text(label);
}

export const prefersReducedMotion = (): boolean => matchMedia("(prefers-reduced-motion: reduce)").matches;
