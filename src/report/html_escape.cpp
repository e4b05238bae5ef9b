#include <nlohmann/json.hpp>

#include "report/html.hpp"
#include "report/json.hpp"

namespace gridwork {

std::string escape_html(std::string_view text) {
  // The JSON library knows how to mend UTF-8.
  const auto mended = Json::parse(json_line(std::string(text)));
  std::string escaped;
  for (const char c : mended.get_ref<const std::string&>()) {
    if (std::string_view("&<>\"'").find(c) != std::string_view::npos) {
      escaped += "&#" + std::to_string(c) + ";";
    } else if (static_cast<unsigned char>(c) < ' ' && c != '\n' && c != '\t' && c != '\r') {
      escaped += "\uFFFD";
    } else {
      escaped += c;
    }
  }
  return escaped;
}

}  // namespace gridwork
