version: 1
mistakes:
  - name: host-pointers
    edits: [{from: ">>>(device_in, device_out)", to: ">>>(in, out)"}]
    finding: {kind: host-pointer}
  - name: count-for-bytes
    edits: [{from: "cudaMemcpy(out, device_out, bytes,", to: "cudaMemcpy(out, device_out, count,"}]
    finding: {kind: missed, size: 1000, count: 750}
  - name: allocation-without-sizeof
    edits: [{from: "&device_out, bytes", to: "&device_out, count"}]
    finding: {kind: out-of-bounds, cause: size-without-sizeof, size: 1000, count: 750}
  - name: blocks-for-threads
    edits: [{from: "<<<1, count>>>", to: "<<<count, 1>>>"}]
    finding: {kind: missed, cause: block-index-ignored, size: 1000, count: 999}
  - name: never-copied-back
    edits: [{from: "  cudaMemcpy(out, device_out, bytes, cudaMemcpyDeviceToHost);\n", to: ""}]
    finding: {kind: missed, size: 1000, count: 1000}
  - name: on-the-host
    edits:
      - from: "cudaMemcpy(out, device_out, bytes, cudaMemcpyDeviceToHost);"
        to: "for (int i = 0; i < count; ++i) out[i] = in[i] * in[i];"
    finding: {kind: lab-rule}
