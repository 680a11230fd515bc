#pragma once

#include <clocale>

namespace diorama::lua {

/// Lua writes numbers, compares text and changes its case by the C library's locale, which a host may have set. While
/// this lives, the thread has the "C" locale.
class PlainLocale {
public:
    PlainLocale() {
        static const auto plain = newlocale(LC_ALL_MASK, "C", nullptr);
        before_ = uselocale(plain);
    }
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale() { uselocale(before_); }

private:
    locale_t before_;
};

} // namespace diorama::lua
