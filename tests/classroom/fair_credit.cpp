// Scores of real answers to the stock labs.
#include <fmt/core.h>

#include <catch2/generators/catch_generators.hpp>
#include <regex>

#include "classroom/fixture.hpp"
#include "classroom/score.hpp"
#include "course/verify.hpp"
#include "support/text.hpp"

namespace gridwork::testing {
namespace {

/// The solution, launch and all, in which each store to global memory stores zero, or the input at that
/// place. Atomics get a zero either way.
std::string without_the_work(const Lab& lab, bool copy) {
  static const std::regex store(
      R"(((\w+|reinterpret_cast<\w+\*>\(\w+\))\[((?:[^\[\]]|\[\w+\])+)\]) [*+]?= [^;]+;)");
  static const std::regex through_pointer(R"((^ +|\) )\*(\w+) = )");
  static const std::regex atomic(R"((atomic\w+\(.+), [^,]+\);)");
  static const std::regex input(R"(const \w+\* (\w+))");
  std::string text = R"(
    template <class To, class From> __device__ void put(To& to, From from) { to = from; }
    __device__ void put(unsigned char& to, uchar4 from) { to = from.x; }
    __device__ void put(float4& to, const float* from) { to = *reinterpret_cast<const float4*>(from); }
  )";
  std::string source;
  std::string shared;
  int stores = 0;
  for (std::string line : split_lines(solution_text(lab))) {
    std::smatch found;
    if (trim(line).starts_with("//")) continue;
    if (holds(line, "__shared__")) shared += line;
    if (holds(line, "__global__")) source.clear();
    const bool names_the_input = holds(line, "__global__") || holds(line, "_row =");
    if (names_the_input && std::regex_search(line, found, input)) source = found[1];
    line = std::regex_replace(line, through_pointer, "$1$2[0] = ");
    if (std::regex_search(line, atomic)) {
      line = std::regex_replace(line, atomic, "$1, 0);");
      ++stores;
    } else if (std::regex_search(line, found, store) && !holds(shared, " " + found.str(2) + "[")) {
      const std::string from = source.empty() ? found.str(1)
                               : holds(found[2], "<float4*>")
                                   ? fmt::format("{} + 4 * {}", source, found.str(3))
                                   : fmt::format("{}[{}]", source, found.str(3));
      line.replace(found.position(), found.length(),
                   copy ? fmt::format("put({}, {});", found.str(1), from) : found.str(1) + " = {};");
      ++stores;
    }
    text += line + "\n";
  }
  REQUIRE(stores > 0);
  return text;
}

/// By what `check` tells the student, at one size: it passes, has less of the starter's first fault and
/// nothing else wrong, or is right and breaks only other rules than the starter does.
bool improves_on(const Case& answer, const Case& starter) {
  if (!starter.has_errors() || !answer.has_errors()) return starter.has_errors();
  const Finding& fault = starter.findings[0];
  return std::all_of(answer.findings.begin(), answer.findings.end(), [&](const Finding& finding) {
    if (finding.severity != Severity::error) return true;
    if (finding.kind == Kind::lab_rule) {
      return std::none_of(starter.findings.begin(), starter.findings.end(), [&](const Finding& known) {
        return known.kind == Kind::lab_rule && known.explanation == finding.explanation;
      });
    }
    return finding.kind == fault.kind && finding.count && fault.count && finding.count < fault.count;
  });
}

class Marker {
 public:
  explicit Marker(const Lab& lab) : lab_(lab), starter_(checked(starter_text(lab))) {
    for (const Case& tried : starter_.cases) published_.push_back(tried.size);
  }

  [[nodiscard]] CheckReport checked(const std::string& text) const { return check_text(lab_, text); }
  [[nodiscard]] std::string forfeit(const CheckReport& report) const {
    return classroom::judge(report, published_).forfeit.id;
  }
  [[nodiscard]] int percent(const CheckReport& report) const {
    return classroom::hundredths_earned(classroom::judge(report, published_),
                                        classroom::judge(starter_, published_), classroom::kDefaultWeights,
                                        1);
  }
  [[nodiscard]] bool improves(const CheckReport& report) const {
    for (std::size_t at = 0; at < std::min(report.cases.size(), starter_.cases.size()); ++at) {
      if (improves_on(report.cases[at], starter_.cases[at])) return true;
    }
    return false;
  }

  void expect_nothing_for_no_work() const {
    for (const bool copy : {false, true}) {
      const CheckReport report = checked(without_the_work(lab_, copy));
      INFO(lab_.id << (copy ? ", a copy: " : ", zeros: ") << forfeit(report));
      CHECK(report.cases.size() == published_.size());  // It compiled, and ran to the end.
      CHECK(percent(report) == 0);
    }
  }

 private:
  const Lab& lab_;
  CheckReport starter_;
  classroom::Sizes published_;
};

TEST_CASE("one mistake earns a good part, and no work earns nothing") {
  const auto [name, mistake] =
      GENERATE(table<std::string, std::string>({{"05a", "no-guard-strays"}, {"11d", "tile-not-padded"}}));
  const Lab& lab = stock_lab(name);
  const Marker marker(lab);
  marker.expect_nothing_for_no_work();
  const int percent = marker.percent(marker.checked(listed_mistake(lab, mistake)));
  CHECK(percent >= 50);
  CHECK(percent <= 90);
}

TEST_CASE("an attempt whose loads all stray is not called a constant") {
  const Lab& lab = stock_lab("15a");
  const Marker marker(lab);
  CHECK(marker.forfeit(marker.checked(listed_mistake(lab, "no-shared-size"))) == "too-little");
}

// It prints each mistake's score.
TEST_CASE("every stock lab is marked fairly", "[slow]") {
  const Workbook workbook(source_path());
  for (const Lab& lab : workbook.labs()) {
    const Marker marker(lab);
    marker.expect_nothing_for_no_work();
    for (const Mistake& mistake : mistakes_of(lab)) {
      const CheckReport report = marker.checked(mistaken_text(lab, mistake));
      const std::string forfeit = marker.forfeit(report);
      const int percent = marker.percent(report);
      fmt::print("{:<22}{:<38}{:>4}% {}\n", lab.id, mistake.name, percent, forfeit);
      INFO(lab.id << " " << mistake.name);
      CHECK(percent < 100);
      if (mistaken_text(lab, mistake) == starter_text(lab)) CHECK(percent == 0);
      if (marker.improves(report) && forfeit != "not-on-the-grid") CHECK(percent > 0);
    }
  }
}

}  // namespace
}  // namespace gridwork::testing
