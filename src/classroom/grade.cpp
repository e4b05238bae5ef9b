#include "classroom/grade.hpp"

#include <fmt/core.h>

#include <map>

#include "classroom/answers.hpp"
#include "classroom/examiner.hpp"
#include "classroom/progress_bar.hpp"
#include "classroom/publish.hpp"
#include "course/solution.hpp"
#include "report/terminal.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/installation.hpp"
#include "support/text.hpp"

namespace gridwork::classroom {
namespace {

namespace fs = std::filesystem;

struct Verdict {
  Judgement judgement;
  std::shared_ptr<const CheckReport> report;
};

/// One lab, and each different text that was handed in for it.
struct LabChecks {
  Lab lab;
  Examiner examiner;
  Sizes published;
  std::string starter;
  std::map<std::string, Verdict> verdicts;

  void settle(const std::string& text, CheckReport report) {
    const Judgement judgement = judge(report, published);
    const Case* told = most_telling_case(report);
    for (Case& tried : report.cases) {
      if (&tried != told) tried.maps = {};
    }
    verdicts.at(text) = {judgement, std::make_shared<CheckReport>(std::move(report))};
  }
};

std::vector<LabChecks> prepare_labs(const Assignment& assignment, const Sandbox& sandbox,
                                    const fs::path& store) {
  const auto stale = [&](const std::string& why) {
    return Refusal(fmt::format("{}. Run: ./gridwork assignment {}", why, display_path(assignment.folder)));
  };
  if (!is_directory(assignment.grading() / "labs"))
    throw stale("the assignment's grading/ folder is missing");
  const Workbook workbook(assignment.grading());
  std::vector<LabChecks> all_checks;
  for (const AssignedLab& entry : assignment.labs) {
    const auto lab = std::find_if(workbook.labs().begin(), workbook.labs().end(),
                                  [&](const Lab& each) { return names_lab(entry.id, each.id); });
    if (lab == workbook.labs().end())
      throw stale(entry.id + " is in assignment.yaml, but not yet in the assignment");
    for (const LabChecks& checks : all_checks) {
      if (checks.lab.id == lab->id)
        throw Refusal(fmt::format("assignment.yaml names the lab {} twice", lab->id));
    }
    LabChecks& checks = all_checks.emplace_back(
        LabChecks{*lab, {*lab, assignment.seed, sandbox, store}, published_sizes(*lab), starter_text(*lab)});
    checks.lab.points = entry.points;
  }
  return all_checks;
}

/// The starters are the baseline. They also show that checks work here, so that a broken compiler fails no
/// student.
void check_starters(std::vector<LabChecks>& all_checks, int jobs) {
  const auto check_starter = [&](std::size_t at) {
    LabChecks& checks = all_checks[at];
    const auto known = checks.examiner.stored(checks.starter);
    const CheckReport report = known ? *known : checks.examiner.check(checks.starter);
    if (report.passed() || most_telling_case(report)->size.empty()) {
      throw Refusal(
          fmt::format("nothing was graded, as the starter of {} must run and fail, and does not:\n\n{}",
                      checks.lab.id, render_terminal(report)));
    }
    if (!known) checks.examiner.store(checks.starter, report);
    checks.verdicts[checks.starter];
    checks.settle(checks.starter, report);
  };
  in_parallel_with_bar("Starters", all_checks.size(), check_starter, jobs);
}

void check_answers(std::vector<LabChecks>& all_checks, int jobs) {
  std::vector<std::pair<LabChecks*, const std::string*>> pending;
  std::int64_t resumed = 0;
  for (LabChecks& checks : all_checks) {
    for (const auto& [text, verdict] : checks.verdicts) {
      if (verdict.report) continue;
      auto report = checks.examiner.stored(text);
      resumed += report ? 1 : 0;
      report ? checks.settle(text, std::move(*report)) : void(pending.emplace_back(&checks, &text));
    }
  }
  if (resumed > 0) fmt::print(stderr, "Kept {} from an earlier run.\n", counted(resumed, "check"));
  const auto check_pending = [&](std::size_t at) {
    const auto [checks, text] = pending[at];
    CheckReport report;
    try {
      report = checks->examiner.check(*text);
    } catch (const Refusal& refusal) {
      checks->verdicts.at(*text).judgement.forfeit = {
          "not-checked", fmt::format("It could not be checked: {}.", refusal.what())};
      return;
    }
    checks->examiner.store(*text, report);
    checks->settle(*text, std::move(report));
  };
  in_parallel_with_bar("Answers ", pending.size(), check_pending, jobs);
}

LabGrade grade_answer(const LabChecks& checks, const Answer& answer, const Weights& weights) {
  LabGrade grade{.lab = checks.lab.id,
                 .title = checks.lab.title,
                 .lesson = checks.lab.lesson,
                 .points = checks.lab.points,
                 .file = answer.path,
                 .text = answer.text,
                 .note = answer.note,
                 .judgement = {answer.problem},
                 .weights = weights};
  if (!answer.problem.id.empty()) return grade;
  const Verdict& verdict = checks.verdicts.at(answer.text);
  grade.report = verdict.report;
  grade.judgement = verdict.judgement;
  if (trim(answer.text) == trim(checks.starter))
    grade.judgement = {{"untouched", "It is the starter, unchanged."}};
  if (trim(answer.text).empty()) grade.judgement = {{"empty", "The file is empty."}};
  const Judgement& starter = checks.verdicts.at(checks.starter).judgement;
  grade.credit = credit_of(grade.judgement, starter, weights);
  grade.hundredths = hundredths_earned(grade.judgement, starter, weights, grade.points);
  return grade;
}

std::string public_solution_of(Lab lab) {
  lab.workbook = shared_resource("workbook");
  return exists(lab.solution()) ? solution_text(lab) : "";
}

}  // namespace

int StudentGrade::hundredths() const {
  int sum = 0;
  for (const LabGrade& lab : labs) sum += lab.mark();
  return overridden ? overridden->hundredths : sum;
}

bool StudentGrade::is_complete() const {
  return overridden || std::all_of(labs.begin(), labs.end(), [](const LabGrade& lab) {
           return lab.overridden || lab.status() != "not-checked";
         });
}

Gradebook grade_class(const Assignment& assignment, const Intake& intake, const Sandbox& sandbox,
                      const fs::path& store, int jobs) {
  std::vector<LabChecks> all_checks = prepare_labs(assignment, sandbox, store);
  check_starters(all_checks, jobs);

  Gradebook gradebook{
      .assignment = assignment, .isolation = sandbox.isolation(), .passed_over = intake.passed_over};
  std::vector<Lab> labs;
  for (const LabChecks& checks : all_checks) {
    labs.push_back(checks.lab);
    gradebook.sources.push_back({checks.starter, public_solution_of(checks.lab)});
  }
  std::vector<std::vector<Answer>> answers;
  for (const Submission& submission : intake.submissions) {
    answers.push_back(find_answers(submission, labs));
    for (std::size_t at = 0; at < all_checks.size(); ++at) {
      if (const Answer& answer = answers.back()[at]; answer.problem.id.empty())
        all_checks[at].verdicts[answer.text];
    }
  }
  check_answers(all_checks, jobs);

  for (const Submission& submission : intake.submissions) {
    const std::vector<Answer>& handed_in = answers[gradebook.students.size()];
    StudentGrade& student =
        gradebook.students.emplace_back(StudentGrade{submission.name, {}, submission, submission.is_late()});
    for (std::size_t at = 0; at < all_checks.size(); ++at)
      student.labs.push_back(grade_answer(all_checks[at], handed_in[at], assignment.weights_of(at)));
  }
  return gradebook;
}

}  // namespace gridwork::classroom
