#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "course/solution.hpp"
#include "helpers/program.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gridwork::testing {
namespace {

using Catch::Matchers::ContainsSubstring;

std::filesystem::path clangd() {
  for (const char* name : {"clangd", "clangd-14"}) {
    if (const auto found = find_program(name); found && has_simulator()) return *found;
  }
  SKIP("it needs clangd, and a build with the simulator");
  return {};
}

/// The errors that clangd shows for a file.
std::string underlined(const std::filesystem::path& file, const std::string& text) {
  write_file(file, text);
  // Naming a line past the end spares the trial of every editor feature at every token.
  const auto result = run_process({.command = {clangd(), "--check=" + file.string(), "--check-lines=9999"}});
  REQUIRE_THAT(result.err, ContainsSubstring("All checks completed"));
  std::string errors;
  for (const auto& line : split_lines(result.err)) {
    if (line.starts_with("E[")) errors += line + "\n";
  }
  return errors;
}

constexpr const char* kRightCode = R"(#include <cuda_runtime.h>
#include <algorithm>
#include <cassert>
#include <cmath>
#include <cstdio>
#include <iostream>
#include <vector>
__constant__ float weight;
__device__ int twice(int i) { return 2 * i; }
__global__ void __launch_bounds__(256) kernel(float* out, int count) {
  __shared__ uchar4 tile[4];
  const int i = twice(blockIdx.x * blockDim.x + threadIdx.x);
  tile[0] = make_uchar4(1, 2, 3, 4);
  __syncthreads();
  assert(i < count);
  printf("%d\n", min(i, warpSize));
  atomicAdd(out, sqrtf(weight) + std::sqrt(__shfl_down_sync(~0u, 1.0f, 1)));
}
void launch(float* out) { kernel<<<dim3(2, 2), std::min(32, 64)>>>(out, std::vector<int>(3).size()); }
)";

}  // namespace

TEST_CASE("clangd knows CUDA in a lab's file") {
  const ScratchFolder workbook;
  SECTION("in a workbook from init") { REQUIRE(run_gridwork({"init", workbook.path()}).succeeded()); }
  SECTION("in a checkout") {
    for (const char* name : {".clang-tidy", "labs/.clang-tidy", "labs/compile_flags.txt"})
      write_file(workbook / name, read_file(source_path(name)));
    create_directory_symlink(source_path("src"), workbook / "src");
    create_directory(workbook / ".gridwork");
    create_directory_symlink(program_path().parent_path().parent_path(), workbook / ".gridwork/build");
  }
  const auto file = workbook / "labs/05a-greyscale/kernel.cu";
  const auto in_right_code = underlined(file, kRightCode);  // outside CHECK, as it may skip
  CHECK(in_right_code.empty());
  CHECK(underlined(file, read_file(source_path("solutions/05a-greyscale/kernel.cu"))).empty());
  CHECK_THAT(underlined(file,
                        "int one() { return 1; }\n__global__ void k(int* p) { *p = one(); }\n"
                        "__global__ void j(int* p) { *p = threadIDx.x; }\n"),
             ContainsSubstring("Line 2: no matching function for call to 'one'") &&
                 ContainsSubstring("did you mean 'threadIdx'"));
}

TEST_CASE("clangd finds no error in any solution or starter", "[slow]") {
  const ScratchFolder folder;
  REQUIRE(run_gridwork({"init", folder.path()}).succeeded());
  const Workbook workbook(folder.path());
  for (const Lab& lab : workbook.labs()) {
    const std::string errors =
        underlined(lab.answer(), solution_text(lab)) + underlined(lab.answer(), starter_text(lab));
    INFO(lab.id << errors);
    CHECK(errors.empty());
  }
}

}  // namespace gridwork::testing
