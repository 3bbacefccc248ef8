// Narrows the inputs that a comparison tries: to ordinary arguments, and to ranges.
import { parseRange, RANGE_HELP } from "@phiddle/protocol";
import { EntryError } from "@phiddle/protocol/files";
import type { ReactNode } from "react";
import { Field } from "../../inputs/fields/Field.tsx";
import { chooseComparison } from "../../state/actions.ts";
import { useWorkspace } from "../../state/workspace.ts";
import "./limits.css";

/** Changes the limits, and keeps the open pair open. */
function limit(change: { ordinary?: boolean; ranges?: Record<string, string> }): void {
  chooseComparison({ ...change, pair: useWorkspace.getState().comparison.pair });
}

export const keepToOrdinary = (isOn: boolean): void => limit({ ordinary: isOn || undefined });

function setRange(name: string, text: string): void {
  const { [name]: _old, ...others } = useWorkspace.getState().comparison.ranges ?? {};
  if (text !== "" && !parseRange(text)) throw new EntryError(RANGE_HELP);
  limit({ ranges: text === "" ? others : { ...others, [name]: text } });
}

/** How many limits apply to a function with these parameters. */
export function useLimitCount(names: readonly string[]): number {
  const { ordinary, ranges = {} } = useWorkspace(({ comparison }) => comparison);
  return Number(ordinary === true) + [...names, "*"].filter((name) => Object.hasOwn(ranges, name)).length;
}

export function Limits({ names }: { readonly names: readonly string[] }): ReactNode {
  const { ordinary = false, ranges = {} } = useWorkspace(({ comparison }) => comparison);
  const field = (name: string, caption: string): ReactNode => (
    <Field
      key={name}
      label={`Range of ${caption}`}
      caption={caption}
      text={ranges[name] ?? ""}
      placeholder="any"
      onCommit={(text) => setRange(name, text.trim())}
    />
  );
  return (
    <div className="compare-limits">
      <label>
        <input type="checkbox" checked={ordinary} onChange={() => keepToOrdinary(!ordinary)} />
        Ordinary arguments only
        <span className="muted">No poison, and no pointer that is null, misaligned, short or overlapping</span>
      </label>
      <div className="compare-ranges">
        {names.map((name) => field(name, name))}
        {field("*", names.length > 0 ? "all others" : "every input")}
      </div>
      <p className="muted">
        A range is <code>positive</code>, <code>non-negative</code>, <code>negative</code>, <code>finite</code>, or such
        as <code>1..100</code>.
      </p>
    </div>
  );
}
