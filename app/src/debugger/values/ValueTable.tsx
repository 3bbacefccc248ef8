// The values of one call. The table is one stop for Tab, and the arrow keys move a cursor through its rows.
import type { ValueView } from "@phiddle/protocol";
import { max } from "d3";
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useMemo,
  useRef,
  useState,
} from "react";
import { move, selectValue, useSelection } from "../../state/session.ts";
import { hasModifier } from "../../ui/browser/keys.ts";
import { clamp } from "../../ui/clamp.ts";
import { rowsOf, type ValueTableRow } from "./rows.ts";
import { ROW_HEIGHT, useRowWindow } from "./useRowWindow.ts";
import { ValueRow } from "./ValueRow.tsx";

interface Props {
  readonly functionName: string;
  readonly values: readonly ValueView[];
}

export function ValueTable({ functionName, values }: Props): ReactNode {
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [open, setOpen] = useState<ReadonlySet<string>>(new Set());
  const [placed, setPlaced] = useState<{ key: string; among: readonly ValueView[] }>();
  const selection = useSelection(({ value }) => value);
  const rows = useMemo(() => rowsOf(values, open), [values, open]);
  const { start, end, pageRows, onScroll, reveal } = useRowWindow(scroller, rows.length);
  const indexOf = (wanted: string | undefined): number => rows.findIndex(({ key }) => key === wanted);

  // A step takes the cursor to what it changed.
  const changed = useMemo(() => values.filter(({ isChanged }) => isChanged).map(({ name }) => name), [values]);
  const cursorKey = placed?.among === values ? placed.key : (changed[0] ?? placed?.key);
  const cursor = Math.max(0, indexOf(cursorKey));
  const setCursorKey = (key: string): void => setPlaced({ key, among: values });
  const findRow = useEffectEvent(indexOf);
  useEffect(() => {
    if (changed.length > 0) reveal(findRow(changed[0]), findRow(changed.at(-1)));
  }, [changed, reveal]);

  const choose = ({ key, value: { line } }: ValueTableRow): void => {
    setCursorKey(key);
    selectValue(line === undefined ? undefined : { function: functionName, line });
  };
  const goTo = (wanted: number): void => {
    const index = clamp(wanted, 0, rows.length - 1);
    choose(rows[index]!);
    reveal(index);
  };
  const setIsOpen = ({ name }: ValueView, isOpen: boolean): void => {
    setOpen(new Set(isOpen ? [...open, name] : [...open].filter((other) => other !== name)));
    setCursorKey(name);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const { value, why } = rows[cursor]!;
    const actions: Partial<Record<string, () => void>> = {
      ArrowUp: () => goTo(cursor - 1),
      ArrowDown: () => goTo(cursor + 1),
      PageUp: () => goTo(cursor - pageRows),
      PageDown: () => goTo(cursor + pageRows),
      Home: () => goTo(0),
      End: () => goTo(rows.length),
      ArrowRight: () => setIsOpen(value, true),
      ArrowLeft: () => setIsOpen(value, false),
      Enter: () => why && move(why),
    };
    const action = actions[event.key];
    if (!action || hasModifier(event)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };

  const sizes = {
    "--row-height": `${ROW_HEIGHT}px`,
    "--name-width": `${max(values, ({ name }) => name.length)}ch`,
    "--type-width": `${max(values, ({ type }) => type.length)}ch`,
    height: rows.length * ROW_HEIGHT,
    paddingTop: start * ROW_HEIGHT,
  } as CSSProperties;
  return (
    <div
      ref={scroller}
      className="inspector-table"
      role="treegrid"
      aria-label={`Values of @${functionName}`}
      aria-rowcount={rows.length}
      aria-activedescendant={cursor >= start && cursor < end ? `${id}${cursor}` : undefined}
      tabIndex={0}
      onScroll={onScroll}
      onKeyDown={onKeyDown}
    >
      <div style={sizes}>
        {rows.slice(start, end).map((row, offset) => (
          <ValueRow
            key={row.key}
            id={`${id}${start + offset}`}
            index={start + offset}
            row={row}
            hasCursor={start + offset === cursor}
            isSelected={selection?.function === functionName && selection.line === row.value.line}
            isOpen={open.has(row.value.name)}
            onChoose={() => choose(row)}
            onOpen={(isOpen) => setIsOpen(row.value, isOpen)}
          />
        ))}
      </div>
    </div>
  );
}
