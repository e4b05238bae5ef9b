// What the parts that are not optimised share.
#pragma once

#include <fmt/ranges.h>

#include <fstream>
#include <future>
#include <nlohmann/json.hpp>
#include <regex>
#include <sstream>

#include "optimised.hpp"
#include "report/json.hpp"
#include "support/files.hpp"
#include "support/process.hpp"

#ifdef __clang__
namespace gridwork::precompiled {

template <class... Value>
void use_json_values(Json& json) {
  ((json = {{"", Value()}}, json[""] = Value(), json[""] = json.get<Value>()), ...);
}

template <std::size_t... Length>
void use_json_keys(Json& json, std::index_sequence<Length...> /*lengths*/) {
  ((json = {std::type_identity_t<const char[Length + 2]>{}}), ...);
}

inline void use_json(const std::string& text) {
  Json json = Json::parse(text);
  use_json_values<bool, int, std::int64_t, std::size_t, double, std::string, Extents, std::vector<Extents>,
                  std::vector<std::string>>(json);
  use_json_keys(json, std::make_index_sequence<16>());
  if (json.contains("") && json == "") json.update(json.at(""));
  for (const auto& [name, value] : json.items()) json[name].push_back({text, value.dump()});
}

inline void use_regex(std::string& text) {
  std::smatch match;
  const std::regex pattern(text);
  if (std::regex_search(text, match, pattern) || std::regex_match(text, match, pattern))
    text = std::regex_replace(text, pattern, match.str());
}

inline void use_containers(std::vector<std::string> words, std::vector<std::filesystem::path> paths) {
  words = {paths.at(0).string(), fmt::format("{}", fmt::join(words, ""))};
  words.insert(words.end(), words.cbegin(), words.cend());
  words.push_back(*std::set<std::string>().insert(words[0]).first);
  paths.push_back(words[0]);
  std::sort(paths.begin(), paths.end());
  std::map<std::string, std::string> names{{words[0], words[0]}};
  names[words[0]] = names[""];
}

inline void use_reports(CheckReport& report) {
  CheckReport copy = report;
  report = copy;
  report = std::move(copy);
  report.cases.push_back(report.cases[0]);
  report.cases[0].findings.push_back({});
}

}  // namespace gridwork::precompiled
#endif
