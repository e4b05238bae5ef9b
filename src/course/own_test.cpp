#include "course/own_test.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <mutex>

#include "compile/compile.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/installation.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

std::string compiled_test(const Lab& lab) {
  const ScratchFolder scratch;
  // Catch2, fmt and the matchers are the runner's own, found when it loads this. But the test must keep
  // to its own copies of inline code: another compiler may have laid out the runner's lambdas differently.
  std::vector<std::string> command{simulator_compiler(),
                                   "-std=c++20",
                                   "-fPIC",
                                   "-shared",
                                   "-nostdlib++",
                                   "-Wl,-Bsymbolic",
                                   "-ferror-limit=3",
                                   "-I",
                                   shared_resource("source/src"),
                                   "-I",
                                   shared_resource("source/include"),
                                   lab.own_test(),
                                   "-o",
                                   scratch / "test.so"};
  for (const auto& folder : split_lines(read_file(shared_resource("test-headers.txt")))) {
    // The compiler has /usr/include already, and needs it to come last.
    if (!folder.empty() && folder != "/usr/include") command.insert(command.end(), {"-isystem", folder});
  }
  const ProcessResult result = run_process({.command = command, .wall_seconds = 600});
  if (!result.succeeded())
    throw Refusal(fmt::format("the test of {} does not compile:\n{}", lab.id, result.err.substr(0, 4000)));
  return read_file(scratch / "test.so");
}

}  // namespace

std::vector<std::filesystem::path> own_test_files(const Lab& lab) {
  if (!exists(lab.own_test())) return {};
  std::vector files{lab.own_test()};
  for (const auto& entry : std::filesystem::directory_iterator(lab.own_test().parent_path())) {
    if (entry.path().extension() == ".hpp" || entry.path().extension() == ".h") files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

std::filesystem::path own_test_library(const Lab& lab) {
  static std::mutex one_compiler;
  const std::lock_guard lock(one_compiler);
  std::string ingredients = build_stamp();
  for (const auto& file : own_test_files(lab)) ingredients += fingerprint(read_file(file));
  const auto folder = lab.workbook / ".gridwork/tests" / lab.id;
  auto library = folder / (fingerprint(ingredients) + ".so");
  if (!exists(library)) {
    fmt::print(stderr, "Compiling the test of {}, which takes a few seconds.\n", lab.id);
    const std::string bytes = compiled_test(lab);
    remove_all(folder);
    write_file(library, bytes);
  }
  return library;
}

}  // namespace gridwork
