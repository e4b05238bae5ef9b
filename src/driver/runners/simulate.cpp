// The process in which `gridwork run` simulates a program: gridwork-simulate LIBRARY DEVICE SECONDS NAME
// [ARGUMENT...]
#include <fcntl.h>
#include <unistd.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "diagnose/follow_back.hpp"
#include "driver/session/session.hpp"
#include "report/channel.hpp"
#include "report/sources.hpp"
#include "report/terminal.hpp"
#include "support/environment.hpp"
#include "support/error.hpp"

namespace gridwork {
namespace {

/// @param take_findings answers a test framework's request at the end of a test case
Ending run_to_end(Session& session, const Device& device, double seconds,
                  const std::function<std::string()>& take_findings, Journal* journal = nullptr) {
  return *session.attempt(seconds, [&] {
    session.simulator().use_device(device);
    session.simulator().keep_journal(journal);
    while (session.serve().header.tag == host::Tag::wants_findings) {
      const std::string findings = take_findings();
      session.host().send(host::Tag::result, 0, 0, std::as_bytes(std::span(findings)));
    }
    throw host::BadMessage("a message out of turn");
  });
}

/// What a replay prints has been printed already. It reads its input again if that is a file.
void prepare_to_replay() {
  const int nothing = open("/dev/null", O_RDWR | O_CLOEXEC);
  if (lseek(STDIN_FILENO, 0, SEEK_SET) < 0) dup2(nothing, STDIN_FILENO);
  dup2(nothing, STDOUT_FILENO);
  dup2(nothing, STDERR_FILENO);
  close(nothing);
}

}  // namespace
}  // namespace gridwork

int main(int argc, char** argv) {
  using namespace gridwork;
  constexpr int kOwnArguments = 4;
  if (argc <= kOwnArguments || find_device(argv[2]) == nullptr) {
    std::fputs("This program is started by `gridwork run`.\n", stderr);
    return 2;
  }
  channel::open();
  const bool detailed_maps = !take_variable("GRIDWORK_DETAILED_MAPS").empty();
  const bool fails_on_warnings = !take_variable("GRIDWORK_WERROR").empty();
  const std::string terminal = take_variable("GRIDWORK_PROGRESS_TERMINAL");
  const std::string explained = take_variable("GRIDWORK_EXPLAIN");
  const Device& device = *find_device(argv[2]);
  const double seconds = std::strtod(argv[3], nullptr);
  const std::vector<std::string> arguments(argv + kOwnArguments, argv + argc);

  std::optional<Session> session(std::in_place, argv[1], arguments, false);
  std::ofstream progress;
  const auto show = [&](const std::string& line) {
    if (!progress.is_open()) progress.open(terminal);
    progress << "\r\x1b[K" << line << std::flush;
  };
  if (!terminal.empty()) session->time_limit().show_progress(show);
  std::vector<Finding> of_test_cases;
  const Ending ending = run_to_end(*session, device, seconds, [&] {
    Outcome outcome = diagnose(session->trace(), {});
    session->simulator().start_afresh();
    if (fails_on_warnings) turn_warnings_into_errors(outcome);
    of_test_cases.insert(of_test_cases.end(), outcome.findings.begin(), outcome.findings.end());
    attach_sources(outcome);
    return outcome.has_errors() ? render_findings(outcome) : "";
  });
  if (progress.is_open()) show("");

  Outcome outcome = diagnose(session->trace(), {{}, detailed_maps, ending.was_cut_short, ending.why});
  outcome.findings.insert(outcome.findings.begin(), of_test_cases.begin(), of_test_cases.end());
  Json result{{"outcome", outcome}};
  if (ending.status) result["status"] = *ending.status;
  if (!explained.empty() && ending.status) {
    const Json element = Json::parse(explained);
    try {
      result["explanation"] =
          follow_back(element["buffer"], element["index"], [&](Journal& journal, const auto& read) {
            prepare_to_replay();
            run_to_end(
                session.emplace(argv[1], arguments, false), device, 2 * seconds, [] { return ""; }, &journal);
            read(session->trace(), DiagnosisOptions());
          });
    } catch (const Refusal& refusal) {
      result["refused"] = refusal.what();
    }
  }
  channel::send(result);
  std::_Exit(0);  // Freeing what the simulator holds would only take time.
}
