// A table whose rows open. It is one stop for Tab, and the arrow keys move a cursor through its rows.
/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus -- the table keeps the focus, and has a key for each click */
import { max } from "d3";
import {
  type CSSProperties,
  type KeyboardEvent,
  type ReactNode,
  useEffect,
  useEffectEvent,
  useId,
  useRef,
  useState,
} from "react";
import { move } from "../../state/session.ts";
import { hasModifier } from "../../ui/browser/keys.ts";
import { clamp } from "../../ui/clamp.ts";
import { Icon } from "../../ui/Icon.tsx";
import type { GridRow } from "./rows.ts";
import { ROW_HEIGHT, useRowWindow } from "./useRowWindow.ts";

/** In characters. A list that is followed far stops moving right. */
const indentOf = ({ level }: GridRow): number => 1.5 * Math.min(level, 10);

interface Props<Row> {
  readonly className: string;
  readonly label: string;
  readonly rows: readonly Row[];
  /** Names the step and the call. A new one takes the cursor to what has changed. */
  readonly position: string;
  readonly renderText: (row: Row) => ReactNode;
  readonly onOpen: (row: Row, isOpen: boolean) => void;
  readonly onChoose?: (row: Row) => void;
  readonly isSelected?: (row: Row) => boolean;
}

export function TreeGrid<Row extends GridRow>(props: Props<Row>): ReactNode {
  const { className, label, rows, position, renderText, onOpen, onChoose, isSelected } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const [placed, setPlaced] = useState<{ key: string; position: string }>();
  const { start, end, pageRows, onScroll, reveal } = useRowWindow(scroller, rows.length);

  const firstChanged = rows.findIndex(({ isChanged }) => isChanged);
  const isOnChange = placed?.position !== position && firstChanged >= 0;
  const cursor = isOnChange
    ? firstChanged
    : Math.max(
        0,
        rows.findIndex(({ key }) => key === placed?.key),
      );
  const revealChanges = useEffectEvent(() => {
    if (isOnChange)
      reveal(
        firstChanged,
        rows.findLastIndex(({ isChanged }) => isChanged),
      );
  });
  useEffect(() => revealChanges(), [position, pageRows]);

  const choose = (row: Row): void => {
    setPlaced({ key: row.key, position });
    onChoose?.(row);
  };
  const goTo = (wanted: number): void => {
    const index = clamp(wanted, 0, rows.length - 1);
    choose(rows[index]!);
    reveal(index);
  };
  const setIsOpen = (row: Row, isOpen: boolean): void => {
    setPlaced({ key: row.key, position });
    if (row.isOpen === !isOpen) onOpen(row, isOpen);
  };
  const closeAround = (row: Row): void => {
    const index = row.isOpen ? cursor : rows.findLastIndex(({ level }, at) => at < cursor && level < row.level);
    if (index < 0) return;
    setIsOpen(rows[index]!, false);
    reveal(index);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const row = rows[cursor]!;
    const actions: Partial<Record<string, () => void>> = {
      ArrowUp: () => goTo(cursor - 1),
      ArrowDown: () => goTo(cursor + 1),
      PageUp: () => goTo(cursor - pageRows),
      PageDown: () => goTo(cursor + pageRows),
      Home: () => goTo(0),
      End: () => goTo(rows.length),
      ArrowRight: () => setIsOpen(row, true),
      ArrowLeft: () => closeAround(row),
      Enter: () => row.why && move(row.why),
    };
    const action = actions[event.key];
    if (!action || hasModifier(event)) return;
    event.preventDefault();
    event.stopPropagation();
    action();
  };

  const typed = rows.filter(({ type }) => type !== undefined);
  const sizes = {
    "--row-height": `${ROW_HEIGHT}px`,
    "--name-width": `${max(typed, (row) => row.label.length + indentOf(row) + 1) ?? 0}ch`,
    "--type-width": `${max(typed, ({ type }) => type!.length) ?? 0}ch`,
    height: rows.length * ROW_HEIGHT,
    paddingTop: start * ROW_HEIGHT,
  } as CSSProperties;
  return (
    <div
      ref={scroller}
      className={`inspector-table ${className}`}
      role="treegrid"
      aria-label={label}
      aria-rowcount={rows.length}
      aria-activedescendant={cursor >= start && cursor < end ? `${id}${cursor}` : undefined}
      tabIndex={0}
      onScroll={onScroll}
      onKeyDown={onKeyDown}
    >
      <div style={sizes}>
        {rows.slice(start, end).map((row, offset) => (
          <div
            key={row.key}
            id={`${id}${start + offset}`}
            className="inspector-row"
            role="row"
            aria-rowindex={start + offset + 1}
            aria-level={row.level + 1}
            aria-expanded={row.isOpen}
            aria-selected={isSelected?.(row)}
            data-cursor={start + offset === cursor}
            data-changed={row.isChanged}
            data-flaw={row.flaw?.kind}
            style={{ "--indent": `${indentOf(row)}ch` } as CSSProperties}
            onClick={() => choose(row)}
          >
            <span
              className="inspector-name"
              role="rowheader"
              title={row.hint ?? row.label}
              onClick={() => setIsOpen(row, !row.isOpen)}
            >
              <Icon name="chevron" />
              <span>{row.label}</span>
            </span>
            <span className="inspector-text" role="gridcell">
              {renderText(row)}
            </span>
            {row.type !== undefined && (
              <span className="inspector-type" role="gridcell" title={row.type}>
                {row.type}
              </span>
            )}
          </div>
        ))}
      </div>
    </div>
  );
}
