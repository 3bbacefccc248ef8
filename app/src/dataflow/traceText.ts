// A lane's trace, in words.
import type { FlowNode, TracedNode } from "@phiddle/protocol";

const MAX_ORIGINS = 6;

/** `0–3, 8` */
function runsOf(lanes: readonly number[]): string {
  const firsts = lanes.filter((lane, position) => lanes[position - 1] !== lane - 1);
  const lasts = lanes.filter((lane, position) => lanes[position + 1] !== lane + 1);
  return firsts.map((first, run) => (first === lasts[run] ? first : `${first}–${lasts[run]}`)).join(", ");
}

/** The trace begins with the chosen lane. Its origins are where it ends: parameters, loads and constants. */
export function traceText(nodes: readonly FlowNode[], [chosen, ...others]: readonly TracedNode[]): string {
  const spell = ({ node, lanes }: TracedNode): string =>
    nodes[node]!.name + (nodes[node]!.shape ? `[${runsOf(lanes)}]` : "");
  const origins = others.filter(({ operands }) => operands.length === 0).toSorted((a, b) => a.node - b.node);
  if (origins.length === 0) return `${spell(chosen!)} comes from no earlier value.`;
  const rest = origins.length > MAX_ORIGINS ? [`${origins.length - MAX_ORIGINS} more`] : [];
  const list = new Intl.ListFormat("en-GB").format([...origins.slice(0, MAX_ORIGINS).map(spell), ...rest]);
  return `${spell(chosen!)} comes from ${list}.`;
}
