// The text of a row of values, with its links.
/* oxlint-disable jsx-a11y/click-events-have-key-events, jsx-a11y/no-static-element-interactions -- the table keeps the focus, and has a key for each click */
import type { Move, ValueView } from "@phiddle/protocol";
import type { ReactNode } from "react";
import { move } from "../../state/session.ts";
import { toDefinition, toOrigin, type ValueTableRow } from "./rows.ts";

/** Further operands are listed when the row is expanded. */
const MAX_OPERANDS = 6;

export function ValueText({ row: { value, level, text, why } }: { readonly row: ValueTableRow }): ReactNode {
  return (
    <>
      {why ? <Why to={why}>{text}</Why> : <span title={text}>{text}</span>}
      {level === 0 && <Sources value={value} />}
    </>
  );
}

function Sources({ value: { name, flaw, operands, lead } }: { readonly value: ValueView }): ReactNode {
  return (
    <span className="inspector-sources">
      {flaw && <Why to={toOrigin(name)}>{flaw.reason}</Why>}
      {(lead || operands.length > 0) && <span>←</span>}
      {lead && <Why to={lead.move}>{lead.text}</Why>}
      {operands.slice(0, MAX_OPERANDS).map((operand) => (
        <Why key={operand} to={toDefinition(operand)}>
          {operand}
        </Why>
      ))}
      {operands.length > MAX_OPERANDS && <span>…</span>}
    </span>
  );
}

export function Why({ to, children }: { readonly to: Move; readonly children: string }): ReactNode {
  const hint = to.kind === "origin" ? "Go to where it was born" : "Go to the step that it came from";
  return (
    <span className="inspector-why" data-to={to.kind} title={`${children}\n${hint}`} onClick={() => move(to)}>
      {children}
    </span>
  );
}
