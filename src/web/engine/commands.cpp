#include "web/engine/commands.hpp"

#include <fmt/core.h>

#include <cstring>
#include <nlohmann/json.hpp>

#include "model/causes.hpp"
#include "photo/apply.hpp"
#include "report/html.hpp"
#include "report/terminal.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gridwork::web {
namespace {

constexpr const char* kAnswer = "kernel.cu";

template <class Report>
Json result_of(const Report& report) {
  return {{"passed", report.passed()},
          {"report", Json::parse(render_json(report))},
          {"text", render_terminal(report)},
          {"html", render_html(report)}};
}

CheckRequest check_request(const Json& request) {
  const Json& lab = request.at("lab");
  return {.lab = lab.at("lab"),
          .lesson = lab.at("lesson"),
          .signature = lab.at("signature"),
          .file = kAnswer,
          .targets = Targets::simulator,
          .range = lab.at("range"),
          .size = request.value("size", Extents())};
}

Json check(const Json& request) {
  CheckRequest check = check_request(request);
  check.detailed_maps = check.investigates = true;
  const CheckReport report = check_lab(check);
  Json result = result_of(report);
  const Case* told = most_telling_case(report);
  result["hint"] = told != nullptr ? entry_for(told->findings[0].cause).hint : "";
  return result;
}

Json explain(const Json& request) {
  const auto result = explain_lab(check_request(request), request.value("at", Extents()));
  return {{"text", std::visit([](const auto& told) { return render_terminal(told); }, result)}};
}

Json run(const Json& request) {
  const RunReport report = run_program({.sources = {"program.cu"},
                                        .arguments = request.value("arguments", std::vector<std::string>()),
                                        .detailed_maps = true});
  Json result = result_of(report);
  result["out"] = report.out;
  return result;
}

/// The picture is in the file "pixels", where its result replaces it.
Json apply(const Json& request) {
  constexpr std::int64_t kMostPixels = 4'200'000;
  photo::Image image{request.at("width"), request.at("height")};
  const std::int64_t count = std::int64_t{image.width} * image.height;
  if (count > kMostPixels)
    throw Refusal(fmt::format("the picture has {} pixels, and the limit in a browser is {}",
                              with_commas(count), with_commas(kMostPixels)));
  const std::string bytes = read_file("pixels");
  if (count <= 0 || bytes.size() != count * sizeof(photo::Pixel))
    throw Refusal("the picture's size does not match its pixels");
  image.pixels.resize(count);
  std::memcpy(image.pixels.data(), bytes.data(), bytes.size());
  std::filesystem::remove("pixels");

  const Json& lab = request.at("lab");
  const photo::Applied applied =
      photo::apply({.signature = lab.at("signature"), .takes_host_rgb = lab.value("takes_host_rgb", false)},
                   kAnswer, std::move(image));
  if (applied.image)
    write_file("pixels", {reinterpret_cast<const char*>(applied.image->pixels.data()), bytes.size()});
  Json result = result_of(applied.report);
  result["painted"] = applied.painted;
  return result;
}

}  // namespace

Json carry_out(const Json& request) {
  const std::string command = request.at("command");
  if (command == "check") return check(request);
  if (command == "explain") return explain(request);
  if (command == "run") return run(request);
  if (command == "apply") return apply(request);
  throw Refusal("there is no command " + command);
}

}  // namespace gridwork::web
