#include "lab/runner.hpp"

#include <dlfcn.h>

#include <catch2/catch_session.hpp>
#include <catch2/catch_test_case_info.hpp>
#include <catch2/interfaces/catch_interfaces_registry_hub.hpp>
#include <catch2/interfaces/catch_interfaces_testcase.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
#include <catch2/reporters/catch_reporter_streaming_base.hpp>
#include <nlohmann/json.hpp>

#include "lab/target.hpp"
#include "lab/trial.hpp"
#include "report/channel.hpp"
#include "support/environment.hpp"

namespace gridwork::lab {
namespace {

const Round* round_under_way = nullptr;
Catch::Session* catch_session = nullptr;
bool uses_the_range = false;
bool has_failed_trial = false;
bool has_bypassed_grid = false;

/// Sees to it that each failed assertion has a finding to show for it.
class FailureListener : public Catch::EventListenerBase {
 public:
  using EventListenerBase::EventListenerBase;

  void assertionEnded(const Catch::AssertionStats& stats) override {
    const Catch::AssertionResult& result = stats.assertionResult;
    if (result.isOk() || !current_round().is_reported) return;
    if (result.getResultType() == Catch::ResultWas::ThrewException)
      return channel::send({{"broken", std::string(result.getMessage())}});
    if (current_trial().outcome().has_errors()) return;
    std::string message = "The lab's test requires " + result.getExpression() + ", and got " +
                          result.getExpandedExpression() + ".";
    for (const auto& info : stats.infoMessages) message += " " + info.message;
    current_trial().report({.kind = Kind::lab_rule, .message = message, .rule = "this-lab"});
  }
};

/// Findings say all that there is to say.
class SilentReporter : public Catch::StreamingReporterBase {
 public:
  using StreamingReporterBase::StreamingReporterBase;
  static std::string getDescription() { return "Prints nothing"; }
};

}  // namespace

CATCH_REGISTER_REPORTER("silent", SilentReporter)
CATCH_REGISTER_LISTENER(FailureListener)

bool play(const Round& round) {
  round_under_way = &round;
  has_failed_trial = has_bypassed_grid = false;
  seed_randomness(round.seed);
  Catch::ConfigData settings = catch_session->configData();
  if (const int abort_after = round.stops_at_failure ? 1 : -1; settings.abortAfter != abort_after) {
    settings.abortAfter = abort_after;
    catch_session->useConfigData(settings);
  }
  return catch_session->run() == 0 && !has_failed_trial;
}

const Round& current_round() { return *round_under_way; }
void note_failed_trial(bool bypassed_grid) {
  has_failed_trial = true;
  has_bypassed_grid |= bypassed_grid;
}

bool round_is_over(bool is_from_range) {
  return (has_failed_trial && current_round().stops_at_failure) ||
         (has_bypassed_grid && is_from_range && current_round().spares_hopeless_sizes);
}

bool round_has_failed() { return has_failed_trial; }
bool follows_the_range() { return uses_the_range; }
void note_use_of_the_range() { uses_the_range = true; }

void note_cut_down_size(std::int64_t most_elements) {
  if (current_round().is_reported) channel::send({{"cut_down_to", most_elements}});
}

void report_last_case(const Case& failed) {
  channel::send({{"case", failed}});
  channel::send({{"end", 1}});
}

int run_lab_tests(int argc, char** argv, const Task& investigate) {
  if (argc < 3) {
    std::fputs("This program is started by `gridwork check`.\n", stderr);
    return 2;
  }
  channel::open();
  Round round{.seed = std::strtoull(take_variable("GRIDWORK_SEED").c_str(), nullptr, 10),
              .is_reported = true};
  round_under_way = &round;
  const Json request = Json::parse(take_variable("GRIDWORK_REQUEST"));
  request.at("range").get_to(round.range);
  request.at("sizes").get_to(round.sizes);
  round.runs_whole = true;
  round.detailed_maps = request.at("detailed_maps");
  round.spares_hopeless_sizes = request.at("investigates");
  round.stops_at_failure = request.at("stop_at_failure");
  // A lab from outside the workbook brings its tests as a library, which registers them as it loads.
  const std::string tests = take_variable("GRIDWORK_LAB_TESTS");
  // One of them may have the name of a lab that a later release has built in.
  for (Catch::TestCaseInfo* built_in : Catch::getRegistryHub().getTestCaseRegistry().getAllInfos()) {
    if (!tests.empty()) built_in->name.insert(0, "built in: ");
  }
  if (!tests.empty() && dlopen(tests.c_str(), RTLD_NOW) == nullptr) {
    channel::send({{"broken", dlerror()}});
    return 2;
  }
  if (const auto failure = target::load(argv[2])) {
    report_last_case({{{*failure}}, {}, target::name()});
    return 1;
  }

  catch_session = new Catch::Session;
  const std::array<const char*, 4> options{argv[0], argv[1], "--reporter", "silent"};
  catch_session->applyCommandLine(options.size(), options.data());
  if (request.contains("task")) {
    investigate(request, {.seed = round.seed, .range = round.range});
    return 0;
  }
  round.begin = [](const Extents& size) { channel::send({{"begin", size}}); };
  round.end = [](const Trial& trial) { channel::send({{"case", trial.outcome()}}); };
  const int status = play(round) ? 0 : 1;
  if (!round.sizes.empty() && !uses_the_range)
    channel::send({{"broken", "it does not take its sizes from over_the_range, so none can be chosen"}});
  channel::send({{"end", status}});
  return status;
}

}  // namespace gridwork::lab
