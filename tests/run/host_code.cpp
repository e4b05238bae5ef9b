#include <fcntl.h>
#include <fmt/core.h>
#include <unistd.h>

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "run/running.hpp"

namespace gridwork::testing {

using Catch::Matchers::ContainsSubstring;

TEST_CASE("host code may use OpenMP, and plain C++ may use the runtime") {
  const ScratchFolder scratch;
  write_file(
      scratch / "kernel.cu",
      "__global__ void add(int* a) { a[threadIdx.x] += 1; }\nvoid add_one(int* a) { add<<<1, 8>>>(a); }\n");
  write_file(scratch / "main.cpp", R"(#include <cuda_runtime.h>
    #include <omp.h>
    #include <cstdio>
    void add_one(int* a);
    int main() {
      int* a;
      cudaMallocManaged(&a, 8 * sizeof(int));
      #pragma omp parallel num_threads(8)
      a[omp_get_thread_num()] = omp_get_num_threads();
      add_one(a);
      cudaDeviceSynchronize();
      std::printf("%d", a[7]);
    })");
  const auto report = run_json({scratch / "main.cpp", scratch / "kernel.cu"});
  INFO(report.dump());
  CHECK(report["stdout"] == "9");
  CHECK(report["findings"].empty());
}

TEST_CASE("a name that CUDA 13 dropped runs, with a warning") {
  const auto report = run_source(
      "int main() { cudaDeviceProp p; cudaGetDeviceProperties(&p, 0);\n cudaThreadSynchronize();\n return "
      "p.clockRate == 0; }");
  INFO(report.dump());
  CHECK(report["exit"] == 0);
  REQUIRE(report["findings"].size() == 2);
  CHECK(report["findings"][0]["severity"] == "warning");
  CHECK(report["findings"][0]["line"] == 2);
  CHECK_THAT(report["findings"][0].dump(), ContainsSubstring("cudaDeviceSynchronize"));
}

TEST_CASE(
    "findings from before a time-out are kept, and a launch that advances is told from one that is stuck") {
  const std::string source = R"(
    __global__ void stray(int* a) { a[1] = 0; }
    __global__ void slow(int turns) { for (int i = 0; i != turns; i += 2) {} }
    int main() { int* a; cudaMalloc(&a, 4); stray<<<1, 1>>>(a); slow<<<10000000, 256>>>(TURNS); })";
  const auto advancing = run_source(source, {"-DTURNS=200", "--timeout", "0.5"})["findings"];
  CHECK_THAT(advancing.dump(), ContainsSubstring("of its blocks") && ContainsSubstring("s in all") &&
                                   ContainsSubstring("out-of-bounds"));
  const auto stuck = run_source(source, {"-DTURNS=1", "--timeout", "0.3"})["findings"];
  CHECK_THAT(stuck.dump(), ContainsSubstring("never ends") && !ContainsSubstring("advancing"));
}

TEST_CASE("time asleep is not processor time") {
  CHECK(run_source("#include <unistd.h>\nint main() { usleep(700000); }", {"--timeout", "0.5"})["exit"] == 0);
}

TEST_CASE("a long run shows its progress on a terminal") {
  const int terminal = posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK);
  REQUIRE(unlockpt(terminal) == 0);
  const ScratchFolder scratch;
  write_file(
      scratch / "long.cu",
      "__global__ void slow() { for (int i = 0; i < 99; ++i) {} }\nint main() { slow<<<1 << 30, 256>>>(); }");
  const auto result = run_process({.command = {"sh", "-c", R"("$0" run "$1" --timeout 1.4 2>"$2")",
                                               program_path(), scratch / "long.cu", ptsname(terminal)}});
  std::string shown(1000, '\0');
  shown.resize(std::max<ssize_t>(read(terminal, shown.data(), shown.size()), 0));
  close(terminal);
  CHECK_THAT(shown, ContainsSubstring("running slow: under 1% of its blocks"));
  CHECK_THAT(result.out, !ContainsSubstring("running slow"));
}

TEST_CASE("the stated limits hold under ulimit -v") {
  const ScratchFolder scratch;
  const auto findings_for = [&](const std::string& source) {
    write_file(scratch / "mine.cu", source);
    return json_of(run_process({.command = {"sh", "-c", R"(ulimit -v 8000000 && exec "$0" run "$1" --json)",
                                            program_path(), scratch / "mine.cu"}}))["findings"]
        .dump();
  };
  const std::string last_byte =
      "__global__ void k(char* a, size_t n) {{ a[n - 1] = 1; }}\n"
      "int main() {{ char* a; const size_t n = {}ULL << 30; if (!cudaMalloc(&a, n)) k<<<1, 1>>>(a, n); }}";
  CHECK(findings_for(fmt::format(fmt::runtime(last_byte), 6)) == "[]");
  CHECK_THAT(findings_for(fmt::format(fmt::runtime(last_byte), 8)), ContainsSubstring("ulimit -v"));
  CHECK_THAT(findings_for("__device__ int f(int n) { return f(n + 1) + 1; }\n__global__ void k() { f(0); "
                          "}\nint main() { k<<<1, 1024>>>(); }"),
             ContainsSubstring("640 KiB"));
}

TEST_CASE("sectors per request and divergent branches are counted by line") {
  const auto launch = run_source(R"(__global__ void k(const float* in, float* out) {
      float sum = 0;
      for (int i = 0; i < 8; ++i) sum += in[threadIdx.x * 8 + i];
      if (threadIdx.x < 40) out[threadIdx.x] = sum;
    }
    int main() { float* a; cudaMalloc(&a, 4096); cudaMemset(a, 0, 4096); k<<<1, 96>>>(a, a + 800); })")
      ["launches"][0];
  INFO(launch.dump());
  // Each lane walks along its own sector: 32 new ones for a warp, and all 32 again in each of 8 requests.
  CHECK(launch["lines"][0]["sectors"] == 3 * 32);
  CHECK(launch["lines"][0]["sectors_per_request"] == 32);
  CHECK(launch["lines"][1]["sectors_per_request"] == 2.5);
  REQUIRE(launch["branches"].size() == 1);
  CHECK(launch["branches"][0]["line"] == 4);
  CHECK(launch["branches"][0]["reached"] == 3);
  CHECK(launch["branches"][0]["divergent"] == 1);
}

TEST_CASE("OpenMP and a constexpr array of the device work together") {
  const auto report = run_source(R"(#include <omp.h>
    __device__ constexpr int kTaps[3] = {1, 2, 4};
    __global__ void look_up(int* a) { a[threadIdx.x] = kTaps[threadIdx.x]; }
    int main() {
      int* a;
      cudaMallocManaged(&a, 3 * sizeof(int));
      look_up<<<1, 3>>>(a);
      cudaDeviceSynchronize();
      return a[2] - 4 + omp_get_thread_num();
    })");
  INFO(report.dump());
  CHECK(report["exit"] == 0);
}

TEST_CASE("a missing sizeof and a missing guard are both named, unless something tells them apart") {
  const auto causes = [](const std::string& bytes, const std::string& count) {
    const auto finding = run_source(
        "__global__ void set(int* a, int n) { a[threadIdx.x] = n; }\n"
        "int main() { int* a; cudaMalloc(&a, " +
        bytes + "); set<<<1, " + bytes + ">>>(a, " + count + "); }")["findings"][0];
    return finding.value("cause", "") + " " + finding.value("or_cause", "");
  };
  CHECK(causes("64", "0") == "guard-missing size-without-sizeof");
  CHECK(causes("64", "16") == "guard-missing ");
  CHECK(causes("63", "0") == "size-without-sizeof ");
}

TEST_CASE("each size that lacks its sizeof is named at its own line") {
  const auto report =
      run_source(R"(__global__ void set(int* a, int* b, int n) { a[threadIdx.x] = n; b[threadIdx.x] = n; }
    int main() {
      int *a, *b;
      cudaMalloc(&a, 64);
      cudaMalloc(&b, 64);
      set<<<1, 64>>>(a, b, 64);
    })");
  INFO(report.dump());
  REQUIRE(report["findings"].size() == 2);
  CHECK(report["findings"][0].value("explanation", "").starts_with("The size at line 4 "));
  CHECK(report["findings"][1].value("explanation", "").starts_with("The size at line 5 "));
}

TEST_CASE("a line of another file is named with its file") {
  const ScratchFolder scratch;
  write_file(scratch / "memory.cu", "void release(int* a) {\n  cudaFree(a);\n}\n");
  write_file(scratch / "main.cu",
             "void release(int* a);\n__global__ void set(int* a) { *a = 1; }\n"
             "int main() { int* a; cudaMalloc(&a, 4); release(a); set<<<1, 1>>>(a); }\n");
  const auto report = run_json({scratch / "main.cu", scratch / "memory.cu"});
  CHECK(report["findings"].at(0)["explanation"] == "It was freed at line 2 of memory.cu.");

  write_file(scratch / "memory.cu",
             "int* reserve(int count) {\n  int* a;\n  cudaMalloc(&a, count);\n  return a;\n}\n");
  write_file(
      scratch / "main.cu",
      "int* reserve(int);\n__global__ void set(int* a, int n) { if (threadIdx.x < n) a[threadIdx.x] = 1; }\n"
      "int main() { set<<<1, 64>>>(reserve(40), 40); }\n");
  const auto too_small = run_json({scratch / "main.cu", scratch / "memory.cu"});
  CHECK(too_small["findings"]
            .at(0)
            .value("explanation", "")
            .starts_with("The size at line 3 of memory.cu is 40 "));
}

}  // namespace gridwork::testing
