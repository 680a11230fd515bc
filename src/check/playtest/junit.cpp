#include "check/playtest/playtests.h"
#include "check/xml_text.h"

#include <fmt/core.h>

namespace diorama {

std::string junitXml(std::string_view suite, std::span<const TestResult> results) {
    const auto failures = std::ranges::count_if(results, [](const TestResult& it) { return it.failure.has_value(); });
    std::string xml = fmt::format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites>\n"
                                  "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"0\">\n",
                                  xmlText(suite), results.size(), failures);
    for (const TestResult& result : results) {
        xml += fmt::format(R"(    <testcase classname="{}" name="{}")", xmlText(suite), xmlText(result.name));
        xml += result.failure ? fmt::format(">\n      <failure message=\"{}\">{}</failure>\n    </testcase>\n",
                                            xmlText(result.failure->message), xmlText(toString(*result.failure)))
                              : "/>\n";
    }
    return xml + "  </testsuite>\n</testsuites>\n";
}

} // namespace diorama
