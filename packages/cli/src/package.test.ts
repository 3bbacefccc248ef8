// What a user who installs the package gets: its files, the library, and the served page.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import manifest from "../../../package.json";
import { buildPackage, PAGE } from "../test/package.ts";

const checkout = resolve(import.meta.dirname, "../../..");
const folder = buildPackage();
const inFolder = { cwd: folder, encoding: "utf8", timeout: 50_000 } as const;

const SOURCE = `define double @invert(double %x) {
  %y = fdiv double 1.0, %x
  ret double %y
}
define void @spin() {
entry:
  br label %loop
loop:
  br label %loop
}`;

/** The script must end by itself, so this also shows that the library lets it. */
function evaluate(expression: string): unknown {
  const script = `import * as phiddle from "phiddle";
    const { check, run, compare, emit } = phiddle;
    const source = ${JSON.stringify(SOURCE)};
    console.log(JSON.stringify(await Promise.all(${expression})));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script], inFolder));
}

test("the package holds what it names, and no source, map or path of the checkout", () => {
  const [{ files }] = JSON.parse(execFileSync("npm", ["pack", "--dry-run", "--json"], inFolder));
  const paths: string[] = files.map(({ path }: { path: string }) => path);
  const named = [manifest.bin.phiddle, ...Object.values(manifest.exports["."]), "dist/index.html"];
  expect(paths).toEqual(expect.arrayContaining(named.map((path) => path.replace("./", ""))));
  expect(paths.filter((path) => /\.map$|\.test\.|(?<!\.d)\.ts$/.test(path))).toEqual([]);
  expect(paths.filter((path) => readFileSync(join(folder, path), "utf8").includes(`${checkout}/packages`))).toEqual([]);
});

test("the library has four functions, and nothing else can be imported", () => {
  expect(
    evaluate(`[Object.keys(phiddle), import("phiddle/packages/cli/dist/worker.js").catch((e) => e.code)]`),
  ).toEqual([["check", "compare", "emit", "run"], "ERR_PACKAGE_PATH_NOT_EXPORTED"]);
});

test("calls that overlap get their own replies, even after one that never ends", () => {
  const replies = evaluate(`[
    ...["wasm", "interpreter"].map((engine) => run({ source, function: "spin", engine, seconds: 0.2 })),
    ...[4, -0, Infinity, NaN].map((x) => run({ source, args: [x] })),
    check({ source }),
    compare({ source, against: { stage: -1 }, trials: 5 }),
    emit({ source, to: "wat" }),
  ]`);
  expect(replies).toMatchObject([
    { status: "limit" },
    { status: "limit" },
    ...[0.25, "-inf", 0, "nan"].map((result) => ({ returns: [result] })),
    { functions: [{ name: "invert" }, { name: "spin" }] },
    { verdict: "agree" },
    { text: expect.stringContaining("f64.div") },
  ]);
});

test("a bad request gets a reply", () => {
  const requests = `[undefined, null, "text", { source: 1 }, { source, args: [1n] }, { source, globals: globalThis }]`;
  expect(evaluate(`${requests}.map(run)`)).toMatchObject(Array(6).fill({ status: "invalid" }));
});

test("the types stand alone", () => {
  writeFileSync(
    join(folder, "use.ts"),
    `import { run, type RunReply } from "phiddle";
    export const reply: RunReply = await run({ source: "", args: [1, null, { dtype: "f32", shape: [2] }] });
    // @ts-expect-error
    await run({ source: "", engine: "jit" });`,
  );
  const tsc = join(checkout, "node_modules/typescript/bin/tsc");
  const flags = ["--noEmit", "--module", "nodenext", "--lib", "es2022"];
  expect(spawnSync(process.execPath, [tsc, ...flags, "use.ts"], inFolder)).toMatchObject({ status: 0, stdout: "" });
});

test("serve gives the site and nothing beside it, and says when its port is taken", async () => {
  const serve = [manifest.bin.phiddle, "serve", "--port"];
  const server = spawn(process.execPath, [...serve, process.env.PHIDDLE_PORT ?? "0"], { cwd: folder });
  onTestFinished(() => void server.kill());
  const page = new URL(String(await once(server.stdout, "data")));
  expect(page.hostname).toBe("127.0.0.1");
  expect(await (await fetch(page)).text()).toBe(PAGE);
  expect((await fetch(`${page.href}..%2fpackage.json`)).status).toBe(403);
  const statusOf = async (path: string, headers = {}): Promise<number> =>
    (await once(get(page, { path, headers }), "response"))[0].resume().statusCode;
  expect(await statusOf("/", { range: "bytes=5-2" })).toBe(416);
  expect(await statusOf("/", { range: "bytes=2-5" })).toBe(206);
  expect(await statusOf("/%")).toBe(400);
  expect(await statusOf("/%00")).toBe(400);
  expect(await statusOf("/?a=b", { host: `localhost:${page.port}` })).toBe(200);
  expect(await statusOf("/", { host: `localhost.example:${page.port}` })).toBe(403);
  rmSync(join(folder, "dist/index.html"));
  expect(await statusOf("/")).toBe(404);
  writeFileSync(join(folder, "dist/index.html"), PAGE);
  expect(spawnSync(process.execPath, [...serve, page.port], inFolder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/already in use.*--port/),
  });
});
