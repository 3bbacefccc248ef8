// Links of version 1, and what they hold. People have such links: add to this list, and never change it.
import { gzipSync } from "node:zlib";
import type { Snapshot } from "../src/index.ts";

/** The fragment of any text, be it no snapshot or no JSON at all. */
export function pack(json: string): string {
  const data = gzipSync(json).toString("base64url");
  return `#v1.${data.length}.${data}`;
}

export const VERSION_1_LINKS: readonly { fragment: string; snapshot: Snapshot }[] = [
  {
    fragment: "#v1.62.H4sIAAAAAAAAA6tWKsjITEnJSVWyMtRRKs4vLUpOVbJSUqrlAgD0bziQGgAAAA",
    snapshot: { phiddle: 1, source: "" },
  },
  {
    fragment:
      "#v1.120.H4sIAAAAAAAAA6tWKsjITEnJSVWyMtRRKs4vLUpOVbJSer97v7XC4ZUKz_YsUvgwf0aDQkxpioWBgUJMqYGBgUFMUUxeTFFMSWpeSkyeUi0XAIbN-XhFAAAA",
    snapshot: { phiddle: 1, source: "﻿; é 漢 😀 \ud800 \u0000\r\n\r\tend\n" },
  },
  {
    fragment:
      "#v1.340.H4sIAAAAAAAAA2WQsWrEMBBE-3yFGDAksMXd5SpBIG1-II3tQrbWPnHKWqzkIhj_e5BDIHDdMvtm2ZkN6Ra8jwx7JuRl1ZFh4XkKwia8Xsy78_65Do2jQ2iGF7N1wlL023ZiTJPNm3Hemz-qGaqsXH6V3MneCQjTKmMJi8DCeQ8C-1Ay7Aanc4ZtryeSNcaeMMdlcLHu9p0QZGJV9v_QytHlgWSZg9QEQQprUi6sICi7nJcxuMKwRVcmJCdcbS0-JK0lg_Dp4soZPWFQdve0BKnvtRvicfRKuIUCe95pewwzxGW8w-IoBntPyIXT0euk7othT_vTD8xATtFwAQAA",
    snapshot: {
      phiddle: 1,
      source: "define i32 @add(i32 %a, i32 %b) {\nentry:\n  %s = add i32 %a, %b\n  ret i32 %s\n}\n",
      function: "add",
      edits: { args: [40, null], globals: {} },
      inferred: { args: [null, 2], globals: {} },
      engine: "interpreter",
      reassociate: true,
      panels: ["Inputs", "Values"],
      breakpoints: [
        { line: 4, hit: 1 },
        { function: "add", block: "entry" },
      ],
      step: 1,
      frame: 0,
    },
  },
  {
    fragment:
      "#v1.306.H4sIAAAAAAAAA4XQwWrDMAwG4PuewvxQ2ECULmaMmlL2Hk0PTi0npo4dbIdtBL_78HbYbrsIJH4-CW1YJmeMZ6hnQo5rujEU7Bpu-1bE2515edxpJWaeE9uT_HCyO5PYDX9GVnbnJ7H1QYjEZU2hD7UPoG-ouBig0CAQXLCcEhuoDTqNGeqywZTPpe11sgMhT7p1F3klWOd9i95dMFBIOpg4g-DjO9SBMLlxgjoeCZkb-lor_Xr2f29uR-WiU_l5QeEF6rB_qfVKGH0ctM9QW60EDqMLjR1imVAfvgD-yRpuPQEAAA",
    snapshot: {
      phiddle: 1,
      source: "func.func @keep(%a: memref<3xi32>, %b: memref<3xf32>) {\n  return\n}\n",
      function: "keep",
      inferred: {
        args: [
          { dtype: "i32", shape: [3], fill: { kind: "random", low: 0, high: 99, seed: 7 } },
          { dtype: "f32", shape: [3], fill: { kind: "ramp", start: 1, step: 0.5 } },
        ],
        globals: {},
      },
      engine: "both",
    },
  },
  {
    fragment:
      "#v1.295.H4sIAAAAAAACA32QwWrDMAyGX8UICh3k0OyY0yAMCn2EZgcllj3TxDa2AwGTd6-Uw2CX-GD0_cj69btC_HVazwRd20AOa5q4BE3GeVKuVV_myvcFG4HL-KHq4JVKVA7Gwe-DhwYiepozdE_owxIxEfw0MB2ly8FDV2HE7LgDCm1FXiT22Jj7-3f_YOHQ_1nbM-vxz9pNrywGxqUsEwyLmabgNYMVKGg51ecue7p02qvXJUJ322X71RdKtOES5X8qYLIS0eCciUeFIxnntHMYUdLXnc8b6f17E1MBAAA",
    snapshot: {
      phiddle: 1,
      source: "define i1 @f(i1 %a, i1 %b) {\n  ret i1 %a\n}\n",
      panels: ["Compare"],
      comparison: {
        basis: "text",
        prefix: "CHECK",
        text: "define i1 @g(i1 %a, i1 %b) {\n  ret i1 %b\n}\n",
        picks: { first: "f", second: "g", stage: 2 },
        pair: { first: "f", second: "g", dump: 0 },
        counterexample: { args: [false, "poison"], globals: {} },
      },
    },
  },
];
