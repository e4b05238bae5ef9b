#include "classroom/publish.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "classroom/generated_files.hpp"
#include "classroom/handout.hpp"
#include "classroom/progress_bar.hpp"
#include "classroom/scaffold.hpp"
#include "classroom/services.hpp"
#include "course/solution.hpp"
#include "course/verify.hpp"
#include "course/yaml.hpp"
#include "report/json.hpp"
#include "report/terminal.hpp"
#include "web/site/course.hpp"
#include "web/site/site.hpp"

namespace gridwork::classroom {
namespace {

namespace fs = std::filesystem;

std::vector<AssignedLab> choose_labs(const Workbook& workbook, const Assignment& before,
                                     const std::vector<std::string>& names) {
  std::vector<AssignedLab> chosen;
  for (const std::string& name : names) {
    const Lab& lab = workbook.lab(std::string(trim(name)));
    AssignedLab& entry = chosen.emplace_back(AssignedLab{lab.id, lab.points});
    if (lab.workbook != workbook.root())
      entry.from = fs::proximate(lab.answer().parent_path(), before.folder);
    for (const AssignedLab& old : before.labs) {
      if (!names_lab(old.id, lab.id)) continue;
      entry.points = old.points;
      entry.weights = old.weights;
    }
  }
  return chosen;
}

/// With the assignment's points.
std::vector<Lab> labs_of(const Workbook& workbook, const Assignment& assignment) {
  std::vector<Lab> labs;
  for (const AssignedLab& entry : assignment.labs) {
    const fs::path from = (assignment.folder / entry.from).lexically_normal();
    if (!entry.from.empty() && !exists(from / "lab.yaml"))
      throw Refusal(fmt::format("{} is to come from {}, which has no lab.yaml", entry.id, from.string()));
    Lab lab = workbook.lab(entry.from.empty() ? entry.id : from.string());
    lab.points = entry.points;
    if (!is_lab_id(lab.id))
      throw Refusal(fmt::format("rename the lab '{}' after the pattern of 13a-mirror", lab.id));
    for (const Lab& other : labs) {
      if (other.short_id() == lab.short_id())
        throw Refusal(fmt::format("the lab {} is named twice", lab.short_id()));
    }
    labs.push_back(std::move(lab));
  }
  return labs;
}

/// Shows that the lab is fit to be graded, and returns its published sizes.
Sizes try_lab(const Lab& lab, std::uint64_t private_seed) {
  const auto solved_with = [&](std::uint64_t seed) {
    CheckRequest request = lab.check_of(solution_file(lab), Targets::simulator);
    request.seed = seed;
    CheckReport report = check_lab(request);
    if (!report.passed())
      throw Refusal(fmt::format("the solution of {} fails with the seed {}:\n\n{}", lab.id, seed,
                                render_terminal(report)));
    return report;
  };
  Sizes sizes;
  for (const Case& tried : solved_with(kPublishedSeed).cases) sizes.push_back(tried.size);
  solved_with(private_seed);
  if (check_text(lab, starter_text(lab)).passed())
    throw Refusal(fmt::format("the starter of {} passes already", lab.id));
  return sizes;
}

/// The site is built from a copy of these files alone, so that nothing private is within its reach.
void publish_site(const fs::path& checkout, const Assignment& assignment, const Files& files) {
  const ScratchFolder content;
  for (const auto& [name, bytes] : files) write_file(content / name, bytes);
  // Students' answers are stored under the key, so it stays even if the folder is renamed.
  std::string storage = site::storage_key_of(assignment.site());
  if (!storage.starts_with("assignment-"))
    storage = "assignment-" + fingerprint(assignment.folder.filename().string());
  site::build_site({checkout, content.path(), assignment.title, storage}, assignment.site());
}

}  // namespace

Sizes published_sizes(const Lab& lab) {
  return read_yaml(lab.workbook / "sizes" / (lab.id + ".json"), 1,
                   [](const YAML::Node& root) { return required<Sizes>(root, "sizes"); });
}

Assignment publish_assignment(const Workbook& workbook, const fs::path& folder,
                              const std::vector<std::string>& lab_names, WithSite with_site) {
  if (folder.empty() || (exists(folder) && !is_directory(folder)))
    throw Refusal(fmt::format("'{}' is not a folder", folder.string()));
  require_zip_support();
  Assignment assignment = new_assignment(folder);
  if (with_site == WithSite::yes) site::require_buildable(workbook.root(), assignment.site());
  if (exists(assignment.file()) || lab_names.empty()) assignment = read_assignment(folder);
  if (!lab_names.empty()) assignment.labs = choose_labs(workbook, assignment, lab_names);
  const std::vector<Lab> labs = labs_of(workbook, assignment);
  for (std::size_t at = 0; at < labs.size(); ++at) assignment.labs[at].id = labs[at].id;

  std::vector<Sizes> sizes(labs.size());
  in_parallel_with_bar("Trying the labs", labs.size(),
                       [&](std::size_t at) { sizes[at] = try_lab(labs[at], assignment.seed); });

  Files grading;
  for (std::size_t at = 0; at < labs.size(); ++at) {
    for (const auto& [name, bytes] : lab_files(labs[at])) grading["grading/" + name] = bytes;
    grading["grading/sizes/" + labs[at].id + ".json"] = json_line({{"version", 1}, {"sizes", sizes[at]}});
  }
  const Files handout = handout_files(assignment, labs, workbook.root());
  Files generated = grading;
  for (const auto& [name, bytes] : handout) generated["handout/" + name] = bytes;
  generated["classroom50.json"] = classroom50_tests(labs);
  replace_generated(assignment.folder, generated, assignment.grading() / "generated.json");

  grading["assignment.yaml"] = assignment_text(assignment);
  if (!lab_names.empty()) write_file(assignment.file(), grading["assignment.yaml"]);
  write_zip(assignment.folder / "gradescope.zip", gradescope_files(handout, grading));
  write_zip(assignment.folder / "add-to-workbook.zip", later_week_files(assignment, labs, handout));
  if (with_site == WithSite::yes)
    publish_site(workbook.root(), assignment, site_files(assignment, labs, handout));
  return assignment;
}

}  // namespace gridwork::classroom
