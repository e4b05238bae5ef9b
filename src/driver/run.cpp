#include <fmt/core.h>
#include <unistd.h>

#include <nlohmann/json.hpp>

#include "compile/compile.hpp"
#include "driver/driver.hpp"
#include "driver/internal.hpp"
#include "report/channel.hpp"
#include "report/sources.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/installation.hpp"
#include "support/platform.hpp"

namespace gridwork {
namespace {

constexpr const char* kLibraryName = "program.so";
/// Marks a folder as a built program's, and says by which gridwork.
constexpr const char* kStampName = "built-by-gridwork";

RunReport simulate(const RunRequest& request, const std::filesystem::path& library) {
  // The runner counts processor time. This limit is for a runner that is stuck, even on a very busy machine.
  const double backstop = request.timeout_seconds * (request.explained_buffer.empty() ? 10 : 100) + 60;
  const char* terminal = request.show_progress ? ttyname(STDERR_FILENO) : nullptr;
  const std::string secret = channel::new_secret();
  Process process{.command = {helper_program("gridwork-simulate"), library, request.device->name,
                              std::to_string(request.timeout_seconds), request.sources.at(0).stem()},
                  .environment = {{channel::kSecretVariable, secret},
                                  {"GRIDWORK_DETAILED_MAPS", request.detailed_maps ? "1" : ""},
                                  {"GRIDWORK_WERROR", request.fails_on_warnings ? "1" : ""},
                                  {"GRIDWORK_PROGRESS_TERMINAL", terminal != nullptr ? terminal : ""}},
                  .wall_seconds = backstop,
                  .memory_limit = std::size_t{kIsInABrowser ? 2 : 8} << 30,
                  .inherit_input = request.inherit_input};
  if (!request.explained_buffer.empty())
    process.environment["GRIDWORK_EXPLAIN"] =
        json_line({{"buffer", request.explained_buffer}, {"index", request.explained_index}});
  process.command.insert(process.command.end(), request.arguments.begin(), request.arguments.end());
  ProcessResult result = run_process(process);

  RunReport report{.program_exit = result.status};
  const auto messages = channel::messages_in(result.channel, secret);
  if (messages.empty() || result.end != ProcessResult::End::exited) {
    report.findings.push_back(unreported_ending(result, process));
  } else {
    if (messages.back().contains("refused")) throw Refusal(messages.back()["refused"].get<std::string>());
    if (messages.back().contains("explanation"))
      attach_sources(report.explanation.emplace(messages.back()["explanation"].get<Explanation>()));
    from_json(messages.back().at("outcome"), static_cast<Outcome&>(report));
    report.program_exit = messages.back().contains("status")
                              ? std::optional(messages.back()["status"].get<int>())
                              : std::nullopt;
  }
  if (result.end == ProcessResult::End::too_much_output) {
    constexpr std::size_t kSample = 4096;
    for (std::string* stream : {&result.out, &result.err}) stream->resize(std::min(stream->size(), kSample));
  }
  for (Finding& finding : report.findings) {
    if (finding.kind == Kind::timeout)
      finding.explanation = kIsInABrowser ? "If it only needs longer, try a smaller size."
                                          : "If it only needs longer, raise --timeout or try a smaller size.";
  }
  report.out = std::move(result.out);
  report.err = std::move(result.err);
  return report;
}

Outcome compile_into(const RunRequest& request, const std::filesystem::path& folder) {
  Outcome compiled = compile_for_simulator({.sources = request.sources,
                                            .flags = request.flags,
                                            .signature = request.signature,
                                            .device = request.device,
                                            .library = folder / kLibraryName,
                                            .link_flags = request.link_flags,
                                            .relaxed_constexpr = request.relaxed_constexpr});
  if (request.fails_on_warnings) turn_warnings_into_errors(compiled);
  return compiled;
}

}  // namespace

Outcome build_program(const RunRequest& request, const std::filesystem::path& folder) {
  require_simulator();
  // What an earlier build left would be taken for a part of this one.
  if (exists(folder) && !is_empty(folder) && !exists(folder / kStampName))
    throw Refusal(fmt::format("{} holds other files: name a new folder to build in", folder.string()));
  remove_all(folder);
  write_file(folder / kStampName, build_stamp());
  Outcome compiled = compile_into(request, absolute(folder));
  if (compiled.has_errors()) remove(folder / kLibraryName);
  if (!compiled.has_errors())
    write_file(folder / "program.d", dependency_rule(absolute(folder) / kLibraryName));
  attach_sources(compiled);
  return compiled;
}

RunReport run_program(const RunRequest& request) {
  require_simulator();
  const ScratchFolder scratch;
  const std::filesystem::path& first = request.sources.at(0);
  const bool is_built = request.sources.size() == 1 && exists(first / kStampName);
  if (is_built && (read_file(first / kStampName) != build_stamp() || !exists(first / kLibraryName)))
    throw Refusal(
        fmt::format("{} holds no program that this gridwork built: build it again", first.string()));
  const Outcome compiled = is_built ? Outcome() : compile_into(request, scratch.path());
  RunReport report = compiled.has_errors()
                         ? RunReport{}
                         : simulate(request, (is_built ? first : scratch.path()) / kLibraryName);
  report.findings.insert(report.findings.end(), compiled.findings.begin(), compiled.findings.end());
  if (request.fails_on_warnings) turn_warnings_into_errors(report);
  refuse_if_short_of_memory(report);
  attach_sources(report);
  return report;
}

}  // namespace gridwork
