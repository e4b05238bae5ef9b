// The browser's engine and the desktop's must give the same report, field for field.
// This takes a sample. With GRIDWORK_ALL=1, as under the label `slow`, it takes every answer and program.
import assert from "node:assert/strict";
import { execFile, execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildPath, scratchFolder, sourcePath } from "../helpers/program.js";
import { course, SITE } from "./helpers/host.js";
import { ask } from "./helpers/engine.js";

const takesAll = Boolean(process.env.GRIDWORK_ALL);
const cwd = scratchFolder();
const env = { ...process.env, GRIDWORK_WORKBOOK: sourcePath(".") };

/** @param {string} file @param {string} source @param {string[]} args @param {string[]} [words] for the program @returns {Promise<any>} */
function onTheDesktop(file, source, args, words = []) {
  writeFileSync(join(cwd, file), source);
  const command = [...args, "--json", ...(words.length > 0 ? ["--", ...words] : [])];
  return new Promise((resolve) =>
    execFile(buildPath("bin/gridwork"), command, { cwd, env, maxBuffer: 1 << 26 }, (_, out) => resolve(JSON.parse(out))),
  );
}

/** The two compilers word their errors differently, and a limit of time is longer in a browser. @param {any} report */
function comparable(report) {
  return JSON.parse(JSON.stringify(report), (_, value) =>
    value?.kind === "timeout"
      ? { kind: value.kind, cause: value.cause }
      : value?.kind === "compile-error"
        ? { ...value, message: undefined }
        : value,
  );
}

/** @type {{answers: Record<string, Record<string, string>>, causes: string[]}} */
const { answers, causes } = JSON.parse(execFileSync(buildPath("tests/lab_answers"), { env, encoding: "utf8", maxBuffer: 1 << 26 }));
let number = 0;
for (const lab of course.labs) {
  for (const [name, source] of Object.entries(answers[lab.id])) {
    if (number++ % 37 !== 0 && !takesAll) continue;
    test(`${lab.id}: ${name}`, async () => {
      const [here, there] = await Promise.all([
        ask({ command: "check", lab: lab.request, source }),
        onTheDesktop("kernel.cu", source, ["check", lab.id, "--file", "kernel.cu", "--target", "sim"]),
      ]);
      assert.equal(here.type, "result", here.message);
      assert.deepEqual(comparable(here.report), comparable(there));
    });
  }
}

// Two programs make the mistake whose cause their argument names.
for (const folder of ["programs", "faults", "engine-faults", "verdict-faults"]) {
  for (const name of readdirSync(sourcePath(`tests/run/${folder}`)).filter((each) => /^[a-z].*\.cu$/.test(each))) {
    const source = readFileSync(sourcePath(`tests/run/${folder}/${name}`), "utf8");
    if (/#include ("|<thread>)/.test(source)) continue; // A browser runs one file, on one thread.
    for (const words of name.startsWith("causes-in-") ? causes.map((cause) => [cause]) : [[]]) {
      if (number++ % 19 !== 0 && !takesAll) continue;
      test([`${folder}/${name}`, ...words].join(" "), async () => {
        const [here, there] = await Promise.all([
          ask({ command: "run", source, arguments: words }),
          onTheDesktop("program.cu", source, ["run", "program.cu"], words),
        ]);
        assert.equal(here.type, "result", here.message);
        assert.deepEqual(comparable(here.report), comparable(there));
      });
    }
  }
}

const examples = readdirSync(SITE)
  .filter((name) => name.endsWith(".html"))
  .flatMap((name) => [...readFileSync(join(SITE, name), "utf8").matchAll(/data-example="([^"]*)"(?: data-arguments="([^"]*)")?/g)]);
assert.ok(examples.length > 0);
for (const command of new Set(examples.map(([, file, words = ""]) => `${file} ${words}`.trim()))) {
  if (number++ % 13 !== 0 && !takesAll) continue;
  test(command, async () => {
    const [file, ...words] = command.split(" ");
    const source = readFileSync(join(SITE, file), "utf8");
    const [here, there] = await Promise.all([
      ask({ command: "run", source, arguments: words }),
      onTheDesktop("program.cu", source, ["run", "program.cu"], words),
    ]);
    assert.equal(here.type, "result", here.message);
    assert.ok(!there.findings.some((/** @type {{kind: string}} */ { kind }) => ["compile-error", "unsupported"].includes(kind)));
    // One example prints a time.
    assert.deepEqual(comparable({ ...here.report, stdout: "" }), comparable({ ...there, stdout: "" }));
  });
}
