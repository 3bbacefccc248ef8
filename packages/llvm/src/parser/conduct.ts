// What function attributes promise of a call: which memory it leaves alone, and whether it returns.
import { Conduct } from "@phiddle/ir";

const { noArgumentRead, noArgumentWrite, noHiddenRead, noHiddenWrite, noGlobalRead, noGlobalWrite } = Conduct;
const NO_READ = noArgumentRead | noHiddenRead | noGlobalRead;
const NO_WRITE = noArgumentWrite | noHiddenWrite | noGlobalWrite;

const ACCESSES = new Map(Object.entries({ none: NO_READ | NO_WRITE, read: NO_WRITE, write: NO_READ }));
const ARGUMENTS = noArgumentRead | noArgumentWrite;
const HIDDEN = noHiddenRead | noHiddenWrite;
const GLOBALS = noGlobalRead | noGlobalWrite;

const WORDS = new Map(
  Object.entries({
    readnone: NO_READ | NO_WRITE,
    readonly: NO_WRITE,
    writeonly: NO_READ,
    argmemonly: HIDDEN | GLOBALS,
    inaccessiblememonly: ARGUMENTS | GLOBALS,
    inaccessiblemem_or_argmemonly: GLOBALS,
    willreturn: Conduct.willReturn,
    speculatable: Conduct.willReturn,
    noreturn: Conduct.noReturn,
    allockind: Conduct.special,
    allocsize: Conduct.special,
    returns_twice: Conduct.special,
    '"alloc-family"': Conduct.special,
    '"vector-function-abi-variant"': Conduct.special,
  }),
);

/** `effects` is such as `read, argmem: readwrite`. */
function conductOfMemory(effects: string): number {
  const usual = /^\s*(\w+)\s*(?:,|$)/.exec(effects)?.[1] ?? "none";
  const promised = (access: string): number => ACCESSES.get(access) ?? 0;
  const at = (location: string): number => promised(new RegExp(`${location}:\\s*(\\w+)`).exec(effects)?.[1] ?? usual);
  return (at("argmem") & ARGUMENTS) | (at("inaccessiblemem") & HIDDEN) | (promised(usual) & GLOBALS);
}

/** A mask of `Conduct`, for the text of some attributes. */
export function conductOf(attributes: string): number {
  let conduct = 0;
  for (const [word, effects] of attributes.matchAll(/memory\s*\(([^)]*)\)|"[^"]*"|;.*|\w+/g)) {
    conduct |= effects === undefined ? (WORDS.get(word) ?? 0) : conductOfMemory(effects);
  }
  return conduct;
}
