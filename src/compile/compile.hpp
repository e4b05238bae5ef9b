#pragma once

#include <filesystem>
#include <gridwork/devices.hpp>

#include "model/limits.hpp"
#include "model/report.hpp"

/// The one recipe that turns CUDA source into a library that a runner loads.
namespace gridwork {

constexpr std::size_t kLargestSourceFile = 2 << 20;

struct Compilation {
  std::vector<std::filesystem::path> sources;
  std::vector<std::string> flags;  ///< As both compilers take them: -D, -I, -isystem and -std.
  /// A lab's declaration, such as "void f(int* out)". The library then exports that function's address as
  /// `gridwork_entry`, its type's mangled name as `gridwork_entry_type` and, for the simulator,
  /// `gridwork_invoke`.
  std::string signature;
  const Device* device = find_device(kDefaultDevice);
  std::filesystem::path library;    ///< Where it goes. Scratch files go beside it.
  std::optional<std::string> text;  ///< In place of what the first source holds.
  // For the simulator.
  std::vector<std::string> link_flags;  ///< -l and -L.
  bool relaxed_constexpr = false;       ///< As with nvcc's --expt-relaxed-constexpr.
};

/// The clang++ that compiles simulated code. @throws Refusal if it is missing
std::filesystem::path simulator_compiler();

/// The one that CUDACXX names, else the build's own, the one on PATH, or the one in the usual place.
std::optional<std::filesystem::path> find_nvcc();

/// Why nvcc cannot build even an empty kernel for this machine's card; empty if it can.
std::string why_nvcc_cannot_build();

/// Each returns the first error if there is one, and else any warnings.
/// @throws Refusal if a source cannot be read or is too large, or the compiler is missing
Outcome compile_for_simulator(const Compilation& compilation);
Outcome compile_for_gpu(const Compilation& compilation);

/// Every file that compile_for_simulator read for this library, as a rule of a makefile.
std::string dependency_rule(const std::filesystem::path& library);

/// For the simulator the library holds only the host code. This is each file's device code, which lies beside
/// it.
std::vector<std::string> device_code_of(const std::filesystem::path& library);

}  // namespace gridwork
