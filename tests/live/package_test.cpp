#include <gmock/gmock.h>

#include "tests/support/real_minesweeper.hpp"

namespace gridpilot::testing {
namespace {

using ::testing::HasSubstr;

std::string output_of_step(const std::vector<std::string>& command) {
    const Finished step = Process(command).wait();
    if (step.exit_code != 0) throw std::runtime_error(command.front() + " failed:\n" + step.out + step.err);
    return step.out;
}

/// The package is unpacked into a scratch folder, so that the test needs no root and leaves the system alone.
TEST(Package, InstalledOutsideTheCheckoutItWinsAGame) {
    const ScratchDir scratch;
    const std::string package = scratch.path() / "gridpilot.deb";
    output_of_step({"cpack", "--config", program_path().parent_path() / "CPackConfig.cmake", "-B",
                    scratch.path(), "-D", "CPACK_DEBIAN_FILE_NAME=gridpilot.deb"});
    const std::string depends = output_of_step({"dpkg-deb", "--field", package, "Depends"});
    for (const char* library : {"libopencv-core", "libyaml-cpp", "libpng", "libxtst6"})
        EXPECT_THAT(depends, HasSubstr(library));
    output_of_step({"dpkg-deb", "--extract", package, scratch.path()});
    for (const char* file :
         {"man/man1/gridpilot.1.gz", "bash-completion/completions/gridpilot", "doc/gridpilot/copyright"})
        EXPECT_TRUE(std::filesystem::exists(scratch.path() / "usr/share" / file)) << file;
    const std::string program = scratch.path() / "usr/bin/gridpilot";
    EXPECT_EQ(contents_of(program).find(source_dir() / "profiles/skins"), std::string::npos);

    const VirtualScreen screen;
    const RealMinesweeper game(screen, "sgt-mines", "beginner");
    const Finished play = Process({"env", "--chdir=/", program, "play"}, screen.environment()).wait();
    EXPECT_EQ(play.exit_code, 0) << play.err;
    EXPECT_TRUE(game.confirms_wins(1)) << play.out;
}

}  // namespace
}  // namespace gridpilot::testing
