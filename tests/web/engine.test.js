// What the desktop gets from Linux, the browser's engine must do by itself.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { sourcePath } from "../helpers/program.js";
import { ask } from "./helpers/engine.js";

/** @param {string} body main's, which is on line 5 @param {string} [before] on line 4 */
function run(body, before = "") {
  const headers = "#include <assert.h>\n#include <stdio.h>\n#include <stdexcept>";
  return ask({ command: "run", source: `${headers}\n${before}\nint main(int count, char** words) { ${body} }`, arguments: ["one", "t w o"] });
}

/** @type {[string, string, string, string, RegExp, number?][]} */
const ENDINGS = [
  ["a null pointer", "", "return *(volatile int*)0;", "crash", /segmentation fault/, 5],
  ["a null function", "", "void (*volatile f)() = 0; f();", "crash", /segmentation fault/, 5],
  ["endless recursion", "int f(int n) { int a[99] = {n}; return f(n + 1) + a[n % 99]; }", "return f(0);", "crash", /stack/, 4],
  ["a division by zero", "", "return 1 / (count - 3);", "crash", /divided an integer by zero/, 5],
  ["an assertion", "", "assert(count == 9);", "crash", /assert\(count == 9\) failed/, 5],
  ["an uncaught exception", "", 'throw std::runtime_error("x");', "crash", /aborted/],
  ["a function that is not defined", "int missing(float);", "return missing(1);", "compile-error", /missing\(float\) is used but never defined/],
  ["a thread", "#include <pthread.h>", "pthread_t t; return pthread_create(&t, 0, 0, 0);", "unsupported", /threads in host code/],
  ["too much memory", "", "for (;;) *(volatile char*)malloc(1 << 28) = 1;", "crash", /more than 2 GiB/],
  ["too much output", "", 'for (;;) printf("%9999d", 1);', "crash", /printed more than/],
  ["device memory on the host", "", "int* p; cudaMalloc(&p, 4); return *p;", "host-pointer", /./, 5],
];
for (const [name, before, body, kind, message, line] of ENDINGS) {
  test(`${name} in host code gets a verdict`, async () => {
    const { passed, report } = await run(body, before);
    const [finding] = report.findings;
    assert.deepEqual([passed, finding.kind], [false, kind]);
    assert.match(finding.message, message);
    if (line) assert.equal(finding.line, line);
  });
}

test("host code has arguments, 64-bit types, exceptions, files and an exit status", async () => {
  const { out, report } = await run(`
    try { throw std::runtime_error(words[2]); } catch (const std::exception& error) { puts(error.what()); }
    FILE* file = fopen("note.txt", "w"); fprintf(file, "%zu", sizeof(size_t) + sizeof(long)); fclose(file);
    int sum = 0; fscanf(fopen("note.txt", "r"), "%d", &sum); printf("%d\\n", sum); return 7;`);
  assert.deepEqual([out, report.program_exit], ["t w o\n16\n", 7]);
});

test("the C library can use managed memory", async () => {
  const { out, passed } = await run(
    'char* text; cudaMallocManaged(&text, 9); strcpy(text, "abc"); raise<<<1, 3>>>(text); cudaDeviceSynchronize(); puts(text);',
    "__global__ void raise(char* text) { text[threadIdx.x] -= 32; }",
  );
  assert.deepEqual([out, passed], ["ABC\n", true]);
});

test("host code cannot open the runner's channel", async () => {
  const { out } = await run('printf("%d", fopen("/dev/stream3", "w") == nullptr);');
  assert.equal(out, "1");
});

test("a macro that comes before a header still changes it", async () => {
  const source = "#include <stdio.h>\n#define NDEBUG\n#include <assert.h>\nint main() { assert(false); }";
  assert.equal((await ask({ command: "run", source })).passed, true);
});

test("a program whose compile leads back into its precompiled headers still runs", async () => {
  const source = readFileSync(sourcePath("tests/run/programs/warps.cu"), "utf8");
  assert.deepEqual((await ask({ command: "run", source })).report.findings, []);
});

test("a buffer that is larger than a browser's memory can be filled, copied and used in parts", async () => {
  const { out, passed } = await run(
    `const size_t size = 5ull << 30; char* far; char* near; char text[9] = "abcdefg";
     cudaMalloc(&far, size); cudaMalloc(&near, 8); cudaMemset(far, 'x', size); far += size - 1284;
     cudaMemcpy(far, text, 3, cudaMemcpyDefault); raise<<<1, 6>>>(far); cudaMemcpy(near, far, 8, cudaMemcpyDefault);
     cudaMemcpy(far - 9999, near, 8, cudaMemcpyDefault); cudaMemcpy(text, far - 9999, 8, cudaMemcpyDefault); puts(text);`,
    "__global__ void raise(char* text) { text[threadIdx.x] -= 32; }",
  );
  assert.deepEqual([out, passed], ["ABCXXXxx\n", true]);
});

test("what such a buffer cannot do is unsupported", async () => {
  const { report } = await run(
    "Seven* items; cudaMalloc(&items, 3ull << 30); clear<<<4, 256>>>(items);",
    "struct Seven { char bytes[7]; }; __global__ void clear(Seven* items) { Seven none{}; items[blockIdx.x * 256 + threadIdx.x] = none; }",
  );
  assert.deepEqual(report.findings.map((/** @type {{kind: string}} */ { kind }) => kind), ["unsupported"]);
});

test("large headers may come after other lines", async () => {
  const headers = ["algorithm", "iostream", "map", "random", "vector"].map((name) => `#include <${name}>\n`).join("");
  const { out } = await ask({ command: "run", source: `#include <string>\n#define N 3\n${headers}int main() { std::cout << N; }` });
  assert.equal(out, "3");
});

test("a kernel can take lambdas and types from a main that has parameters", async () => {
  const source = `#include <cstdio>
template <class Work> __global__ void each(int* a, Work work) { work(a); }
int main(int, char* arguments[]) {
  int* a;
  cudaMallocManaged(&a, sizeof(int));
  struct Twice { __device__ void operator()(int* c) const { *c *= 2; } };
  each<<<1, 1>>>(a, [] __device__(int* c) { *c = 3; });
  each<<<1, 1>>>(a, [] __device__(int* c) { *c += 4; });
  each<<<1, 1>>>(a, Twice());
  cudaDeviceSynchronize();
  std::printf("%d", *a);
}`;
  const { report, out } = await ask({ command: "run", source });
  assert.deepEqual(report.findings, []);
  assert.equal(out, "14");
});
