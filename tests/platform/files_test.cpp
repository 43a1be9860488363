#include "platform/files.hpp"

#include <gmock/gmock.h>
#include <sys/stat.h>

#include <thread>

#include "board/error.hpp"
#include "tests/support/paths.hpp"

namespace gridpilot {
namespace {

namespace fs = std::filesystem;
using ::testing::HasSubstr;
using ::testing::ThrowsMessage;

TEST(Files, ReadingStopsAtTheLimit) {
    const testing::ScratchDir scratch;
    const auto file = scratch.write("five", "a\r\nbc");
    EXPECT_EQ(read_file(file, 5), "a\r\nbc");
    EXPECT_THAT([&] { read_file(file, 4); },
                ThrowsMessage<Error>(HasSubstr("five is larger than the limit")));
    EXPECT_THAT([&] { read_file("/dev/zero", 1 << 20); }, ThrowsMessage<Error>(HasSubstr("limit of 1 MB")));
}

TEST(Files, AFailureNamesTheFileAndTheCause) {
    const testing::ScratchDir scratch;
    const auto absent = scratch.path() / "no" / "such";
    EXPECT_THAT([&] { read_file(absent, 9); }, ThrowsMessage<Error>(HasSubstr("no/such (No such file")));
    EXPECT_THAT([&] { write_file(absent, "x"); }, ThrowsMessage<Error>(HasSubstr("no/such (No such file")));
    EXPECT_THAT([&] { read_file(scratch.path(), 9); }, ThrowsMessage<Error>(HasSubstr("it is a folder")));
    EXPECT_THROW(write_file(scratch.path(), "x"), Error);
}

TEST(Files, WritingKeepsLinksAndPermissionsAndLeavesNoDraft) {
    const testing::ScratchDir scratch;
    const auto file = scratch.write("file", "old");
    fs::permissions(file, fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink(file, scratch.path() / "link");
    write_file(scratch.path() / "link", "new");
    EXPECT_EQ(testing::contents_of(file), "new");
    EXPECT_EQ(fs::status(file).permissions(), fs::perms::owner_read | fs::perms::owner_write);
    EXPECT_EQ(std::distance(fs::directory_iterator(scratch.path()), {}), 2);
}

TEST(Files, APipeIsWrittenToAndNotReplaced) {
    const testing::ScratchDir scratch;
    const auto pipe = scratch.path() / "pipe";
    ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
    const std::jthread writer([&] { write_file(pipe, "through"); });
    EXPECT_EQ(read_file(pipe, 99), "through");
    EXPECT_TRUE(fs::is_fifo(pipe));
}

}  // namespace
}  // namespace gridpilot
