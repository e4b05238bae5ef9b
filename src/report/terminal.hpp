#pragma once

#include "model/report.hpp"

namespace gridwork {

/// Whether standard output is a terminal that wants colour.
bool stdout_takes_colour();

/// The verdict: what happened, where, why, and what to do next. Prose is wrapped to fit 80 columns.
std::string render_terminal(const CheckReport& report, bool colour = false);
/// The findings and launches of a run, without the program's own output.
std::string render_terminal(const RunReport& report, bool colour = false);

std::string render_terminal(const Explanation& explanation);

/// A map in characters, with its legend; empty if there is nothing amiss to show.
std::string render_terminal(const CoverageMap& map);

/// The findings alone, with no heading.
std::string render_findings(const Outcome& outcome);

}  // namespace gridwork
