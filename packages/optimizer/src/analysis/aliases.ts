// Alias analysis, after LLVM's BasicAA: whether two instructions may touch the same memory. Each pointer is traced to
// its underlying object. Two accesses are independent if any of these holds:
// - they have one base, and constant offsets that do not overlap
// - their objects are different globals, or one is an `alloca`, a fresh block of the heap or a `noalias` parameter,
//   which the other cannot point to
// - one loads constant or invariant memory
// - `!alias.scope` and `!noalias` separate them
//
//   store to (alloca %a), load from (param %p)     no conflict: the caller cannot know %a
//   store to (param %p),  load from (param %q)     may conflict, unless either is noalias
//
// The analysis is local and flow-insensitive: an object that escapes anywhere has escaped everywhere. It does not use
// `!tbaa`. Answers are cached, so each run of a pass makes its own.
import {
  excludesScopes,
  Flag,
  isLocal,
  madeBy,
  OWN_PREFIX,
  type Instruction,
  type Local,
  type Value,
} from "@phiddle/ir";
import { accessedSize, isLoadOrStore, isPlainAccess, mayWrite, pointerOf } from "./accesses.ts";
import { type BaseAndOffset, provenanceOperands, splitOffset, underlyingObject } from "./pointers.ts";

const isBulkAccess = ({ op }: Instruction): boolean => op === "memcpy" || op === "memmove" || op === "memset";

const ALLOCATORS = new Set(["malloc", "calloc", "aligned_alloc"].flatMap((name) => [name, OWN_PREFIX + name]));

/** A program's own `malloc` may return anything. */
function isAllocation(value: Value): boolean {
  const callee = madeBy(value, "call")?.callee;
  return callee !== undefined && callee.blocks.length === 0 && ALLOCATORS.has(callee.name);
}

/** An identified local object: until the value escapes, no other pointer reaches its memory. */
function isIdentifiedLocal(object: Value): object is Local {
  if (object.kind === "param") return object.attrs.noalias === true;
  return madeBy(object, "alloca") !== undefined || isAllocation(object);
}

/** A scope that is declared anew in each iteration says nothing about accesses in different iterations. */
const excludes = (outer: Instruction, inner: Instruction): boolean =>
  excludesScopes(outer.scopes, inner.scopes, ({ isRenewed }) => !isRenewed);

function escapes(object: Local): boolean {
  const derived = new Set([object]);
  for (const pointer of derived) {
    for (const user of pointer.users) {
      if (provenanceOperands(user).length > 0) derived.add(user);
      else if (user.op === "store" ? user.operand(0) === pointer : !doesNotCapture(user)) return true;
    }
  }
  return false;
}

const doesNotCapture = (user: Instruction): boolean => user.op === "load" || user.op === "icmp" || isBulkAccess(user);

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

export class AliasAnalysis {
  readonly #objectOf = memoize(underlyingObject);
  readonly #escapes = memoize(escapes);
  readonly addressOf: (pointer: Value) => BaseAndOffset = memoize(splitOffset);

  /** Whether `other` may write what `access` touches, or touch what it writes, within one iteration of any loop. */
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
    if (!isLoadOrStore(other) && !isBulkAccess(other)) return !isIdentifiedLocal(object) || this.#escapes(object);
    const pointers = other.op === "store" || access.op === "load" ? [pointerOf(other)] : other.operands;
    return pointers.some(
      (pointer) => pointer.type.kind === "ptr" && !this.#areDistinct(object, this.#objectOf(pointer)),
    );
  }

  /** Whether two pointers never reach the same object. */
  areApart(first: Value, second: Value): boolean {
    const object = this.#objectOf(first);
    return object !== undefined && this.#areDistinct(object, this.#objectOf(second));
  }

  #readsConstant(inst: Instruction): boolean {
    if (inst.op !== "load") return false;
    if (inst.has(Flag.invariant)) return true;
    const object = this.#objectOf(pointerOf(inst));
    return object?.kind === "symbol" && inst.block.fn.module.variables.get(object.name)?.isConstant === true;
  }

  #areDistinct(first: Value, second: Value | undefined): boolean {
    if (!second || first === second) return false;
    if (first.kind === "symbol" && second.kind === "symbol") return first.name !== second.name;
    return this.#isUnreachableFrom(first, second) || this.#isUnreachableFrom(second, first);
  }

  #isUnreachableFrom(object: Value, other: Value): boolean {
    if (!isIdentifiedLocal(object)) return false;
    return !isLocal(other) || other.kind === "param" || isIdentifiedLocal(other) || !this.#escapes(object);
  }
}
