#include "plan/resources.hpp"

#include <fmt/core.h>

#include <cstdlib>
#include <memory>

#include "compile/compile.hpp"
#include "plan/device.hpp"
#include "support/demangle.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/installation.hpp"
#include "support/process.hpp"
#include "support/text.hpp"

namespace gridwork::plan {
namespace {

/// 40 for "Used 40 registers" and " registers"; 0 if the words are not there.
std::int64_t number_before(const std::string& line, std::string_view words) {
  const std::size_t end = line.find(words);
  if (end == std::string::npos) return 0;
  return std::stoll(line.substr(line.rfind(' ', end - 1) + 1));
}

/// The kernels in what `nvcc --resource-usage` printed.
std::vector<Resources> read_resource_usage(const std::string& log) {
  constexpr std::string_view kEntry = "Compiling entry function '";
  std::vector<Resources> kernels;
  for (const std::string& line : split_lines(log)) {
    if (!line.starts_with("ptxas info")) continue;
    if (const std::size_t at = line.find(kEntry); at != std::string::npos) {
      const std::size_t start = at + kEntry.size();
      kernels.push_back({demangled(line.substr(start, line.find('\'', start) - start))});
    } else if (line.find(": Used ") != std::string::npos && !kernels.empty()) {
      kernels.back().registers = static_cast<int>(number_before(line, " registers"));
      kernels.back().shared_bytes = number_before(line, " bytes smem");
    }
  }
  return kernels;
}

/// Whether `entry` is a whole name in the signature: "blur" and "blur<16>" in "void ns::blur<16>(float*)".
bool is_named(const std::string& signature, const std::string& entry) {
  const std::size_t parameters = signature.find('(', signature.rfind("(anonymous namespace)") + 1);
  const std::string name = signature.substr(0, parameters);
  for (const std::string& whole : {signature, name, name.substr(0, name.find('<'))}) {
    if (whole == entry || whole.ends_with("::" + entry) || whole.ends_with(" " + entry)) return true;
  }
  return false;
}

std::string required_nvcc() {
  if (const auto nvcc = find_nvcc()) return *nvcc;
  throw Refusal(
      "--kernel needs nvcc, which is not on PATH. Install the CUDA Toolkit, or give --registers and "
      "--shared.");
}

void refuse_unless_nvcc_builds_for(const std::string& nvcc, const Device& device) {
  const ProcessResult listing = run_process({.command = {nvcc, "--list-gpu-arch"}, .wall_seconds = 60});
  const int wanted = device.major * 10 + device.minor;
  int oldest = 0;
  for (const std::string& line : split_lines(listing.out)) {
    if (!line.starts_with("compute_")) continue;
    const int number = std::stoi(line.substr(line.find('_') + 1));
    if (number == wanted) return;
    if (oldest == 0 || number < oldest) oldest = number;
  }
  if (oldest == 0) return;  // An old nvcc has no such list: let the compilation tell.
  throw Refusal(
      fmt::format("this nvcc {} for {}; the oldest that it knows is {}.{}. Give --registers and --shared "
                  "instead, or name another nvcc in CUDACXX.",
                  wanted < oldest ? "no longer builds" : "does not build", device_text(device), oldest / 10,
                  oldest % 10));
}

Resources choose_kernel(const std::vector<Resources>& kernels, const std::string& entry,
                        const std::string& file) {
  if (kernels.empty())
    throw Refusal(fmt::format("{} has no kernel. A template counts once it is used.", file));
  std::vector<const Resources*> chosen;
  std::string choices;
  for (const Resources& kernel : kernels) {
    if (entry.empty() || is_named(kernel.kernel, entry)) chosen.push_back(&kernel);
    choices += fmt::format("\n  {}: {}, {} of shared memory", kernel.kernel,
                           counted(kernel.registers, "register"), counted(kernel.shared_bytes, "byte"));
  }
  if (chosen.size() == 1) return *chosen.front();
  throw Refusal(fmt::format("{} has {}{}. Choose one with --entry NAME:{}", file,
                            chosen.empty() ? "no kernel" : fmt::format("{} kernels", chosen.size()),
                            entry.empty() ? "" : fmt::format(" named '{}'", entry), choices));
}

}  // namespace

Resources compiled_resources(const std::filesystem::path& file, const KernelOptions& options,
                             const Device& device) {
  read_file(file);  // Refuses a missing file, which nvcc would report as code that does not compile.
  const std::string nvcc = required_nvcc();
  refuse_unless_nvcc_builds_for(nvcc, device);
  const ScratchFolder scratch;
  std::vector<std::string> command{nvcc, "-x", "cu", "--cubin", "--resource-usage", "--extended-lambda"};
  command.push_back(fmt::format("-arch=sm_{}{}", device.major, device.minor));
  for (const std::string& definition : options.definitions) command.insert(command.end(), {"-D", definition});
  // The user's folders come first, so that a project's own copy of our headers is the one measured.
  for (const std::string& folder : options.include_folders) command.insert(command.end(), {"-I", folder});
  command.insert(command.end(), {"-I", shared_resource("workbook/include"), "-o", scratch / "kernel.cubin",
                                 std::filesystem::absolute(file)});
  const ProcessResult result =
      run_process({.command = command,
                   .environment = {{"TMPDIR", scratch.path()}},  // A killed nvcc leaves its files behind.
                   .wall_seconds = 300});
  const std::string log = result.out + result.err;
  if (result.end != ProcessResult::End::exited || log.find("nvcc fatal") != std::string::npos) {
    throw Refusal(fmt::format("nvcc did not finish its work on {}\n{}", display_path(file), trim(log)));
  }
  if (!result.succeeded())
    throw CompileError(fmt::format("{} does not compile:\n{}", display_path(file), trim(log)));
  return choose_kernel(read_resource_usage(log), options.entry, display_path(file));
}

}  // namespace gridwork::plan
