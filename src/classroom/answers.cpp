#include "classroom/answers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <regex>

#include "classroom/code_tokens.hpp"
#include "classroom/unpack.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace gridwork::classroom {
namespace {

namespace fs = std::filesystem;

/// "Lab 5A_greyscale" as "5a-greyscale".
std::string plain_spelling(const std::string& name) {
  static const std::regex gaps("[ _]");
  static const std::regex lead("^(lab-?(?=\\d))?0*");
  constexpr std::size_t kLongest = 255;
  return std::regex_replace(std::regex_replace(lower_case(name.substr(0, kLongest)), gaps, "-"), lead, "");
}

bool suggests_lab(const fs::path& name, const Lab& lab) {
  const std::string spelling = plain_spelling(name);
  return spelling == plain_spelling(lab.id) || spelling == plain_spelling(lab.short_id());
}

bool filed_under_other_lab(const fs::path& name, const std::vector<Lab>& labs) {
  static const std::regex number(R"(^\d{1,2}[a-z](-|$))");
  const std::string spelling = plain_spelling(name);
  return std::regex_search(spelling, number) && std::none_of(labs.begin(), labs.end(), [&](const Lab& lab) {
           return spelling.starts_with(plain_spelling(lab.short_id()) + "-");
         });
}

bool lies_in(const SourceFile& file, const std::string& folder) {
  return ("/" + lower_case(file.path)).find("/" + folder + "/") != std::string::npos;
}

/// "kernel" for "kernel (1).cu", "kernel-2.cu" and "Kernel.cu.txt", as browsers, Canvas and editors rename
/// it.
std::string original_stem(const fs::path& path) {
  static const std::regex additions(R"(( ?\(\d+\)|-\d{1,2})?(\..*)?$)");
  return std::regex_replace(lower_case(path.filename().string().substr(0, 255)), additions, "");
}

std::string list_of(std::vector<std::string> paths) {
  constexpr std::size_t kMostNamed = 8;
  if (const std::size_t count = paths.size(); count > kMostNamed) {
    paths.resize(kMostNamed);
    paths.push_back(fmt::format("{} more", count - kMostNamed));
  }
  for (std::string& path : paths) path = path.substr(0, 300);
  return listed(paths);
}

/// How surely a file is a lab's answer. Only the files with the strongest claim compete.
enum class Claim { none, only_file, by_function, by_loose_name, by_name };

struct Candidate {
  const SourceFile* file = nullptr;
  std::string text;
  std::vector<Claim> claims;  ///< One for each lab.
  bool is_shared = false;     ///< It defines the functions of several labs, and its name does not choose.
};

Candidate weigh(const SourceFile& file, const std::vector<Lab>& labs) {
  Candidate candidate{&file, decode_text(file.bytes)};
  const fs::path path = file.path;
  const fs::path folder = path.parent_path().filename();
  const std::string stem = original_stem(path);
  const bool is_kernel = lower_case(path.filename().string()) == "kernel.cu";
  for (const Lab& lab : labs) {
    const bool by_name = has_extension(path, ".cu") && suggests_lab(is_kernel ? folder : path.stem(), lab);
    candidate.claims.push_back(by_name                                                ? Claim::by_name
                               : suggests_lab(stem, lab) || suggests_lab(folder, lab) ? Claim::by_loose_name
                                                                                      : Claim::none);
  }
  const Claim best = *std::max_element(candidate.claims.begin(), candidate.claims.end());
  for (Claim& claim : candidate.claims) claim = claim == best ? claim : Claim::none;
  // What is filed under a lab, even one of another week, is no answer to the others.
  if (best != Claim::none || filed_under_other_lab(folder, labs) || filed_under_other_lab(stem, labs))
    return candidate;
  int defined = 0;
  for (std::size_t at = 0; at < labs.size(); ++at) {
    const bool defines = defines_function(candidate.text, labs[at].signature);
    candidate.claims[at] = defines ? Claim::by_function : Claim::none;
    defined += defines ? 1 : 0;
  }
  candidate.is_shared = defined > 1;
  // A workbook's labs/ may also hold an instructor's lab of an earlier week, under any name.
  const bool in_lab_folder = lower_case(path.parent_path().parent_path().filename().string()) == "labs";
  if (labs.size() == 1 && !in_lab_folder) {
    // A numbered copy of kernel.cu may well be the later one, so the two compete.
    const Claim claim = is_kernel || (stem == "kernel" && defined == 1) ? Claim::by_name : Claim::only_file;
    if (claim == Claim::by_name || defined == 0) candidate.claims[0] = claim;
  }
  return candidate;
}

Answer missing_answer(const Lab& lab, const std::vector<Candidate>& candidates, const Contents& contents) {
  std::vector<std::string> paths;
  paths.reserve(candidates.size());
  for (const Candidate& candidate : candidates) paths.push_back(candidate.file->path);
  std::string reason = fmt::format("There is no {0}/kernel.cu or {0}.cu. ", lab.id) +
                       (paths.empty() ? "No .cu file was found." : "Found: " + list_of(paths) + ".");
  if (paths.empty() && !contents.others.empty()) reason += " Passed over: " + list_of(contents.others) + ".";
  if (!contents.problems.empty()) reason += " " + contents.problems[0];
  return {.problem = {"missing", reason}};
}

std::optional<Answer> choose_answer(std::size_t lab, const std::vector<Candidate>& candidates) {
  const auto best = std::max_element(candidates.begin(), candidates.end(), [&](const auto& a, const auto& b) {
    return a.claims[lab] < b.claims[lab];
  });
  if (best == candidates.end() || best->claims[lab] == Claim::none) return std::nullopt;
  const SourceFile& file = *best->file;
  std::vector<std::string> rivals{file.path};
  std::vector<std::string> weaker;
  for (const Candidate& other : candidates) {
    const Claim claim = other.claims[lab];
    if (claim <= Claim::only_file && claim != best->claims[lab]) continue;
    if (other.text == best->text && other.file->problem == file.problem) continue;
    (claim == best->claims[lab] ? rivals : weaker).push_back(other.file->path);
  }
  if (rivals.size() > 1) {
    return Answer{
        .problem = {"ambiguous", fmt::format("{} files could be the answer, so none was graded: {}.",
                                             rivals.size(), list_of(rivals))}};
  }
  if (best->is_shared) {
    return Answer{
        .problem = {"ambiguous", fmt::format("{} defines the function of more than one lab, and its "
                                             "name does not say which it answers.",
                                             file.path)}};
  }
  if (!file.problem.empty()) {
    return Answer{.path = file.path,
                  .problem = {"unreadable", fmt::format("{} was not read: {}.", file.path, file.problem)}};
  }
  return Answer{file.path,
                best->text,
                {},
                weaker.empty() ? "" : fmt::format("{} was graded, and not {}.", file.path, list_of(weaker))};
}

std::vector<Candidate> candidates_in(const Contents& contents, const std::vector<Lab>& labs) {
  // A whole workbook may be handed in. Its starters and solutions are not the student's answers.
  const bool is_workbook = std::any_of(contents.sources.begin(), contents.sources.end(),
                                       [](const SourceFile& file) { return lies_in(file, "labs"); });
  std::vector<Candidate> candidates;
  for (const SourceFile& file : contents.sources) {
    const bool is_course_material =
        lies_in(file, "solutions") || lies_in(file, "lessons") || lies_in(file, "src");
    if (!lies_in(file, "starters") && !(is_workbook && !lies_in(file, "labs") && is_course_material))
      candidates.push_back(weigh(file, labs));
  }
  return candidates;
}

}  // namespace

std::vector<Answer> find_answers(const Submission& submission, const std::vector<Lab>& labs) {
  std::vector<Answer> answers;
  try {
    const Contents contents = unpack_sources(submission.entries());
    const std::vector<Candidate> candidates = candidates_in(contents, labs);
    for (std::size_t at = 0; at < labs.size(); ++at) {
      auto answer = choose_answer(at, candidates);
      answers.push_back(answer ? std::move(*answer) : missing_answer(labs[at], candidates, contents));
    }
  } catch (const Refusal& refusal) {
    answers.assign(
        labs.size(),
        {.problem = {"unreadable", fmt::format("The submission was not read: {}.", refusal.what())}});
  }
  return answers;
}

}  // namespace gridwork::classroom
