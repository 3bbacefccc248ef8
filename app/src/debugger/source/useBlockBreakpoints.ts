// Shows the breakpoints of the graph's blocks in the gutter, and takes the gutter's clicks.
import type { Breakpoint, Graph } from "@phiddle/protocol";
import { useEffect, useMemo } from "react";
import type { Locator } from "../../document/positions.ts";
import { decorate } from "../../editor/annotations.ts";
import { type Editor, monaco } from "../../editor/monaco.ts";
import { toggleBreakpoint } from "../../state/actions.ts";
import { shownBreakpoints, useWorkspace } from "../../state/workspace.ts";
import { useCurrentGraph } from "../shownGraph.ts";
import { glyphOf, gutterLineOf } from "./lineBreakpoints.ts";

const HINT = { value: "Stops at the start of this block. Click to remove the breakpoint." };

/** Returns them by the line that shows each. */
export function useBlockBreakpoints(editor: Editor, locate: Locator): ReadonlyMap<number, Breakpoint> {
  const graph = useCurrentGraph();
  const breakpoints = useWorkspace(shownBreakpoints);
  const byLine = useMemo(() => linesOfBlocks(graph, breakpoints, locate), [graph, breakpoints, locate]);

  useEffect(() => {
    const marks = Array.from(byLine, ([line, breakpoint]) => ({
      range: new monaco.Range(line, 1, line, 1),
      options: { glyphMarginClassName: glyphOf(breakpoint), glyphMarginHoverMessage: HINT },
    }));
    return decorate(editor, marks);
  }, [editor, byLine]);

  useEffect(() => {
    const clicks = editor.onMouseDown((click) => {
      const line = gutterLineOf(click);
      if (line !== undefined && click.event.leftButton) toggleBreakpoint(byLine.get(line) ?? { line });
    });
    return () => clicks.dispose();
  }, [editor, byLine]);
  return byLine;
}

function linesOfBlocks(
  graph: Graph | undefined,
  breakpoints: readonly Breakpoint[],
  locate: Locator,
): Map<number, Breakpoint> {
  const byLine = new Map<number, Breakpoint>();
  for (const breakpoint of breakpoints) {
    if ("line" in breakpoint || breakpoint.function !== graph?.function) continue;
    for (const { name, span } of graph.blocks) {
      if (span && name === breakpoint.block) byLine.set(locate(span).startLineNumber, breakpoint);
    }
  }
  return byLine;
}
