#include "book/book.hpp"

#include <fmt/core.h>

#include <map>
#include <nlohmann/json.hpp>

#include "book/examples.hpp"
#include "book/html.hpp"
#include "book/stage.hpp"
#include "book/tools.hpp"
#include "support/error.hpp"
#include "support/files.hpp"
#include "support/text.hpp"

namespace gridwork::book {
namespace {

namespace fs = std::filesystem;
using HtmlPages = std::map<fs::path, std::string>;

constexpr const char* kSearchIndex = "search-index.js";

HtmlPages read_pages(const fs::path& site) {
  HtmlPages pages;
  for (const auto& entry : fs::recursive_directory_iterator(site)) {
    if (entry.path().extension() == ".html") pages[entry.path().lexically_relative(site)] = read_file(entry);
  }
  return pages;
}

/// A page's contents without its folded answers and hints. A function's heading gets the form of a section's.
std::string searchable(std::string_view contents) {
  const auto nothing = [](std::string_view) { return ""; };
  std::string html(contents.substr(0, contents.find("<nav class=\"turn\">")));
  html = rewrite_between(html, "<details", "</details>", nothing);
  // These tables only repeat the functions that follow them, and have no place to link to.
  html = rewrite_between(html, "<table class=\"memberdecls\">", "</table>", nothing);
  return rewrite_between(html, "<h2 class=\"memtitle\">", "</span>", [](std::string_view permalink) {
    return fmt::format("<h2 id=\"{}\">", first_between(permalink, "href=\"#", "\""));
  });
}

/// Doxygen's own search knows names and titles, but not the lessons' words. This has one entry for each
/// section.
std::string search_index(const HtmlPages& pages, const std::map<std::string, std::string>& moved) {
  auto sections = nlohmann::ordered_json::array();
  for (const auto& [file, html] : pages) {
    const std::string title = page_title(html);
    const bool is_prose = html.find("<!-- PageDoc -->") != std::string::npos && file != "search.html";
    if (!is_prose && !title.ends_with(" Reference")) continue;
    std::string url = moved.contains(file) ? moved.at(file) : file.string();
    std::string heading;
    const std::string body = searchable(first_between(html, "<div class=\"contents\">", "<!-- contents -->"));
    for (std::string_view rest = body;;) {
      const auto next = std::min(rest.find("<h2 id=\"", 1), rest.find("<h3 id=\"", 1));
      sections.push_back(
          {{"url", url}, {"page", title}, {"heading", heading}, {"text", plain_text(rest.substr(0, next))}});
      if (next == std::string_view::npos) break;
      rest.remove_prefix(next);
      url = fmt::format("{}#{}", file.string(), first_between(rest, "\"", "\""));
      heading = trim(plain_text(first_between(rest, ">", "</h")));
    }
  }
  return fmt::format("showSearch({});\n", sections.dump());
}

/// The explorers also work in a clone, so they link to their guide as it is named there.
void link_explorers_back(const fs::path& site) {
  for (const auto& [file, html] : read_pages(site / "docs/explorers")) {
    write_file(site / "docs/explorers" / file, rewrite_links(html, [](std::string_view url) {
                 return std::string(url == "../explorers.md" ? "../../docs-explorers.html" : url);
               }));
  }
}

}  // namespace

void require_clone(const fs::path& checkout) {
  if (!exists(checkout / "docs/book/Doxyfile") || !exists(checkout / "tests/snippets"))
    throw Refusal(
        fmt::format("the book is built from a clone of gridwork, and {} is not one.", checkout.string()));
}

void render_pages(const Edition& edition, const fs::path& site) {
  const ScratchFolder work;
  create_directories(site / "docs");
  copy(edition.content / "docs/explorers", site / "docs/explorers");
  stage_pages(edition, work / "pages", site);
  link_explorers_back(site);
  stage_examples(edition.checkout, work / "pages/snippets");
  create_directory_symlink(edition.checkout, work / "checkout");
  create_directory_symlink(site, work / "site");
  copy(theme_stylesheet(edition.checkout), site / "doxygen-awesome.css");
  run_tool(edition.checkout, work.path(), {"doxygen", "checkout/docs/book/Doxyfile"});

  // Doxygen writes an empty reference page for each of its inputs.
  for (const auto& entry : fs::directory_iterator(site)) {
    if (entry.path().string().ends_with("_8dox.html")) remove(entry);
  }
}

void write_search_index(const fs::path& site, const std::map<std::string, std::string>& moved) {
  write_file(site / kSearchIndex, search_index(read_pages(site), moved));
}

void check_links(const fs::path& site) {
  const HtmlPages pages = read_pages(site);
  std::string broken;
  for (const auto& page : pages) {
    rewrite_links(page.second, [&](std::string_view url) {
      const Link link(url);
      const auto target =
          link.path.empty() ? page.first : (page.first.parent_path() / link.path).lexically_normal();
      const auto html = pages.find(target);
      const bool has_fragment =
          link.fragment.empty() || html == pages.end() ||
          html->second.find(fmt::format("id=\"{}\"", link.fragment)) != std::string::npos ||
          html->second.find(fmt::format("name=\"{}\"", link.fragment)) != std::string::npos;
      if (!link.external && !(exists(site / target) && has_fragment))
        broken += fmt::format("\n  {} links to {}", page.first.string(), url);
      return "";
    });
  }
  if (!broken.empty()) throw Refusal("the book has broken links:" + broken);
}

void build_book(const fs::path& checkout, const fs::path& out) {
  require_clone(checkout);
  if (exists(out) && !(is_directory(out) && (is_empty(out) || exists(out / kSearchIndex))))
    throw Refusal(fmt::format("{} holds something other than the book. Name a new or empty folder.",
                              display_path(out)));

  const ScratchFolder site;
  render_pages({.checkout = checkout, .content = checkout}, site.path());
  write_search_index(site.path());
  check_links(site.path());
  for (const auto& entry : fs::recursive_directory_iterator(site.path())) {
    if (entry.is_regular_file())
      write_file(out / entry.path().lexically_relative(site.path()), read_file(entry));
  }
}

}  // namespace gridwork::book
