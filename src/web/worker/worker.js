// The engine's front door. A page posts one request at a time, and gets progress and then a result or an error.
//
//   {command: "check", lab, source}                  {passed, report, text, html, hint}
//   {command: "explain", lab, source, size?, at?}    {text}
//   {command: "run", source, arguments?}             {passed, report, text, html, out}
//   {command: "apply", lab, source, width, height, pixels}      {passed, report, text, html, painted, pixels?}
import { DownloadError, download } from "./downloads.js";
import { Compiler } from "./compiler.js";
import { Engine } from "./engine.js";

/** @type {Engine | undefined} */
let engine;

async function startEngine() {
  const files = await download((loaded, total) => postMessage({ type: "progress", loaded, total }));
  return Engine.load(files, await Compiler.load(files));
}

/** @param {{command: string, source: string, pixels?: Uint8Array}} request */
async function answer({ source, pixels, ...request }) {
  engine ??= await startEngine();
  postMessage({ type: "working" });
  const encoder = new TextEncoder();
  /** @type {Record<string, Uint8Array>} */
  const work = {
    "request.json": encoder.encode(JSON.stringify(request)),
    [request.command === "run" ? "program.cu" : "kernel.cu"]: encoder.encode(source),
    ...(pixels && { pixels }),
  };
  const { files, err } = engine.run({ command: ["gridwork"] }, { work });
  const after = /** @type {Record<string, Uint8Array>} */ (files.work);
  if (!after["reply.json"]) throw new Error(new TextDecoder().decode(err) || "the engine stopped with no result");
  return { ...JSON.parse(new TextDecoder().decode(after["reply.json"])), pixels: after.pixels };
}

addEventListener("message", async ({ data }) => {
  try {
    postMessage(await answer(data));
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    postMessage({ type: "error", kind: error instanceof DownloadError ? "download" : "broken", message });
  }
});
