// libFuzzer changes bytes, which seldom turns a valid file into another that is valid but extreme. So half of the time
// this changes a whole value or a whole line instead.

#include "base/random.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdint>
#include <string>

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* bytes, std::size_t size, std::size_t mostSize);

namespace diorama::fuzz {
namespace {

constexpr auto extremes = std::to_array<std::string_view>({"0",
                                                           "-1",
                                                           "1",
                                                           "2",
                                                           "0.5",
                                                           "1e-9",
                                                           "1e-300",
                                                           "99999",
                                                           "-99999",
                                                           "65536",
                                                           "2147483647",
                                                           "-2147483648",
                                                           "4294967296",
                                                           "9223372036854775807",
                                                           "-9223372036854775808",
                                                           "1e19",
                                                           "1e308",
                                                           "-1e308",
                                                           "nan",
                                                           "inf",
                                                           "true",
                                                           "false",
                                                           "null",
                                                           "\"\"",
                                                           "[]",
                                                           "{}"});

bool isInWord(char c) {
    return std::isalnum(static_cast<unsigned char>(c)) != 0 || c == '_' || c == '.' || c == '-';
}

struct Stretch {
    std::size_t first = 0;
    std::size_t size = 0;
};

Stretch stretchAround(const std::string& text, std::size_t at, auto belongs) {
    std::size_t first = std::min(at, text.size());
    std::size_t end = first;
    while (first > 0 && belongs(text[first - 1])) {
        --first;
    }
    while (end < text.size() && belongs(text[end])) {
        ++end;
    }
    return {first, end - first};
}

void changeAPart(std::string& text, Random& random) {
    const auto anywhere = [&] { return static_cast<std::size_t>(random.below(static_cast<int>(text.size()))); };
    const auto replaceWithAnother = [&](auto belongs) {
        const Stretch from = stretchAround(text, anywhere(), belongs);
        const Stretch to = stretchAround(text, anywhere(), belongs);
        text.replace(to.first, to.size, text.substr(from.first, from.size));
    };
    if (const int choice = random.below(4); choice == 0) {
        replaceWithAnother(isInWord);
    } else if (choice == 1) {
        replaceWithAnother([](char c) { return c != '\n'; });
    } else {
        const Stretch number = stretchAround(text, text.find_first_of("0123456789", anywhere()), isInWord);
        text.replace(number.first, number.size, extremes.at(random.below(extremes.size())));
    }
}

} // namespace
} // namespace diorama::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): the name is libFuzzer's.
extern "C" [[gnu::visibility("default")]] std::size_t LLVMFuzzerCustomMutator(std::uint8_t* bytes, std::size_t size,
                                                                              std::size_t mostSize, unsigned seed) {
    diorama::Random random{seed};
    if (size == 0 || random.below(2) == 0) {
        return LLVMFuzzerMutate(bytes, size, mostSize);
    }
    std::string text(bytes, bytes + size);
    diorama::fuzz::changeAPart(text, random);
    text.resize(std::min(text.size(), mostSize));
    std::ranges::copy(text, bytes);
    return text.size();
}
