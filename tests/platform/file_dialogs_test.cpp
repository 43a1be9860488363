#include "platform/file_dialogs.hpp"

#include <gtest/gtest.h>

namespace gridpilot {
namespace {

TEST(FileDialogs, AreKnownByRoleProgramOrTitle) {
    EXPECT_TRUE(named_as_file_dialog({.title = "Enregistrer"}, "GtkFileChooserDialog"));
    EXPECT_TRUE(named_as_file_dialog({.title = "Speichern", .class_name = "xdg-desktop-portal-kde"}));
    for (const char* title : {"Save As", "Open Game — KMines", "Print", "Select a file"})
        EXPECT_TRUE(named_as_file_dialog({.title = title})) << title;
    for (const char* title : {"", "Congratulations", "Game Won", "Save your score", "Player profile"})
        EXPECT_FALSE(named_as_file_dialog({.title = title}, "dialog")) << title;
}

}  // namespace
}  // namespace gridpilot
