#pragma once

#include "classroom/assignment.hpp"
#include "course/workbook.hpp"

namespace gridwork::classroom {

enum class WithSite { no, yes };

/// Writes an assignment's folder: assignment.yaml, handout/, grading/, add-to-workbook.zip, gradescope.zip
/// and classroom50.json. An assignment that is there already keeps its seed and its points.
/// @param lab_names the labs; if empty, those of its assignment.yaml
/// @param with_site whether to write site/ too, which needs the workbook to be a clone of gridwork
/// @throws Refusal if a lab's solution fails, or its starter passes
Assignment publish_assignment(const Workbook& workbook, const std::filesystem::path& folder,
                              const std::vector<std::string>& lab_names, WithSite with_site);

/// The sizes that a lab of the assignment's grading/ is checked at with the published seed.
Sizes published_sizes(const Lab& lab);

}  // namespace gridwork::classroom
