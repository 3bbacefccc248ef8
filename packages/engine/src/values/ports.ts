// The places where values enter and leave a run, in the source's own words.
import { nameText, typeText, type IrFunction, type Type } from "@phiddle/ir";
import type { Subject } from "../subject.ts";

export interface Port {
  readonly name: string;
  readonly type: Type;
  /** The type as the source spells it. */
  readonly text: string;
}

export interface External extends Port {
  readonly symbol: string;
}

export function parametersOf(fn: IrFunction): Port[] {
  return fn.params.map(({ name, id, type, facts }) => ({
    name: `%${nameText(name ?? String(id))}`,
    type,
    text: facts.pointee && facts.pointee.kind !== "ptr" ? `${typeText(facts.pointee)}*` : typeText(type),
  }));
}

export function resultOf({ type: { returns } }: IrFunction): Port {
  return { name: "result", type: returns, text: typeText(returns) };
}

/** The variables that the function reaches and that have no initialiser. */
export function externalsOf({ program }: Subject): External[] {
  return [...program.module.variables.values()]
    .filter(({ initializer }) => !initializer)
    .map(({ name, type }) => ({ name: `@${nameText(name)}`, symbol: name, type, text: typeText(type) }));
}
