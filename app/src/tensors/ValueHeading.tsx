// A value's role, name and type.
import type { PlainValue } from "@phiddle/engine/protocol";
import type { ReactNode } from "react";
import { dtypeText, type Viewed } from "./view/viewed.ts";

function typeText(value: Viewed | PlainValue): string {
  if (value.kind === "plain") return value.type;
  if (value.shape.length === 0) return dtypeText(value);
  return `${dtypeText(value)}[${value.shape.join(" × ")}]${value.isColumnMajor ? " column-major" : ""}`;
}

export function ValueHeading({ value }: { readonly value: Viewed | PlainValue }): ReactNode {
  return (
    <>
      <span className={`value-role is-${value.role}`}>{value.role}</span>{" "}
      {value.name !== value.role && (
        <code className="value-name" title={value.name}>
          {value.name}
        </code>
      )}{" "}
      <code className="value-type" title={typeText(value)}>
        {typeText(value)}
      </code>
    </>
  );
}
