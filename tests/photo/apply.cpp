#include "photo/apply.hpp"

#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers_string.hpp>

#include "helpers/simulator.hpp"
#include "helpers/small_workbook.hpp"

namespace gridwork::photo {
namespace {

using Catch::Matchers::ContainsSubstring;

Image flat_picture(int width, int height) {
  return {width, height, std::vector<Pixel>(static_cast<std::size_t>(width) * height, {200, 40, 40, 255})};
}

}  // namespace

TEST_CASE("a lab takes pictures by its signature") {
  CHECK(takes_pictures({.signature = "void sepia(const uchar4 *a, uchar4 *b, int w, int h)"}));
  CHECK(takes_pictures(
      {.signature = "void edges(const uchar4* in, unsigned char* out, int width, int height)"}));
  CHECK_FALSE(takes_pictures(
      {.id = "05a-greyscale", .signature = "void greyscale(const int* a, int* b, int w, int h)"}));
  CHECK_FALSE(takes_pictures({.signature = "void f(const uchar4* a, uchar4* b, int w, int h, int pitch)"}));
}

TEST_CASE("apply shows a missed edge as a stripe") {
  testing::skip_without_simulator();
  const testing::SmallWorkbook workbook;
  write_image(workbook.root() / "in.png", flat_picture(317, 217));
  workbook.answer_with("05a", "divup(width, block.x), divup(height, block.y)", "width / 16, height / 16");
  const auto result = workbook.run({"apply", "05a", "in.png", "out.png"});
  CHECK(result.status == 1);
  CHECK_THAT(result.out,
             ContainsSubstring("columns 304-316") && ContainsSubstring("Magenta marks 5,557 pixels"));
  CHECK_THAT(result.out, !ContainsSubstring("apply_host"));
  std::vector<Pixel> expected;
  expected.reserve(317 * 217);
  for (int at = 0; at < 317 * 217; ++at)
    expected.push_back(at % 317 < 304 && at / 317 < 208 ? Pixel{88, 88, 88, 255} : kUnwritten);
  CHECK((read_image(workbook.root() / "out.png").pixels == expected));
}

TEST_CASE("apply blurs with the solution") {
  testing::skip_without_simulator();
  const ScratchFolder folder;
  const auto in = testing::source_path("tests/photo/pictures/colour.png");
  REQUIRE(testing::run_gridwork({"apply", "11a", in, folder / "out.png", "--solution"}).status == 0);
  const Image blurred = read_image(folder / "out.png");
  CHECK(blurred.pixels.at(0) == Pixel{200, 40, 40, 255});
  CHECK(blurred.pixels.at(15) == Pixel{147, 93, 40, 255});  // Two parts red to one of green.
}

TEST_CASE("when apply fails, an existing output survives") {
  testing::skip_without_simulator();
  const testing::SmallWorkbook workbook;
  write_image(workbook.root() / "in.png", flat_picture(40, 30));
  write_file(workbook.root() / "cut.png", read_file(workbook.root() / "in.png").substr(0, 50));
  write_file(workbook.root() / "out.png", "precious");
  const auto fails = [&](std::vector<std::string> arguments, int status, const std::string& why) {
    arguments.insert(arguments.begin(), "apply");
    const auto result = workbook.run(arguments);
    CHECK(result.status == status);
    CHECK_THAT(result.out + result.err, ContainsSubstring(why));
    CHECK(read_file(workbook.root() / "out.png") == "precious");
  };
  fails({"03a", "in.png", "out.png"}, 2, "These do: 05a-greyscale");
  fails({"05a", "cut.png", "out.png"}, 2, "cut.png is truncated");
  fails({"05a", "none.png", "out.png"}, 2, "cannot read none.png");
  fails({"05a", "in.png", "out.gif"}, 2, "must end in .png");
  fails({"05a", "in.png", "./in.png"}, 2, "is the picture itself");
  workbook.answer_with("05a", "block(16, 16)", "block(64, 64)");
  fails({"05a", "in.png", "out.png"}, 1, "was not written");
  workbook.answer_with("05a", "void greyscale(const uchar4* rgba,", "void greyscale(uchar4* rgba,");
  fails({"05a", "in.png", "out.png"}, 1, "void greyscale(const uchar4*");
}

TEST_CASE("apply takes a 12-megapixel photo", "[slow]") {
  testing::skip_without_simulator();
  const ScratchFolder folder;
  write_image(folder / "in.jpg", flat_picture(4032, 3024));
  for (const char* lab : {"05a", "11a"}) {
    REQUIRE(
        testing::run_gridwork({"apply", lab, folder / "in.jpg", folder / "out.png", "--solution"}).status ==
        0);
    const Image result = read_image(folder / "out.png");
    CHECK(result.width == 4032);
    CHECK(result.pixels.back() == result.pixels.front());
  }
}

}  // namespace gridwork::photo
