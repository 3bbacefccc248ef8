// `malloc` and its family.
import { type Host, type HostFunction, NULL, type Pointer } from "../../host.ts";
import { EINVAL, type HostFunctions, isNull, nextSize, pointerBits } from "../c-data.ts";

export const MALLOC_ALIGN = 16;

const isPowerOfTwo = (number: number): boolean => Number.isInteger(Math.log2(number));

/** Null for a size that no object can have. One that is merely more than a run may use is a `limit`. */
export function allocate(host: Host, size: number, align = MALLOC_ALIGN): Pointer {
  if (size >= 2 ** (pointerBits(host) - 1) || !isPowerOfTwo(align)) return NULL;
  return host.allocate(size, align);
}

export function allocateZeroed(host: Host, size: number, align = MALLOC_ALIGN): Pointer {
  const block = allocate(host, size, align);
  if (!isNull(block) && size > 0) host.write(block, new Uint8Array(size));
  return block;
}

export function free(host: Host, block: Pointer): void {
  if (!isNull(block)) host.free(block);
}

export function reallocate(host: Host, old: Pointer, size: number, align = MALLOC_ALIGN): Pointer {
  if (isNull(old)) return allocate(host, size, align);
  const kept = Math.min(size, host.sizeOf(old));
  const block = size === 0 ? NULL : allocate(host, size, align);
  if (size > 0 && isNull(block)) return NULL;
  if (kept > 0) host.copy(block, old, kept);
  host.free(old);
  return block;
}

const alignedAlloc: HostFunction = (host, args) => {
  const align = nextSize(host, args);
  return allocate(host, nextSize(host, args), Math.max(align, MALLOC_ALIGN));
};

export const HEAP: HostFunctions = {
  malloc: (host, args) => allocate(host, nextSize(host, args)),
  calloc: (host, args) => allocateZeroed(host, nextSize(host, args) * nextSize(host, args)),
  realloc: (host, args) => reallocate(host, args.pointer(), nextSize(host, args)),
  free: (host, args) => free(host, args.pointer()),
  aligned_alloc: alignedAlloc,
  memalign: alignedAlloc,
  posix_memalign(host, args) {
    const [result, align, size] = [args.pointer(), nextSize(host, args), nextSize(host, args)];
    if (!isPowerOfTwo(align) || align < host.layout.pointerSize) return EINVAL;
    host.writePointer(result, host.allocate(size, Math.max(align, MALLOC_ALIGN)));
    return 0n;
  },
};
