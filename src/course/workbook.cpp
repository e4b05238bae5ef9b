#include "course/workbook.hpp"

#include <algorithm>

#include "course/own_test.hpp"
#include "course/yaml.hpp"

namespace gridwork {
namespace {

namespace fs = std::filesystem;

/// `range: {width: [1, 65535], height: [1, 65535], elements: 400000000}`.
SizeRange read_range(const YAML::Node& node) {
  SizeRange range;
  for (const auto& entry : node) {
    const auto name = entry.first.as<std::string>();
    if (name == "elements") {
      range.most_elements = entry.second.as<std::int64_t>();
      continue;
    }
    const auto ends = entry.second.IsSequence() ? entry.second.as<Extents>() : Extents();
    if (ends.size() != 2 || ends[0] < 0 || ends[0] > ends[1] || ends[1] > INT32_MAX)
      throw YAML::Exception(
          entry.first.Mark(),
          fmt::format("the range of '{}' must be [least, most], within 0 to 2147483647", name));
    range.axes.push_back({name, ends[0], ends[1]});
  }
  if (range.axes.empty() || range.axes.size() > 3 || range.limits().empty())
    throw YAML::Exception(node.Mark(), "a range needs one to three axes, and room for their least lengths");
  return range;
}

Lab read_lab(const fs::path& workbook, const fs::path& folder) {
  return read_yaml(folder / "lab.yaml", 1, [&](const YAML::Node& lab) {
    return Lab{workbook,
               folder.filename().string(),
               required<std::string>(lab, "title"),
               required<std::string>(lab, "lesson"),
               required<std::string>(lab, "signature"),
               required<int>(lab, "points"),
               required<std::vector<std::string>>(lab, "hints"),
               lab["bench"] ? required<std::vector<int>>(lab["bench"], "size") : std::vector<int>{},
               lab["bench"] ? required<std::string>(lab["bench"], "experiment") : "",
               lab["range"] ? read_range(lab["range"]) : SizeRange(),
               lab["stock"] && required<bool>(lab, "stock") && !exists(folder / "test.cpp"),
               false,
               lab["picture"] && required<std::string>(lab, "picture") == "host-rgb"};
  });
}

}  // namespace

bool names_lab(const std::string& name, const std::string& lab_id) {
  const std::string wanted = lower_case(name);
  const std::string id = lower_case(lab_id);
  const std::string short_id = Lab{.id = id}.short_id();
  return wanted == id || wanted == short_id || "0" + wanted == short_id || "0" + wanted == id;
}

CheckRequest Lab::check_of(const fs::path& file, Targets targets) const {
  return {.lab = id,
          .lesson = lesson,
          .signature = signature,
          .file = file,
          .tests = exists(own_test()) ? own_test_library(*this) : fs::path(),
          .targets = targets,
          .range = range,
          .typed_name = typed_name()};
}

Workbook::Workbook(const fs::path& root) : root_(fs::absolute(root).lexically_normal()) {
  if (!is_directory(root_ / "labs"))
    throw Refusal(fmt::format("{} is not a workbook: it has no labs folder", root_.string()));
  for (const auto& entry : fs::directory_iterator(root_ / "labs")) {
    try {
      if (exists(entry.path() / "lab.yaml")) labs_.push_back(read_lab(root_, entry.path()));
    } catch (const std::runtime_error& error) {
      damaged_[entry.path().filename().string()] = error.what();
    }
  }
  std::sort(labs_.begin(), labs_.end(), [](const Lab& a, const Lab& b) { return a.id < b.id; });
  for (Lab& lab : labs_) {
    lab.has_lost_short_id = lab.is_stock && std::any_of(labs_.begin(), labs_.end(), [&](const Lab& other) {
                              return !other.is_stock && other.short_id() == lab.short_id();
                            });
  }
}

std::optional<fs::path> Workbook::nearest_root() {
  if (const char* named = std::getenv("GRIDWORK_WORKBOOK"); named != nullptr && *named != '\0') return named;
  for (fs::path folder = fs::current_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (is_directory(folder / "labs") &&
        (is_directory(folder / "lessons") || is_directory(folder / "solutions")))
      return folder;
  }
  return std::nullopt;
}

Workbook Workbook::find() {
  if (const auto root = nearest_root()) return Workbook(*root);
  throw Refusal("there is no workbook here. Change to one, or make one with: gridwork init DIR");
}

const std::vector<Lab>& Workbook::labs() const {
  if (!damaged_.empty()) throw Refusal(damaged_.begin()->second);
  return labs_;
}

bool Workbook::has(const std::string& name) const {
  return std::any_of(labs_.begin(), labs_.end(), [&](const Lab& lab) { return names_lab(name, lab.id); }) ||
         std::any_of(damaged_.begin(), damaged_.end(),
                     [&](const auto& lab) { return names_lab(name, lab.first); });
}

const Lab& Workbook::lab(const std::string& name) const {
  std::error_code ignored;
  fs::path path = fs::exists(name, ignored) ? fs::absolute(name).lexically_normal() : fs::path(name);
  if (!path.has_filename() || path.has_extension()) path = path.parent_path();
  if (const fs::path home = path.parent_path().parent_path();
      path.is_absolute() && fs::exists(home / "labs" / path.filename() / "lab.yaml", ignored) &&
      !fs::equivalent(home, root_, ignored)) {
    return visitors_.emplace_back(read_lab(home, home / "labs" / path.filename()));
  }
  const std::string wanted = lower_case(path.empty() ? name : path.filename().string());

  std::vector<std::string> spellings;
  for (const Lab& lab : labs_) {
    if (lab.has_lost_short_id ? wanted == lower_case(lab.id) : names_lab(wanted, lab.id)) return lab;
    const std::string id = lower_case(lab.id);
    spellings.insert(spellings.end(), {id, lower_case(lab.short_id()), id.substr(id.find('-') + 1)});
  }
  for (const auto& [id, why] : damaged_) {
    if (names_lab(wanted, id)) throw Refusal(why);
  }
  if (labs_.empty()) throw Refusal(fmt::format("there is no lab '{}': this workbook has none", name));
  const auto nearest_at =
      std::find(spellings.begin(), spellings.end(), nearest(wanted, spellings)) - spellings.begin();
  throw Refusal(fmt::format("there is no lab '{}'. Did you mean {}? ./gridwork list shows them all.", name,
                            labs_.at(nearest_at / 3).id));
}

}  // namespace gridwork
