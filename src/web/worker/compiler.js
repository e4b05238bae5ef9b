// clang and its linker, as programs that the engine can run.
import { clangFiles } from "./clang-files.js";
import { Exit, runLLVM } from "@yowasp/clang";
import { unzipSync } from "fflate";
import { fileAt, putFile, treeOf } from "./files.js";
import { ABORTED, Output } from "./output.js";
import { openingIncludes } from "./preamble.js";

/** @import { Tree } from "./files.js" */
/** @import { Finished } from "./output.js" */

const MOST_PRECOMPILED = 8;
const PRECOMPILE = ["-emit-pch", "-fpch-instantiate-templates", "-fno-pch-timestamp"];

export class Compiler {
  /** @type {Map<string, Uint8Array | undefined>} The one that was used longest ago comes first. */
  #precompiled = new Map();

  /** @param {Tree} resources /sysroot and /share */
  constructor(resources) {
    this.resources = resources;
  }

  /** @param {Record<string, Uint8Array<ArrayBuffer>>} downloaded */
  static async load(downloaded) {
    for (const [name, bytes] of Object.entries(downloaded)) clangFiles.set(name, bytes);
    clangFiles.set("llvm-resources.tar", new Uint8Array()); // Its C library has no 64-bit pointers.
    await runLLVM(undefined, {}, { fetchProgress() {} });
    clangFiles.clear();
    return new Compiler(treeOf(unzipSync(downloaded["resources.zip"])));
  }

  /**
   * @param {string[]} command as web/engine/clang.cpp makes it
   * @param {Tree} files
   * @returns {Finished}
   */
  run(command, files) {
    const divide = command.indexOf("--");
    if (divide < 0) return this.#runLLVM(command, files);
    const language = command.slice(0, divide);
    const action = command.slice(divide + 1);
    const source = new TextDecoder().decode(fileAt(files, action[action.length - 1]));
    const includes = openingIncludes(source);
    const headers = this.#precompile(language, includes);
    // Unless it has looked a header up already, clang opens it even to skip it, and soon has too many files open.
    const flags = headers ? ["-include-pch", "/headers.pch", "-fmodules-validate-system-headers"] : [];
    const list = new TextEncoder().encode(includes);
    return this.#runLLVM([...language, ...flags, ...action], { ...files, "headers.h": list, ...(headers && { "headers.pch": headers }) });
  }

  /**
   * Headers take seconds here, and seldom change. If they fail, the plain compile will say why.
   * @param {string[]} language
   * @param {string} includes
   */
  #precompile(language, includes) {
    const key = `${language} ${includes}`;
    const make = () =>
      this.#runLLVM([...language, ...PRECOMPILE, "-o", "/tmp/headers.pch", "/headers.h"], {
        "headers.h": new TextEncoder().encode(includes),
        tmp: {},
      });
    const headers = this.#precompiled.has(key) ? this.#precompiled.get(key) : fileAt(make().files, "/tmp/headers.pch");
    this.#precompiled.delete(key);
    this.#precompiled.set(key, headers);
    if (this.#precompiled.size > MOST_PRECOMPILED) this.#precompiled.delete([...this.#precompiled.keys()][0]);
    return headers;
  }

  /**
   * @param {string[]} command
   * @param {Tree} files
   * @returns {Finished}
   */
  #runLLVM(command, files) {
    const out = new Output();
    const err = new Output();
    const options = { stdout: out.add, stderr: err.add, synchronously: true, decodeASCII: false };
    // The result goes by standard output, since the package copies a whole file at each small write to it.
    const resultAt = command.indexOf("-o") + 1;
    try {
      const inputs = { ...files, ...this.resources };
      const made = { tmp: /** @type {Tree} */ (runLLVM(command.with(resultAt, "-"), inputs, options)).tmp };
      putFile(made, command[resultAt], out.bytes());
      return { end: "exited", status: 0, out: new Uint8Array(), err: err.bytes(), files: made };
    } catch (error) {
      const hasFailed = error instanceof Exit;
      const streams = { out: new Uint8Array(), err: err.bytes(), files: {} };
      return hasFailed ? { end: "exited", status: 1, ...streams } : { end: "signalled", status: ABORTED, ...streams };
    }
  }
}
