#include <fmt/core.h>

#include "compile/errors.hpp"
#include "compile/tools.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

constexpr const char* kNoNvcc = "nvcc is not on PATH. See docs/install.md";

/// The shared runtime is the runner's too, so both see one last error. As in a program, the code's own
/// definitions come before the C library's of the same name.
const Words kForTheRunner{"-std=c++17",     "-arch=native", "-lineinfo",        "-w",
                          "-cudart=shared", "-shared",      "-Xcompiler=-fPIC", "-Xlinker=-Bsymbolic"};

}  // namespace

std::optional<std::filesystem::path> find_nvcc() {
  if (const char* named = std::getenv("CUDACXX"); named != nullptr && *named != '\0') return named;
  for (const char* candidate : {GRIDWORK_NVCC, "nvcc", "/usr/local/cuda/bin/nvcc"}) {
    if (auto found = find_program(candidate)) return found;
  }
  return std::nullopt;
}

std::string why_nvcc_cannot_build() {
  const auto nvcc = find_nvcc();
  if (!nvcc || !find_program(*nvcc)) return kNoNvcc;
  const ScratchFolder scratch;
  const Compilation empty{.library = scratch / "empty.so"};
  write_file(scratch / "empty.cu", "__global__ void empty() {}\n");
  const auto built =
      run_compiler(Words{*nvcc, scratch / "empty.cu", "-o", empty.library} + kForTheRunner, empty);
  return built.succeeded()
             ? ""
             : fmt::format("nvcc cannot build an empty kernel for it: {}", trim(built.err.substr(0, 500)));
}

Outcome compile_for_gpu(const Compilation& compilation) {
  const auto nvcc = find_nvcc();
  if (!nvcc || !find_program(*nvcc)) return {{{.kind = Kind::compile_error, .message = kNoNvcc}}};
  Words command = Words{*nvcc, "-o", compilation.library} + kForTheRunner;
  for (std::size_t at = 0; at < compilation.sources.size(); ++at) {
    const auto copy = compilation.library.parent_path() / fmt::format("source{}.cu", at);
    write_file(copy, prepared_text(compilation, at));
    command = command + Words{copy, "-I", std::filesystem::absolute(compilation.sources[at]).parent_path()};
  }
  const auto built = run_compiler(command + compilation.flags, compilation);
  return built.succeeded() ? Outcome{} : Outcome{{first_error(built, compilation)}};
}

}  // namespace gridwork
