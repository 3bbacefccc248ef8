// Whether two instructions may touch the same memory. Answers are cached, so make a new one for each run of a pass.
import { excludesScopes, Flag, isLocal, madeBy, type Instruction, type Local, type Value } from "@phiddle/ir";
import { accessedSize, isLoadOrStore, isPlainAccess, mayWrite, pointerOf } from "./accesses.ts";
import { provenanceOperands, splitOffset, underlyingObject, type Address } from "./pointers.ts";

const isBulkAccess = ({ op }: Instruction): boolean => op === "memcpy" || op === "memmove" || op === "memset";

/** Memory that the function reaches through this value alone, until the value escapes. */
function isPrivate(object: Value): object is Local {
  return object.kind === "param" ? object.attrs.noalias === true : madeBy(object, "alloca") !== undefined;
}

/** A scope that starts afresh says nothing across the iterations of a loop. */
const excludes = (outer: Instruction, inner: Instruction): boolean =>
  excludesScopes(outer.scopes, inner.scopes, ({ isRenewed }) => !isRenewed);

function escapes(object: Local): boolean {
  const derived = new Set([object]);
  for (const pointer of derived) {
    for (const user of pointer.users) {
      if (provenanceOperands(user).length > 0) derived.add(user);
      else if (user.op === "store" ? user.operand(0) === pointer : !onlyLooksAt(user)) return true;
    }
  }
  return false;
}

const onlyLooksAt = (user: Instruction): boolean => user.op === "load" || user.op === "icmp" || isBulkAccess(user);

function memoize<K, V>(compute: (key: K) => V): (key: K) => V {
  const cache = new Map<K, V>();
  return (key) => {
    const known = cache.get(key);
    if (known !== undefined || cache.has(key)) return known!;
    const value = compute(key);
    cache.set(key, value);
    return value;
  };
}

export class Aliases {
  readonly #objectOf = memoize(underlyingObject);
  readonly #escapes = memoize(escapes);
  readonly addressOf: (pointer: Value) => Address = memoize(splitOffset);

  /** Whether `other` may write what `access` touches, or touch what it writes, when each value means the same to both. */
  mayConflict(access: Instruction, other: Instruction): boolean {
    if (isPlainAccess(other)) {
      const [first, second] = [this.addressOf(pointerOf(access)), this.addressOf(pointerOf(other))];
      const distance = second.offset - first.offset;
      const isApart = distance >= accessedSize(access) || -distance >= accessedSize(other);
      if (first.base === second.base && isApart) return false;
    }
    return this.mayEverConflict(access, other);
  }

  /** The same, but across the iterations of a loop. `access` is a plain load or store. */
  mayEverConflict(access: Instruction, other: Instruction): boolean {
    if (!mayWrite(other) && (other.effect !== "read" || access.op === "load")) return false;
    if (this.#readsConstant(access) || this.#readsConstant(other)) return false;
    if (excludes(access, other) || excludes(other, access)) return false;
    const object = this.#objectOf(pointerOf(access));
    if (!object) return true;
    if (!isLoadOrStore(other) && !isBulkAccess(other)) return !isPrivate(object) || this.#escapes(object);
    const pointers = other.op === "store" || access.op === "load" ? [pointerOf(other)] : other.operands;
    return pointers.some((pointer) => pointer.type.kind === "ptr" && !this.#areApart(object, this.#objectOf(pointer)));
  }

  #readsConstant(inst: Instruction): boolean {
    if (inst.op !== "load") return false;
    if (inst.has(Flag.invariant)) return true;
    const object = this.#objectOf(pointerOf(inst));
    return object?.kind === "symbol" && inst.block.fn.module.variables.get(object.name)?.isConstant === true;
  }

  #areApart(first: Value, second: Value | undefined): boolean {
    if (!second || first === second) return false;
    if (first.kind === "symbol" && second.kind === "symbol") return first.name !== second.name;
    return this.#isHiddenFrom(first, second) || this.#isHiddenFrom(second, first);
  }

  #isHiddenFrom(object: Value, other: Value): boolean {
    if (!isPrivate(object)) return false;
    return !isLocal(other) || other.kind === "param" || isPrivate(other) || !this.#escapes(object);
  }
}
