// `!alias.scope` and `!noalias`. Within one call of their function, and since each scope was last declared, an access
// in a scope may not conflict with one that is apart from it. A call's metadata covers all that its callee does.
import { type AliasScope, excludesScopes, groupBy, type Instruction, type IrFunction } from "@phiddle/ir";
import type { BytecodeSite } from "../bytecode/code.ts";
import type { MemoryAccess } from "../memory/allocations.ts";
import type { State } from "../state.ts";
import { AccessHistory, type SavedMonitor } from "./access-history.ts";
import { type Monitor, Watch } from "./monitors.ts";
import { conflictFault } from "./violations.ts";

/** With more kinds of accesses in one function, all are checked rather than looked at in pairs. */
const MAX_KINDS = 256;

const always = (): boolean => true;

function areApart(a: Instruction, b: Instruction, holds: (scope: AliasScope) => boolean): boolean {
  return excludesScopes(a.scopes, b.scopes, holds) || excludesScopes(b.scopes, a.scopes, holds);
}

/** The accesses that the metadata separates from some other access, where at least one of the two may write. */
function findScoped(fn: IrFunction): Set<Instruction> {
  const writes = ({ op, effect }: Instruction): boolean => op !== "load" && effect !== "read";
  const keyOf = (inst: Instruction): string =>
    [writes(inst), ...[inst.scopes!.within, inst.scopes!.apartFrom].map((list) => list.map(({ id }) => id))].join(" ");
  const accesses = fn
    .instructions()
    .filter(({ scopes, op, effect }) => scopes && op !== "scope.decl" && effect !== "pure");
  const kinds = groupBy(accesses, keyOf);
  const matters = ([a]: Instruction[]): boolean =>
    kinds.length > MAX_KINDS || kinds.some(([b]) => (writes(a!) || writes(b!)) && areApart(a!, b!, always));
  return new Set(kinds.filter(matters).flat());
}

const scopedInstructions = new WeakMap<IrFunction, ReadonlySet<Instruction>>();

function scopedIn(fn: IrFunction): ReadonlySet<Instruction> {
  if (!scopedInstructions.has(fn)) scopedInstructions.set(fn, findScoped(fn));
  return scopedInstructions.get(fn)!;
}

/** Whether its accesses must be checked. */
export const isScoped = (inst: Instruction): boolean => inst.scopes !== undefined && scopedIn(inst.block.fn).has(inst);

/** The monitor of one call's scopes. Its agents are the periods between one scope declaration and the next. */
class Scopes implements Monitor {
  readonly depth: number;
  readonly watches = Watch.none;
  readonly #state: State;
  readonly #history = new AccessHistory();
  #declaredAt = new Map<AliasScope, number>();
  #time = 1;

  constructor(state: State) {
    this.#state = state;
    this.depth = state.depth;
  }

  declare(scopes: readonly AliasScope[]): void {
    this.#time++;
    for (const scope of scopes) this.#declaredAt.set(scope, this.#time);
  }

  record(access: MemoryAccess, { inst, index }: BytecodeSite): void {
    const { sites } = this.#state.code;
    const isConcurrent = (time: number, site: number): boolean =>
      site !== index && areApart(inst, sites[site]!.inst, (scope) => (this.#declaredAt.get(scope) ?? 0) <= time);
    const conflict = this.#history.record(access, this.#time, index, isConcurrent);
    const by = "by an access that '!noalias' and '!alias.scope' set apart from this one";
    if (conflict) throw conflictFault(this.#state, "alias scopes overlap", access, conflict, by);
  }

  save(): SavedMonitor {
    const [history, declaredAt, time] = [this.#history.save(), new Map(this.#declaredAt), this.#time];
    const restore = (): void => {
      history.restore();
      this.#declaredAt = new Map(declaredAt);
      this.#time = time;
    };
    return { bytes: history.bytes, restore };
  }
}

const scopesOf = (state: State): Scopes =>
  state.monitors.find(Scopes, state.depth) ?? state.monitors.open(new Scopes(state));

/** With nothing in the history yet, a declaration changes nothing. */
export function declareScopes(state: State, declaration: Instruction): void {
  state.monitors.find(Scopes, state.depth)?.declare(declaration.scopes?.within ?? []);
}

/** Whether a declaration bears on any check. */
export const declaresScoped = (declaration: Instruction): boolean => scopedIn(declaration.block.fn).size > 0;

export function recordScoped(state: State, access: MemoryAccess, site: BytecodeSite): void {
  scopesOf(state).record(access, site);
}

/**
 * The monitor for a call with scope metadata that is about to begin. It ignores what the callee allocates, which no
 * other access can have touched.
 */
export function scopedCallMonitor(state: State): Monitor {
  const [scopes, site, { lastId }] = [scopesOf(state), state.siteAt(), state.memory.allocations];
  const onAccess = (access: MemoryAccess): void => {
    if (access.allocation.id <= lastId) scopes.record(access, site);
  };
  return { depth: state.depth + 1, watches: Watch.all, onAccess };
}
