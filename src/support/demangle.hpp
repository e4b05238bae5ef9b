#pragma once

#include <string>

namespace gridwork {

/// A symbol as C++ spells it, or unchanged if it is not a mangled name.
std::string demangled(const std::string& symbol);

}  // namespace gridwork
