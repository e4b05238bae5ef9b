#include "support/environment.hpp"

#include <cstdlib>
#include <cstring>

namespace gridwork {

std::string take_variable(const char* name) {
  char* value = std::getenv(name);
  if (value == nullptr) return {};
  std::string copy = value;
  std::memset(value, 0, copy.size());
  unsetenv(name);
  return copy;
}

}  // namespace gridwork
