#pragma once

#include "model/report.hpp"
#include "suspect/edits.hpp"

/// What a check's sizes say of a cause, taken together.
namespace gridwork {

/// A cause can fit one size by chance. This takes back those that the other sizes refute.
void refute_causes(std::vector<Case>& cases);

/// What it shows of the causes that a change of one term cures the code.
void correct_causes(std::vector<Case>& cases, suspect::Cures cure);

/// The simulator drops a stray store, and gives 0 for a stray load, just as a guard would. So if every size
/// has only such faults and right values, a guard is all that is missing.
void name_harmless_strays(std::vector<Case>& cases);

}  // namespace gridwork
