// Each CUDA file goes through clang twice, side by side: the device code becomes IR, and the host code an
// object.
#include <fmt/core.h>

#include <regex>

#include "compile/allowances.hpp"
#include "compile/clang.hpp"
#include "compile/errors.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/installation.hpp"
#include "support/parallel.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

namespace fs = std::filesystem;

const Words kEverywhere{
    "-std=c++17", "-O0", "-fno-caret-diagnostics", "-Wno-everything", "-Wdeprecated-declarations",
    // These seldom fire on right code: see warnings.cpp.
    "-Wunused-value", "-Wparentheses", "-Wliteral-conversion", "-Wsizeof-array-argument",
    "-Wsizeof-pointer-div", "-Wsizeof-pointer-memaccess", "-Wxor-used-as-pow", "-Wreturn-stack-address",
    // nvcc takes these.
    "-Wno-c++11-narrowing", "-Wno-register", "-Wno-reserved-user-defined-literal",
    // A missing return gives an unset value, and not a trap.
    "-fno-strict-return"};

// With no SDK version clang would launch by a call that CUDA dropped.
const Words kAsCuda{"-x", "cuda", "-Xclang", "-target-sdk-version=12.0", "-include", "gridwork_cuda.h"};

// Unless it is told otherwise, nvcc keeps constexpr functions on the host.
const Words kStrictConstexpr{"-Xclang", "-fno-cuda-host-device-constexpr"};

// host/program/watch.cpp stands in for ThreadSanitizer's library.
const Words kHostSide{"-fwrapv", "-fsanitize=thread",
                      "-mllvm",  "-tsan-instrument-read-before-write",
                      "-mllvm",  "-tsan-instrument-func-entry-exit=0",
                      "-mllvm",  "-tsan-instrument-atomics=0"};

fs::path file_beside(const fs::path& library, std::size_t source, const char* extension) {
  return library.parent_path() / fmt::format("source{}.{}", source, extension);
}

/// As for nvcc, a .cpp file is plain C++. One that has kernels all the same is taken as CUDA.
bool is_cuda(const fs::path& source, const std::string& text) {
  const auto extension = source.extension();
  const bool is_plain = extension == ".cpp" || extension == ".cc" || extension == ".cxx" || extension == ".c";
  return !is_plain || text.find("__global__") != std::string::npos || text.find("<<<") != std::string::npos;
}

/// Returns the log of the side that failed, or else the host side's.
ProcessResult compile_both_sides(const Compilation& compilation, std::size_t source, bool as_cuda,
                                 const Words& more) {
  const auto file = [&](const char* extension) {
    return file_beside(compilation.library, source, extension).string();
  };
  const Words flags =
      kEverywhere + (as_cuda ? kAsCuda : Words{"-x", "c++"}) +
      (as_cuda && !compilation.relaxed_constexpr ? kStrictConstexpr : Words()) +
      Words{fmt::format("-DGRIDWORK_ARCH={}{}0", compilation.device->major, compilation.device->minor),
            "-isystem", shared_resource("cuda"), "-iquote",
            fs::absolute(compilation.sources[source]).parent_path()} +
      compilation.flags + Words{"-idirafter", shared_resource("source/include")} + more;
  const Words host =
      clang::compile_command({as_cuda ? clang::Side::host : clang::Side::plain_cpp, flags + kHostSide,
                              file("txt"), file("o"), file("d"), file("number")});
  if (!as_cuda) {
    write_file(file("ll"), "target triple = \"nvptx64-nvidia-cuda\"\n");
    return run_compiler(host, compilation);
  }
  // In place of a GPU's binary, the host code registers the file's number.
  write_file(file("number"), std::to_string(source));
  auto on_device = std::async(kAlongside, run_compiler,
                              clang::compile_command({clang::Side::device, flags, file("txt"), file("ll")}),
                              std::cref(compilation));
  ProcessResult on_host = run_compiler(host, compilation);
  ProcessResult device_result = on_device.get();
  return device_result.succeeded() ? on_host : device_result;
}

}  // namespace

Outcome compile_for_simulator(const Compilation& compilation) {
  Outcome outcome;
  Words link = clang::link_command(compilation.library);
  for (std::size_t source = 0; source < compilation.sources.size(); ++source) {
    const std::string text = prepared_text(compilation, source);
    const bool as_cuda = is_cuda(compilation.sources[source], text);
    Allowances allowances(compilation.sources[source], file_beside(compilation.library, source, "txt"), text);
    ProcessResult result = compile_both_sides(compilation, source, as_cuda, {});
    while (!result.succeeded() && allowances.allow_for(result.err))
      result = compile_both_sides(compilation, source, as_cuda, allowances.flags());
    const auto made = [&](const char* extension, std::string_view part) {
      return result.succeeded() &&
             read_file(file_beside(compilation.library, source, extension)).find(part) != std::string::npos;
    };
    // clang reads a constexpr array from a copy. Only the original says whether it is __device__.
    Words more = made("ll", ".const = ") ? Words{"-fkeep-static-consts"} : Words();
    // Without OpenMP's functions its pragmas can be ignored, as nvcc ignores them.
    if (made("d", "/omp.h")) {
      more = more + Words{"-Xarch_host", "-fopenmp"};
      link = link + Words{"-fopenmp",
                          "-Wl,-rpath," +
                              (canonical(simulator_compiler()).parent_path().parent_path() / "lib").string()};
    }
    if (!more.empty()) result = compile_both_sides(compilation, source, as_cuda, allowances.flags() + more);
    if (result.err.find(kClangTooOld) != std::string::npos) {
      throw Refusal(fmt::format(
          "the simulator needs clang 15 or later, and {} is older. Install a newer one (on Debian 12 or "
          "Ubuntu 22.04: apt install clang-15), and make it the clang++ on PATH.",
          simulator_compiler().string()));
    }
    if (!result.succeeded()) return {{first_error(result, compilation)}};
    const auto warnings = warnings_in(result);
    outcome.findings.insert(outcome.findings.end(), warnings.begin(), warnings.end());
    link.push_back(file_beside(compilation.library, source, "o"));
  }
  // A test framework's library may bring the main function.
  if (!compilation.link_flags.empty()) link = link + Words{"-Wl,-u,main"} + compilation.link_flags;
  const ProcessResult linked = run_compiler(link, compilation);
  return linked.succeeded() ? outcome : Outcome{{first_error(linked, compilation)}};
}

std::string dependency_rule(const fs::path& library) {
  std::string rule = std::regex_replace(library.string(), std::regex(" "), R"(\ )") + ":";
  for (std::size_t source = 0; exists(file_beside(library, source, "d")); ++source) {
    const std::string own = read_file(file_beside(library, source, "d"));
    rule += " \\\n" + std::string(trim(own.substr(own.find(": ") + 1)));
  }
  return rule + "\n";
}

std::vector<std::string> device_code_of(const fs::path& library) {
  std::vector<std::string> texts;
  while (exists(file_beside(library, texts.size(), "ll")))
    texts.push_back(read_file(file_beside(library, texts.size(), "ll")));
  return texts;
}

}  // namespace gridwork
