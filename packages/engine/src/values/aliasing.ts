// Neither engine checks `noalias`, so inputs that may break it get a warning.
import { forbidsWrites } from "@phiddle/interpreter";
import { groupBy, type Diagnostic, type IrFunction, type Param } from "@phiddle/ir";
import type { EncodedInputs } from "./encode.ts";
import { parametersOf } from "./ports.ts";

export function aliasingWarnings(fn: IrFunction, { args }: EncodedInputs): Diagnostic[] {
  const ports = parametersOf(fn);
  const bufferOf = ({ id }: Param): number | undefined => args[id]!.links[0]?.buffer;
  const pointers = fn.params.filter((param) => param.type.kind === "ptr" && bufferOf(param) !== undefined);
  return groupBy(pointers, bufferOf).flatMap((sharers): Diagnostic[] => {
    const exclusive = sharers.find(({ facts }) => facts.noalias);
    const other = sharers.find((param) => param !== exclusive);
    if (!exclusive || !other || sharers.every(({ facts }) => forbidsWrites(facts))) return [];
    const message =
      `'${ports[exclusive.id]!.name}' is 'noalias', but shares a buffer with '${ports[other.id]!.name}'. ` +
      "If one writes what the other touches, the behaviour is undefined, which Phiddle does not detect";
    return [{ severity: "warning", message, origin: exclusive.origin ?? fn.origin }];
  });
}
