// Puts classes on the elements of a drawing's marked parts, also on those that are drawn later.
import type { GraphLayout } from "../layout/layout.ts";
import type { Marks } from "../overlay/marks.ts";
import type { Group } from "./svg.ts";

export class Marker {
  readonly #shownBy: GraphLayout["shownBy"];
  readonly #marks = new Map<string, Marks>();
  readonly #elements: Record<keyof Marks, Map<number, SVGGElement>> = {
    blocks: new Map(),
    lines: new Map(),
    edges: new Map(),
    phiEdges: new Map(),
  };

  constructor({ shownBy }: GraphLayout) {
    this.#shownBy = shownBy;
  }

  register<Datum>(kind: keyof Marks, group: Group<Datum>, keysOf: (datum: Datum) => readonly number[]): void {
    if (group.empty()) return;
    group.each((datum, index, nodes) => {
      for (const key of keysOf(datum)) this.#elements[kind].set(key, nodes[index]!);
    });
    for (const className of this.#marks.keys()) this.#toggle(className, true);
  }

  /** Moves a class to the marked parts. A part that is folded away passes it to what stands in its place. */
  mark(className: string, marks: Marks): void {
    this.#toggle(className, false);
    this.#marks.set(className, marks);
    this.#toggle(className, true);
  }

  elementOf(block: number): SVGGElement {
    return this.#elements.blocks.get(this.#shownBy.get(block)!)!;
  }

  #toggle(className: string, isOn: boolean): void {
    const { blocks, lines, edges, phiEdges } = this.#marks.get(className) ?? {};
    const chosen = [
      blocks?.map((id) => this.elementOf(id)),
      lines?.map((id) => this.#elements.lines.get(id)),
      edges?.map((index) => this.#elements.edges.get(index)),
      phiEdges?.map((index) => this.#elements.phiEdges.get(index)),
    ];
    for (const element of chosen.flat()) element?.classList.toggle(className, isOn);
  }
}
