#pragma once

#include <string>

namespace gridwork {

/// Reads an environment variable and wipes it from the process. Empty if it is not set.
std::string take_variable(const char* name);

}  // namespace gridwork
