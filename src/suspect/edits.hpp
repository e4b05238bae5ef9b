#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/report.hpp"

/// Small edits of a learner's code, each the cure for a common slip. If one makes a lab pass, the term that
/// it changes is the suspect.
namespace gridwork::suspect {

/// The slips whose cure says something of a verdict's causes.
enum class Cures { something_else, loose_comparison, launch_order };

/// The bytes [first, end), which are a whole expression, give way to `text`.
struct Change {
  std::size_t first = 0;
  std::size_t end = 0;
  std::string text;
  /// What to point at, if that is only a part of it.
  std::size_t shown_first = first;
  std::size_t shown_end = end;
  std::string original;  ///< The expression on one line.
  std::string type;      ///< That both are to be taken as; by default the original's.
  Cures cures = Cures::something_else;
};

struct Edit {
  std::vector<Change> changes;  ///< One or two, in the order of the source.
  int rank = 0;                 ///< The likelier, the lower.
  /// It changes a type or a declaration, so it needs a compile of its own. Only suspicious code gets these.
  bool stands_alone = false;
};

/// The likeliest first. A file that is too long to search has none.
std::vector<Edit> edits_of(std::string_view source);

std::string edited(std::string source, const Edit& edit);
bool touches_line(std::string_view source, const Edit& edit, int line);

/// All of a Suspect but its file.
Suspect place_of(std::string_view source, const Change& change);

/// The edits' indices, with the likelier ones at this line, and at the few before it, ahead of those
/// elsewhere.
std::vector<std::size_t> likely_first(const std::vector<Edit>& edits, std::string_view source, int line);

/// Counting from 1.
int line_at(std::string_view source, std::size_t offset);

}  // namespace gridwork::suspect
