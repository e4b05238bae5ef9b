#include <fmt/core.h>

#include <future>
#include <nlohmann/json.hpp>
#include <regex>

#include "driver/internal.hpp"
#include "report/channel.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

constexpr int kComplained = 77;

std::optional<Finding> run_tool(const std::filesystem::path& sanitizer, Process process, const char* tool,
                                Kind kind) {
  const std::vector<std::string> prefix{sanitizer,
                                        "--tool",
                                        tool,
                                        "--error-exitcode",
                                        std::to_string(kComplained),
                                        "--report-api-errors",
                                        "no",
                                        "--show-backtrace",
                                        "no",
                                        "--print-limit",
                                        "1"};
  process.command.insert(process.command.begin(), prefix.begin(), prefix.end());
  process.environment["GRIDWORK_NO_GUARD_BANDS"] = "1";
  process.wall_seconds *= 10;
  const std::string secret = process.environment[channel::kSecretVariable] = channel::new_secret();
  const ProcessResult result = run_process(process);
  if (result.succeeded()) return std::nullopt;

  std::string said;
  for (const auto& line : split_lines(result.out)) {
    if (trim(line) == "=========") break;  // the end of the first complaint
    if (line.starts_with("========= ") && line != "========= COMPUTE-SANITIZER" && said.size() < 400)
      said += "\n " + line.substr(10);
  }
  // The tool changes the threads' timing, which can bring out a fault that it has no word for itself.
  for (const Json& message : channel::messages_in(result.channel, secret)) {
    const Case tried = message.value("case", Case{});
    if (result.status == kComplained || !tried.has_errors() || tried.findings[0].kind != Kind::wrong_value)
      continue;
    Finding finding = tried.findings[0];
    finding.explanation = fmt::format(
        "That was at {}, in a second run under compute-sanitizer. The first passed, so the result depends on "
        "timing.",
        format_size(tried.size));
    return finding;
  }
  // Where it cannot watch the device at all, as in some containers, it blames every call.
  if (result.status != kComplained || said.find("not supported") != std::string::npos ||
      said.find("Failed to initialize") != std::string::npos) {
    throw Refusal(fmt::format("its {} could not run{}", tool, said));
  }
  Finding finding{.kind = kind, .message = fmt::format("compute-sanitizer's {} reports:{}", tool, said)};
  if (std::smatch place; std::regex_search(said, place, std::regex(R"( in (\S.*\.cu):(\d{1,9}))"))) {
    finding.line = std::stoi(place[2]);
  }
  return finding;
}

}  // namespace

std::optional<Finding> sanitizer_complaint(const std::filesystem::path& sanitizer, const Process& process) {
  constexpr std::array kTools{std::pair{"memcheck", Kind::out_of_bounds}, std::pair{"racecheck", Kind::race},
                              std::pair{"initcheck", Kind::uninitialized},
                              std::pair{"synccheck", Kind::barrier}};
  std::vector<std::future<std::optional<Finding>>> runs;
  runs.reserve(kTools.size());
  for (const auto& [tool, kind] : kTools)
    runs.push_back(std::async(std::launch::async, run_tool, sanitizer, process, tool, kind));
  for (auto& run : runs) {
    if (auto complaint = run.get()) return complaint;
  }
  return std::nullopt;
}

}  // namespace gridwork
