// The tree of memory as a flat list of rows. Only what is open is read, and a long list opens by ranges.
import { countText, type DebugRequest, type MemoryRow } from "@phiddle/protocol";
import { flawOf } from "../format.ts";
import { absenceOf, isChanged, rangeOf, readDatum } from "./data.ts";
import type { Inspector, NamedDatum, Parts } from "./inspector.ts";

/** A list with more parts than this is shown as at most so many ranges. */
const MAX_SIBLINGS = 100;
const MAX_ROWS = 2000;

export interface MemoryGroup {
  readonly key: string;
  readonly title: string;
  readonly note?: string;
  readonly parts: Parts;
}

export function listRows(
  groups: readonly MemoryGroup[],
  inspector: Inspector,
  open: DebugRequest["open"],
): MemoryRow[] {
  const rows: MemoryRow[] = [];

  function addDatum({ key: own, name, datum, line }: NamedDatum, parent: string, level: number): void {
    const key = `${parent}/${own}`;
    const { kind } = datum.type;
    const lane = kind === "scalar" || kind === "pointer" ? readDatum(datum) : absenceOf(datum);
    const parts = inspector.partsOf(datum);
    const target = inspector.follow(datum);
    const isOpen = parts.length > 0 ? (open?.[key] ?? false) : undefined;
    rows.push({
      key,
      level,
      name,
      type: datum.type.name,
      text: inspector.summaryOf(datum) + (target ? ` → ${inspector.summaryOf(target)}` : ""),
      line,
      isOpen,
      isChanged: isChanged(datum) || (target !== undefined && isChanged(target)),
      isAbsent: typeof lane === "string",
      bytes: typeof lane === "string" ? undefined : rangeOf(datum),
      flaw: typeof lane === "object" ? flawOf([lane]) : undefined,
    });
    if (isOpen) addParts(parts, key, level + 1);
  }

  function addParts(parts: Parts, parent: string, level: number, start = 0, end = parts.length): void {
    let span = 1;
    while (end - start > span * MAX_SIBLINGS) span *= MAX_SIBLINGS;
    for (let first = start; first < end && rows.length <= MAX_ROWS; first += span) {
      if (span === 1) {
        addDatum(parts.at(first)!, parent, level);
        continue;
      }
      const key = `${parent}/${first}+${span}`;
      const last = Math.min(end, first + span) - 1;
      const isOpen = open?.[key] ?? false;
      rows.push({ key, level, name: `[${first}…${last}]`, text: "", isOpen });
      if (isOpen) addParts(parts, parent, level + 1, first, last + 1);
    }
  }

  for (const { key, title, note = "", parts } of groups.filter((group) => group.parts.length > 0)) {
    const isOpen = open?.[key] ?? true;
    rows.push({ key, level: 0, name: title, text: note, isOpen });
    if (isOpen) addParts(parts, key, 1);
  }
  if (rows.length <= MAX_ROWS) return rows;
  const text = `Only ${countText(MAX_ROWS)} rows are shown: close some to see the rest`;
  return [...rows.slice(0, MAX_ROWS), { key: "…", level: 0, name: "…", text }];
}
