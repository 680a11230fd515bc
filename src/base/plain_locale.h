#pragma once

namespace diorama {

/// Lua writes numbers, compares text and changes its case by the C library's locale, which a host may have set. While
/// this lives, the thread has the "C" locale.
class PlainLocale {
public:
    PlainLocale();
    PlainLocale(const PlainLocale&) = delete;
    PlainLocale& operator=(const PlainLocale&) = delete;
    ~PlainLocale();

private:
    void* before_;
};

} // namespace diorama
