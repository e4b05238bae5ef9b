#pragma once

#include <compare>
#include <string>

namespace gridwork {

struct SourceLocation {
  std::string file;
  int line = 0;
  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 misreads <=>
  auto operator<=>(const SourceLocation&) const = default;
};

/// Whether it is one of the simulator's headers, the compiler's or the system's.
inline bool is_library_header(const std::string& file) {
  for (const char* folder : {"/share/gridwork/cuda/", "/include/c++/", "/usr/include/", "/lib/clang/"}) {
    if (file.find(folder) != std::string::npos) return true;
  }
  return false;
}

/// Whether it is installed with gridwork, as the program in which `apply` calls a lab's function is.
inline bool is_part_of_gridwork(const std::string& file) {
  return file.find("/share/gridwork/") != std::string::npos;
}

/// One instruction or call of the simulated program, or null. Two on one line are different sites.
using Site = const SourceLocation*;

inline SourceLocation locate(Site site) { return site != nullptr ? *site : SourceLocation{}; }

/// "line 12", or "line 12 of other.cu", for a sentence about what happened at `here`.
inline std::string name_line(Site site, Site here) {
  const SourceLocation place = locate(site);
  const bool is_elsewhere = here != nullptr && !place.file.empty() && place.file != here->file;
  return "line " + std::to_string(place.line) +
         (is_elsewhere ? " of " + place.file.substr(place.file.rfind('/') + 1) : "");
}

}  // namespace gridwork
