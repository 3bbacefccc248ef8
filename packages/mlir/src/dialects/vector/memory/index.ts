import type { Dialect } from "../../dialect.ts";
import { yieldTo } from "../../yield.ts";
import { loadOp, storeOp } from "./loads.ts";
import { maskOp } from "./mask.ts";
import { transferRead, transferWrite } from "./transfers.ts";
import { typeCast } from "./type-cast.ts";

export const MEMORY_OPS: Dialect["ops"] = {
  transfer_read: transferRead,
  transfer_write: transferWrite,
  load: loadOp("plain"),
  store: storeOp("plain"),
  maskedload: loadOp("masked"),
  maskedstore: storeOp("masked"),
  gather: loadOp("indexed"),
  scatter: storeOp("indexed"),
  expandload: loadOp("compressed"),
  compressstore: storeOp("compressed"),
  type_cast: typeCast,
  mask: maskOp,
  yield: yieldTo("vector.mask"),
};
