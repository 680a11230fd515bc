#include "base/languages.h"

#include <gmock/gmock.h>

namespace diorama {
namespace {

TEST(Languages, AReaderGetsTheClosestThatIsOffered) {
    const std::vector<std::string> offered{"en", "fr_BE", "fr", "fr-CH", "pt_BR", "zh_CN", "zh-Hant", "sr", "sr@latin"};
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{{{"fr_CA.UTF-8"}, "fr"},
                                                                              {{"fr_CH.UTF-8"}, "fr-CH"},
                                                                              {{"FR"}, "fr"},
                                                                              {{"pt_PT"}, "pt_BR"},
                                                                              {{"zh_HK"}, "zh-Hant"},
                                                                              {{"zh"}, "zh_CN"},
                                                                              {{"sr_RS.UTF-8@latin"}, "sr@latin"},
                                                                              {{"sr_RS"}, "sr"},
                                                                              {{"de", "fr_FR", "en"}, "fr"},
                                                                              {{"en_GB", "fr"}, "en"},
                                                                              {{"C.UTF-8", "fry", ""}, "none"}};
    for (const auto& [wanted, expected] : cases) {
        EXPECT_EQ(closestLanguage(wanted, offered).value_or("none"), expected) << wanted.front();
    }
}

TEST(Languages, SomeAreWrittenFromTheRight) {
    for (const char* language : {"ar", "he_IL", "fa-IR", "az-Arab"}) {
        EXPECT_TRUE(isWrittenRightToLeft(language)) << language;
    }
    for (const char* language : {"en", "es_AR", "", "arn"}) {
        EXPECT_FALSE(isWrittenRightToLeft(language)) << language;
    }
}

} // namespace
} // namespace diorama
