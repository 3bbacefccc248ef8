// The breakpoints on a function's blocks, each with the hit that it stops on.
import type { ReactNode } from "react";
import { setHitCount } from "../../state/actions.ts";
import type { BlockBreakpoint } from "./useOverlay.ts";

export function HitCounts({ breakpoints }: { readonly breakpoints: readonly BlockBreakpoint[] }): ReactNode {
  if (breakpoints.length === 0) return null;
  return (
    <div className="graph-hits">
      {breakpoints
        .toSorted((a, b) => a.block.localeCompare(b.block))
        .map((breakpoint) => (
          <label key={breakpoint.block}>
            <code>{breakpoint.block}</code> on hit
            <input
              type="number"
              min={1}
              placeholder="every"
              value={breakpoint.hit ?? ""}
              onChange={({ target: { valueAsNumber } }) =>
                setHitCount(breakpoint, valueAsNumber >= 1 ? Math.floor(valueAsNumber) : undefined)
              }
            />
          </label>
        ))}
    </div>
  );
}
