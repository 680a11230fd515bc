#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <vector>

namespace diorama::lua {

/// The memory of one Lua machine. It can be copied out and put back at the same addresses, so that every pointer
/// within it is still right.
///
/// Small blocks share pages, one size to a page, and a large block has a page to itself. Pages are taken as they are
/// needed and given back when empty, so an image is about as large as what the scripts hold.
class Heap {
    struct Page;

    static constexpr std::size_t sizeClasses = 24;

    using PageCopy = std::vector<std::byte>;

    struct Entry {
        /// An image shares it, which keeps its address from being used for anything else.
        std::shared_ptr<Page> page;
        /// The next image shares this too if the page has not changed, since fresh memory costs more than comparing.
        std::weak_ptr<const PageCopy> lastCopy;
    };

    struct Index {
        std::vector<Entry> pages;
        /// The first page with room, for each size of small block.
        std::array<Page*, sizeClasses> withRoom{};
        std::size_t bytes = 0;
    };

public:
    /// What a heap held at one moment.
    class Image {
    public:
        [[nodiscard]] std::size_t bytes() const { return size_; }

    private:
        friend Heap;

        Index index_;
        std::vector<std::shared_ptr<const PageCopy>> copies_;
        std::size_t size_ = 0;
    };

    Heap() = default;
    Heap(const Heap&) = delete;
    Heap& operator=(const Heap&) = delete;

    /// Works as `realloc` does, given the block's former size. Returns null if the system has no more memory.
    [[nodiscard]] void* resize(void* block, std::size_t formerSize, std::size_t size);
    void release(void* block, std::size_t size);

    /// Returns how much memory the pages take, with the gaps in them.
    [[nodiscard]] std::size_t bytes() const { return index_.bytes; }

    [[nodiscard]] Image image();
    /// The image must be one of this heap's.
    void restore(const Image& image);

private:
    [[nodiscard]] void* allocate(std::size_t size);
    [[nodiscard]] Page* addPage(std::size_t size, std::size_t alignment);
    void removePage(Page& page, std::size_t size);
    void list(Page& page, std::size_t sizeClass);
    void unlist(Page& page, std::size_t sizeClass);

    Index index_;
};

} // namespace diorama::lua
