#include "driver/built_answer.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "compile/compile.hpp"
#include "driver/across_sizes.hpp"
#include "driver/internal.hpp"
#include "report/channel.hpp"
#include "support/error.hpp"
#include "support/installation.hpp"
#include "support/platform.hpp"
#include "support/text.hpp"

namespace gridwork {
namespace {

constexpr const char* kRequestVariable = "GRIDWORK_REQUEST";

}  // namespace

BuiltAnswer::BuiltAnswer(const CheckRequest& request, std::string target, std::optional<std::string> text)
    : request_(request), target_(std::move(target)) {
  const Compilation compilation{.sources = {request.file},
                                .signature = request.signature,
                                .library = scratch_ / "lab.so",
                                .text = std::move(text)};
  compiled_ = target_ == "sim" ? compile_for_simulator(compilation) : compile_for_gpu(compilation);
}

Process BuiltAnswer::runner(bool with_limits) const {
  const Json request{
      {"range", with_limits ? request_.range : SizeRange()},
      {"sizes", request_.size.empty() ? std::vector<Extents>() : std::vector<Extents>{request_.size}},
      {"detailed_maps", request_.detailed_maps},
      {"investigates", request_.investigates},
      {"stop_at_failure", request_.stop_at_failure}};
  return {.command = {helper_program("gridwork-lab-" + target_), request_.lab, scratch_ / "lab.so"},
          .directory = scratch_.path(),
          .environment = {{"GRIDWORK_SEED", std::to_string(request_.seed)},
                          {kRequestVariable, json_line(request)},
                          {"GRIDWORK_LAB_TESTS", request_.tests.string()},
                          {"GRIDWORK_CONFINED", request_.confined ? "1" : ""}},
          .wall_seconds = target_ == "sim" ? 120.0 : 30.0,
          .memory_limit = std::size_t{kIsInABrowser ? 2 : 4} << 30};
}

void BuiltAnswer::check(CheckReport& report, const std::function<void(const Case&)>& on_failure) const {
  if (compiled_.has_errors()) return report.cases.push_back({compiled_, {}, target_});
  Process process = runner();
  const std::string secret = process.environment[channel::kSecretVariable] = channel::new_secret();
  std::vector<Case> cases;
  Case unfinished{.target = target_};
  std::optional<int> status;
  std::optional<std::string> broken;
  process.on_channel = channel::listener(secret, [&](const Json& message) {
    if (message.contains("broken") && !broken) broken = message["broken"].get<std::string>();
    if (message.contains("begin")) message["begin"].get_to(unfinished.size);
    if (message.contains("case")) cases.push_back(message["case"].get<Case>());
    if (message.contains("case") && on_failure && cases.back().has_errors()) on_failure(cases.back());
    if (message.contains("end")) status = message["end"].get<int>();
    if (message.contains("cut_down_to") && report.cases.empty())
      report.unchecked = {fmt::format("sizes of more than {} elements", with_commas(message["cut_down_to"]))};
  });
  const ProcessResult result = run_process(process);
  if (report.output.empty()) report.output = result.out + result.err;
  if (broken) throw Refusal(fmt::format("the test of {} could not be run: {}", request_.lab, *broken));
  if (!status) {
    unfinished.findings.push_back(unreported_ending(result, process));
    cases.push_back(unfinished);
  }
  const auto failed =
      std::find_if(cases.begin(), cases.end(), [](const Case& tried) { return tried.has_errors(); });
  if (cases.empty() || (status != 0 && failed == cases.end())) {
    throw Refusal(
        fmt::format("{} has no working test: it needs a TEST_CASE of that name, which makes a Trial and "
                    "calls the lab's function",
                    request_.lab));
  }
  if (failed != cases.end() && target_ == "sim") refuse_if_short_of_memory(*failed);
  refute_causes(cases);
  auto& findings = (failed != cases.end() ? *failed : cases[0]).findings;
  findings.insert(findings.end(), compiled_.findings.begin(), compiled_.findings.end());
  std::move(cases.begin(), cases.end(), std::back_inserter(report.cases));
}

Json BuiltAnswer::ask(const Json& task) const {
  Process process = runner();
  Json request = Json::parse(process.environment[kRequestVariable]);
  request.update(task);
  process.environment[kRequestVariable] = json_line(request);
  const std::string secret = process.environment[channel::kSecretVariable] = channel::new_secret();
  for (const Json& message : channel::messages_in(run_process(process).channel, secret)) {
    if (message.contains("refused")) throw Refusal(message["refused"].get<std::string>());
    if (message.contains("result")) return message["result"];
  }
  return {};
}

}  // namespace gridwork
