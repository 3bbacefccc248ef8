// One row of the table of values.
/* oxlint-disable jsx-a11y/prefer-tag-over-role, jsx-a11y/click-events-have-key-events, jsx-a11y/interactive-supports-focus, jsx-a11y/no-static-element-interactions -- the table keeps the focus, and has a key for each click */
import type { Move, ValueView } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { move } from "../../state/session.ts";
import { Icon } from "../../ui/Icon.tsx";
import { toDefinition, toOrigin, type ValueTableRow } from "./rows.ts";

/** Further operands are listed when the row is expanded. */
const MAX_OPERANDS = 6;

interface Props {
  readonly id: string;
  readonly index: number;
  readonly row: ValueTableRow;
  readonly hasCursor: boolean;
  readonly isSelected: boolean;
  readonly isOpen: boolean;
  readonly onChoose: () => void;
  readonly onOpen: (isOpen: boolean) => void;
}

export function ValueRow({ id, index, row, hasCursor, isSelected, isOpen, onChoose, onOpen }: Props): ReactNode {
  const { value, isDetail, label, text, why } = row;
  return (
    <div
      id={id}
      className="inspector-row"
      role="row"
      aria-rowindex={index + 1}
      aria-level={isDetail ? 2 : 1}
      aria-expanded={isDetail ? undefined : isOpen}
      aria-selected={isSelected && !isDetail}
      data-cursor={hasCursor}
      data-changed={value.isChanged && !isDetail}
      data-flaw={isDetail ? undefined : value.flaw?.kind}
      onClick={onChoose}
    >
      <span className="inspector-name" role="rowheader" title={label} onClick={() => isDetail || onOpen(!isOpen)}>
        {!isDetail && <Icon name="chevron" />}
        <span>{label}</span>
      </span>
      <span className="inspector-text" role="gridcell">
        {why ? <Why to={why}>{text}</Why> : <span title={text}>{text}</span>}
        {!isDetail && <Sources value={value} />}
      </span>
      {!isDetail && (
        <span className="inspector-type" role="gridcell" title={value.type}>
          {value.type}
        </span>
      )}
    </div>
  );
}

function Sources({ value: { name, flaw, operands } }: { readonly value: ValueView }): ReactNode {
  return (
    <span className="inspector-sources">
      {flaw && <Why to={toOrigin(name)}>{flaw.reason}</Why>}
      {operands.length > 0 && <span>←</span>}
      {operands.slice(0, MAX_OPERANDS).map((operand) => (
        <Why key={operand} to={toDefinition(operand)}>
          {operand}
        </Why>
      ))}
      {operands.length > MAX_OPERANDS && <span>…</span>}
    </span>
  );
}

function Why({ to, children }: { readonly to: Move; readonly children: string }): ReactNode {
  const hint = to.kind === "origin" ? "Go to where it was born" : "Go to the step that computed it";
  return (
    <span className="inspector-why" data-to={to.kind} title={`${children}\n${hint}`} onClick={() => move(to)}>
      {children}
    </span>
  );
}
