#pragma once

#include <filesystem>
#include <gridwork/devices.hpp>
#include <variant>

#include "model/limits.hpp"
#include "model/report.hpp"
#include "model/size_range.hpp"

/// Compiles code under test and runs it in a child process. All of these may be called from several threads.
namespace gridwork {

enum class Targets {
  available,  ///< The simulator and then, if it passes there and a GPU is present, the GPU.
  simulator,
  gpu,
};

constexpr std::uint64_t kPublishedSeed = 1;

struct CheckRequest {
  std::string lab;  ///< The name of its Catch2 test case.
  std::string lesson;
  std::string signature;
  std::filesystem::path file;
  std::filesystem::path tests;  ///< A library with its tests, if they are not built in.
  Targets targets = Targets::available;
  std::uint64_t seed = kPublishedSeed;
  bool detailed_maps = false;
  bool stop_at_failure = false;  ///< Leaves out the sizes after the first that fails.
  bool confined = false;         ///< As Process::confined, for the answer's host code on the simulator.
  SizeRange range;
  Extents size;  ///< If given, the only one to check.
  /// A failure on the simulator also gets a small case, the named thread's variables and perhaps a suspect.
  bool investigates = false;
  std::string typed_name;  ///< As in a CheckReport.
};

/// @throws Refusal if the check could not be done, as opposed to failing
CheckReport check_lab(const CheckRequest& request);

/// Where an output's element came from. By default, the first bad one at the smallest size that fails.
/// @param position may be empty
/// @return the check's own report if the code cannot be run
/// @throws Refusal
std::variant<Explanation, CheckReport> explain_lab(const CheckRequest& request, const Extents& position);

struct RunRequest {
  std::vector<std::filesystem::path> sources;
  std::vector<std::string> flags;
  std::vector<std::string> arguments;
  const Device* device = find_device(kDefaultDevice);
  double timeout_seconds = 30;
  bool detailed_maps = false;
  bool inherit_input = false;
  bool show_progress = false;    ///< On standard error, if that is a terminal.
  std::string signature;         ///< As in a Compilation: a function that the first source must define.
  std::string explained_buffer;  ///< With the next, an element to follow back. That runs the program again.
  std::int64_t explained_index = 0;
  std::vector<std::string> link_flags;  ///< With the next, as in a Compilation.
  bool relaxed_constexpr = false;
  bool fails_on_warnings = false;
};

/// Its one source may also be a folder that build_program has filled. @throws Refusal
RunReport run_program(const RunRequest& request);

/// Compiles a program into a folder, and returns what the compiler found. @throws Refusal
Outcome build_program(const RunRequest& request, const std::filesystem::path& folder);

bool has_simulator();

struct GpuPresence {
  bool usable = false;
  std::string detail;  ///< The card's name, or why it cannot be used.
};
const GpuPresence& find_gpu();

}  // namespace gridwork
