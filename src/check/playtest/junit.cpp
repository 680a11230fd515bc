#include "base/files.h"
#include "check/playtest/playtests.h"

#include <fmt/core.h>

namespace diorama {
namespace {

/// For an attribute or for content. What XML cannot hold at all becomes "?".
std::string escaped(std::string_view text) {
    std::string xml;
    for (const char c : text) {
        if (std::string_view("&<>\"\t\n\r").contains(c)) {
            xml += fmt::format("&#{};", static_cast<int>(c));
        } else {
            xml += static_cast<unsigned char>(c) < ' ' ? '?' : c;
        }
    }
    // A script can put any bytes in a message. The space keeps them from passing for a byte-order mark.
    if (!decodeText(' ' + xml, "") || xml.contains("\xEF\xBF\xBE") || xml.contains("\xEF\xBF\xBF")) {
        std::ranges::replace_if(xml, [](unsigned char c) { return c >= 0x80; }, '?');
    }
    return xml;
}

} // namespace

std::string junitXml(std::string_view suite, std::span<const TestResult> results) {
    const auto failures = std::ranges::count_if(results, [](const TestResult& it) { return it.failure.has_value(); });
    std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                                  "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n",
                                  escaped(suite), results.size(), failures);
    for (const TestResult& result : results) {
        xml += fmt::format(R"(    <testcase classname="{}" name="{}")", escaped(suite), escaped(result.name));
        xml += result.failure ? fmt::format(">\n      <failure message=\"{}\">{}</failure>\n    </testcase>\n",
                                            escaped(result.failure->message), escaped(toString(*result.failure)))
                              : "/>\n";
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

} // namespace diorama
