// A graph in Graphviz's language.
import type { Graph, GraphBlock, GraphEdge } from "@phiddle/protocol";

/** Graphviz reads entities such as `&lt;` in plain strings too. */
function escape(text: string): string {
  return text
    .replace(/["\\]/g, "\\$&")
    .replace(/&/g, "&amp;")
    .replace(/\p{Cc}/gu, " ");
}

function blockStatement({ id, name, lines, isReachable }: GraphBlock): string {
  const rows = [`${name}:`, ...lines.map((line) => `  ${line.text}`)];
  const label = rows.map((row) => `${escape(row)}\\l`).join("");
  return `  b${id} [label="${label}"${isReachable ? "" : ", color=gray, fontcolor=gray"}];`;
}

function edgeStatement({ from, to, label, isBack }: GraphEdge): string {
  const attributes = [];
  if (label) attributes.push(`label="${escape(label)}"`);
  if (isBack) attributes.push("style=dashed");
  return `  b${from} -> b${to}${attributes.length > 0 ? ` [${attributes.join(", ")}]` : ""};`;
}

export function toDot(graph: Graph): string {
  return [
    `digraph "${escape(graph.function)}" {`,
    '  node [shape=box, fontname="monospace"];',
    ...graph.blocks.map(blockStatement),
    ...graph.edges.map(edgeStatement),
    "}\n",
  ].join("\n");
}
