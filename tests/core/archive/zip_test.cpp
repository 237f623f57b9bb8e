#include "core/archive/zip.hpp"

#include <gmock/gmock.h>

#include "core/base/error.hpp"

namespace showwork {
namespace {

TEST(Zip, ReadsBackWhatIsWritten) {
  const std::string binary("\0\xFF\n", 3);
  const auto zip = ZipReader::of_bytes(zip_of({{"a/", ""}, {"a\\é", binary}, {"b", ""}}), 3);
  ASSERT_EQ(zip->items().size(), 2);
  EXPECT_EQ(zip->items()[0].name, "a/é");
  EXPECT_EQ(zip->unpack(zip->items()[1]), "");
  EXPECT_EQ(zip->unpack(zip->items()[0]), binary);
}

TEST(Zip, RefusesTooManyEntries) {
  EXPECT_THAT([] { ZipReader::of_bytes(zip_of({{"a", ""}, {"b", ""}}), 1); },
              ::testing::ThrowsMessage<Error>(::testing::HasSubstr("limit of 1 entries")));
}

TEST(Zip, NoDamageGivesOtherContentInSilence) {
  const std::string content = "cost: 8, and more text so that it is worth packing packing packing";
  const std::string whole = zip_of({{"a.txt", content}});
  std::size_t refused = 0;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    std::string damaged = whole;
    damaged[i] ^= 0x10;
    try {
      const auto zip = ZipReader::of_bytes(damaged, 100);
      for (const ZipReader::Item& item : zip->items()) {
        EXPECT_TRUE(item.size > 1'000 || zip->unpack(item) == content) << i;
      }
    } catch (const Error&) {
      ++refused;
    }
  }
  EXPECT_GT(refused, whole.size() / 3);
}

}  // namespace
}  // namespace showwork
