#include "platform/desktop_languages.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

TEST(DesktopLanguages, ComeInGettextsOrder) {
    setenv("LANGUAGE", "", 1);
    setenv("LC_ALL", "", 1);
    unsetenv("LC_MESSAGES");
    setenv("LANG", "de_DE.UTF-8", 1);
    EXPECT_THAT(desktopLanguages(), testing::ElementsAre("de_DE.UTF-8"));
    setenv("LC_MESSAGES", "it_IT", 1);
    setenv("LANGUAGE", "fr_CA:en", 1);
    EXPECT_THAT(desktopLanguages(), testing::ElementsAre("fr_CA", "en", "it_IT"));
}

} // namespace
} // namespace diorama
