#include "book/lab_page.hpp"

#include <fmt/core.h>

#include "course/solution.hpp"
#include "support/text.hpp"

namespace gridwork::book {
namespace {

/// Takes the opening comment off `starter`, and returns it as Markdown.
std::string take_task(std::string_view& starter, const Lab& lab) {
  std::string task;
  bool in_list = false;
  while (starter.starts_with("//")) {
    std::string_view line = starter.substr(2, starter.find('\n') - 2);
    starter.remove_prefix(std::min(line.size() + 3, starter.size()));
    const bool is_indented = line.starts_with("  ");
    if (in_list && !is_indented) task += "\n";
    in_list = is_indented;
    if (const auto label = " Lab " + lab.short_id() + ":"; line.starts_with(label))
      line.remove_prefix(label.size());
    if (!trim(line).starts_with("Check it with:")) task.append(line).append("\n");
  }
  starter.remove_prefix(std::min(starter.find_first_not_of('\n'), starter.size()));
  return task.empty() ? "" : fmt::format("**Your task:** {}\n\n", escaped_for_markdown(trim(task)));
}

}  // namespace

std::string escaped_for_markdown(std::string_view comment) {
  std::string markdown;
  bool in_code = false;
  for (const char letter : comment) {
    if (letter == '`') in_code = !in_code;
    if (!in_code && std::string_view("\\*_<>[]&~#").find(letter) != std::string_view::npos) markdown += '\\';
    markdown += letter;
  }
  return markdown;
}

std::string task_of(const Lab& lab) {
  const std::string starter = starter_text(lab);
  std::string_view code = starter;
  return take_task(code, lab);
}

Page lab_page(const Lab& lab) {
  const std::string starter = starter_text(lab);
  std::string_view code = starter;
  const std::string task = take_task(code, lab);
  std::string markdown = fmt::format(
      "# {0} {1}\n\n{2}Read [the lesson](../../{3}) first. Then edit `labs/{4}/kernel.cu`, which starts with "
      "this code.\n\n{5}\n```sh\n./gridwork check {0}\n```\n\n",
      lab.typed_name(), lab.title, task, lab.lesson, lab.id, fenced(code, "cpp"));
  int number = 0;
  for (const std::string& hint : lab.hints)
    markdown += fmt::format("<details><summary>Hint {}</summary>\n\n{}\n\n</details>\n\n", ++number,
                            escaped_for_markdown(hint));
  return {"labs/" + lab.id, markdown};
}

}  // namespace gridwork::book
