// The monitor of one pointer argument, for the length of a call. It checks the pointers based on it against `noalias`,
// `readonly`, `writeonly`, `nofree`, `captures`, `initializes` and `dead_on_return`.
import { Fault, Flag, FnAttr, type Note } from "@phiddle/ir";
import type { Allocation, MemoryAccess } from "../memory/allocations.ts";
import { allocationName } from "../memory/faults.ts";
import type { State } from "../state.ts";
import type { Lane } from "../values/lanes.ts";
import { AccessHistory, type SavedMonitor } from "./access-history.ts";
import type { Contract, ParamContract } from "./contracts.ts";
import { forbiddenUses, Use } from "./memory-effects.ts";
import { type Monitor, Watch } from "./monitors.ts";
import { accessFault, conflictFault, hideBytes } from "./violations.ts";

// The two agents of `noalias`.
const BASED = 1;
const FOREIGN = 2;
const isBased = (agent: number): boolean => agent === BASED;
const isForeign = (agent: number): boolean => agent === FOREIGN;
const never = (): boolean => false;

export class ArgumentMonitor implements Monitor {
  readonly depth: number;
  readonly allocation: Allocation;
  readonly watches: number;
  /** The provenance of what is based on the argument. */
  readonly tag: number;
  readonly #state: State;
  readonly #call: Contract;
  readonly #contract: ParamContract;
  readonly #argument: Lane;
  /** Present if `noalias` may be broken. */
  readonly #accesses: AccessHistory | undefined;
  /** The writes through the argument, if anything depends on them. */
  readonly #writes: AccessHistory | undefined;

  constructor(state: State, call: Contract, contract: ParamContract, argument: Lane, hasAlias: boolean) {
    const { param, forbidden, initializes, isDeadOnReturn } = contract;
    this.#state = state;
    this.#call = call;
    this.#contract = contract;
    this.#argument = argument;
    this.depth = state.depth + 1;
    this.allocation = state.memory.allocations.get(argument.provenance)!;
    this.tag = state.memory.allocations.tags.add(argument.provenance, param.origin);
    this.#accesses = hasAlias ? new AccessHistory() : undefined;
    this.#writes = forbidden & Use.read || initializes || isDeadOnReturn ? new AccessHistory() : undefined;
    const reads = hasAlias || forbidden & Use.read || initializes ? Watch.reads : Watch.none;
    this.watches = reads | (hasAlias || forbidden & Use.write || this.#writes ? Watch.writes : Watch.none);
  }

  onAccess(access: MemoryAccess): void {
    const isOwn = this.#isOwn(access.provenance);
    // A pointer that was made from an integer may be based on the argument, or not.
    if (!isOwn && this.allocation.isGuessed) return;
    const { index } = this.#state.visibleSite;
    const conflict = this.#accesses?.record(access, isOwn ? BASED : FOREIGN, index, isOwn ? isForeign : isBased);
    if (conflict) {
      const by = isOwn ? "earlier through that one" : "earlier through the parameter";
      const fault = conflictFault(
        this.#state,
        `${this.#name} is 'noalias', but another pointer touches the same bytes`,
        access,
        conflict,
        by,
      );
      fault.notes.push(this.#note);
      throw fault;
    }
    if (isOwn && access.isWrite) this.#write(access, index);
    else if (isOwn) this.#read(access);
  }

  onFree(block: Allocation, provenance: number): void {
    if (!(this.#contract.forbidden & Use.free) || !this.#isOwn(provenance)) return;
    const rule = this.#contract.attrs.nofree || this.#call.fnAttrs & FnAttr.noFree ? "'nofree'" : this.#accessRule;
    throw new Fault("ub", `${allocationName(block)} is freed through ${this.#name}, against ${rule}`, undefined, [
      this.#note,
    ]);
  }

  onReturn(result: readonly Lane[]): readonly Lane[] {
    const { param, attrs } = this.#contract;
    const { tags } = this.#state.memory.allocations;
    const { byResult = "any", otherwise = "any" } = attrs.captures ?? {};
    if (this.allocation.status === "live") this.#discard();
    const handedOn = result.map((lane) =>
      this.#isOwn(lane.provenance) ? { ...lane, provenance: this.#argument.provenance } : lane,
    );
    tags.retire(this.tag, otherwise);
    return handedOn.map((lane, at) =>
      lane === result[at] ? lane : { ...lane, provenance: tags.captured(lane.provenance, byResult, param.origin) },
    );
  }

  save(): SavedMonitor {
    const parts = [this.#accesses, this.#writes].flatMap((history) => history?.save() ?? []);
    return {
      bytes: parts.reduce((sum, { bytes }) => sum + bytes, 0),
      restore: () => parts.forEach((part) => part.restore()),
    };
  }

  get #name(): string {
    const { name, id } = this.#contract.param;
    return `'%${name ?? id}' of '@${this.#call.callee.name}'`;
  }

  get #note(): Note {
    return { message: "the parameter is here", origin: this.#contract.param.origin };
  }

  get #accessRule(): string {
    const { access } = this.#contract.attrs;
    return access ? `'${access === "none" ? "readnone" : `${access}only`}'` : "the function's memory effects";
  }

  #isOwn(provenance: number): boolean {
    return this.#state.memory.allocations.tags.isBasedOn(provenance, this.tag);
  }

  #isUnwritten(address: number): boolean {
    return this.#writes!.siteOf(this.allocation, address, true) === undefined;
  }

  #isUninitialised(address: number): boolean {
    const offset = address - Number(this.#argument.bits);
    return (
      this.#contract.initializes!.some(([low, end]) => offset >= low && offset < end) && this.#isUnwritten(address)
    );
  }

  #write(access: MemoryAccess, site: number): void {
    const { forbidden, initializes } = this.#contract;
    if (forbidden & Use.write)
      throw accessFault(`write through ${this.#name}, against ${this.#accessRule}`, access, this.#note);
    if (
      initializes &&
      this.#state.siteAt().inst.flags & (Flag.volatile | Flag.atomic) &&
      this.#isUninitialised(access.address)
    ) {
      throw accessFault(
        `a volatile or atomic write initialises ${this.#name}, against 'initializes'`,
        access,
        this.#note,
      );
    }
    this.#writes?.record(access, BASED, site, never);
  }

  #read(access: MemoryAccess): void {
    const { forbidden, attrs, initializes } = this.#contract;
    if ((forbidden & Use.read) !== 0 && forbiddenUses(attrs, this.#call.fnAttrs) & Use.write) {
      throw accessFault(`read through ${this.#name}, against ${this.#accessRule}`, access, this.#note);
    }
    const reason = (rule: string): string => `${this.#name} was read before it was written, against ${rule}`;
    if (forbidden & Use.read) hideBytes(this.#state, access, reason(this.#accessRule), (at) => this.#isUnwritten(at));
    else if (initializes) hideBytes(this.#state, access, reason("'initializes'"), (at) => this.#isUninitialised(at));
  }

  /** What `initializes` left unwritten becomes undef, and what was written to `dead_on_return` memory poison. */
  #discard(): void {
    const { initializes = [], isDeadOnReturn, attrs } = this.#contract;
    const { bytes } = this.#state.memory;
    const { start, size } = this.allocation;
    const base = Number(this.#argument.bits);
    for (const [low, end] of this.allocation.isGuessed ? [] : initializes) {
      for (let at = Math.max(start, base + low); at < Math.min(start + size, base + end); at++) {
        if (this.#isUnwritten(at)) bytes.blank(at, 1);
      }
    }
    if (!isDeadOnReturn) return;
    const cause = this.#state.cause(`${this.#name} is 'dead_on_return'`);
    for (const at of this.#writes!.written(this.allocation))
      if (at < base + attrs.deadOnReturn!) bytes.poison(at, cause);
  }
}
