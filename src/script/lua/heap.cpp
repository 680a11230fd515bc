#include "script/lua/heap.h"

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <span>
#include <utility>

namespace diorama::lua {

/// Stands at the start of the memory that it describes.
struct alignas(16) Heap::Page {
    /// Its place in the index.
    std::size_t number = 0;
    /// How many of its bytes have ever been handed out, counting these. An image leaves out the rest.
    std::size_t used = sizeof(Page);
    std::size_t liveBlocks = 0;
    /// Each free block starts with the address of the next.
    void* freeBlocks = nullptr;
    /// Its neighbours among the pages that have room for its size of block.
    Page* next = nullptr;
    Page* previous = nullptr;

    [[nodiscard]] bool hasRoom(std::size_t blockBytes) const {
        return freeBlocks != nullptr || used + blockBytes <= sharedBytes;
    }

    /// A page of small blocks is aligned to its size, so that a block's address leads to it.
    static constexpr std::size_t sharedBytes = std::size_t{16} * 1024;
};

namespace {

/// Most of Lua's objects are tiny, so their sizes go in fine steps, and the rest in coarse ones.
constexpr std::size_t fineStep = 16;
constexpr std::size_t fineClasses = 16;
constexpr std::size_t largestFine = fineStep * fineClasses;
constexpr std::size_t coarseStep = 128;

std::size_t sizeClassOf(std::size_t size) {
    return size <= largestFine ? (size - 1) / fineStep : fineClasses + (size - largestFine - 1) / coarseStep;
}

std::size_t blockBytesOf(std::size_t sizeClass) {
    return sizeClass < fineClasses ? (sizeClass + 1) * fineStep
                                   : largestFine + (sizeClass - fineClasses + 1) * coarseStep;
}

} // namespace

void* Heap::resize(void* block, std::size_t formerSize, std::size_t size) {
    if (block != nullptr && sizeClassOf(size) == sizeClassOf(formerSize) && sizeClassOf(size) < sizeClasses) {
        return block;
    }
    void* moved = allocate(size);
    if (moved != nullptr && block != nullptr) {
        std::memcpy(moved, block, std::min(size, formerSize));
        release(block, formerSize);
    }
    return moved;
}

void* Heap::allocate(std::size_t size) {
    const std::size_t sizeClass = sizeClassOf(size);
    if (sizeClass >= sizeClasses) {
        Page* page = addPage(sizeof(Page) + size, alignof(Page));
        if (page == nullptr) {
            return nullptr;
        }
        page->used += size;
        return page + 1;
    }

    Page* page = index_.withRoom[sizeClass];
    if (page == nullptr) {
        page = addPage(Page::sharedBytes, Page::sharedBytes);
        if (page == nullptr) {
            return nullptr;
        }
        list(*page, sizeClass);
    }
    void* block = page->freeBlocks;
    if (block != nullptr) {
        page->freeBlocks = *static_cast<void**>(block);
    } else {
        block = reinterpret_cast<std::byte*>(page) + page->used;
        page->used += blockBytesOf(sizeClass);
    }
    ++page->liveBlocks;
    if (!page->hasRoom(blockBytesOf(sizeClass))) {
        unlist(*page, sizeClass);
    }
    return block;
}

void Heap::release(void* block, std::size_t size) {
    const std::size_t sizeClass = sizeClassOf(size);
    if (sizeClass >= sizeClasses) {
        removePage(static_cast<Page*>(block)[-1], sizeof(Page) + size);
        return;
    }
    const std::size_t offset = reinterpret_cast<std::uintptr_t>(block) % Page::sharedBytes;
    Page& page = *reinterpret_cast<Page*>(static_cast<std::byte*>(block) - offset);
    if (!page.hasRoom(blockBytesOf(sizeClass))) {
        list(page, sizeClass);
    }
    *static_cast<void**>(block) = page.freeBlocks;
    page.freeBlocks = block;
    // The last page of a size stays, or a block that comes and goes would take a page along each time.
    if (--page.liveBlocks == 0 && (page.next != nullptr || page.previous != nullptr)) {
        unlist(page, sizeClass);
        removePage(page, Page::sharedBytes);
    }
}

Heap::Page* Heap::addPage(std::size_t size, std::size_t alignment) {
    void* memory = std::aligned_alloc(alignment, (size + alignment - 1) / alignment * alignment);
    if (memory == nullptr) {
        return nullptr;
    }
    index_.bytes += size;
    index_.pages.push_back({{new (memory) Page{.number = index_.pages.size()}, std::free}});
    return index_.pages.back().page.get();
}

void Heap::removePage(Page& page, std::size_t size) {
    const std::size_t number = page.number;
    index_.bytes -= size;
    index_.pages.back().page->number = number;
    std::swap(index_.pages[number], index_.pages.back());
    index_.pages.pop_back();
}

void Heap::list(Page& page, std::size_t sizeClass) {
    page.previous = nullptr;
    page.next = std::exchange(index_.withRoom[sizeClass], &page);
    if (page.next != nullptr) {
        page.next->previous = &page;
    }
}

void Heap::unlist(Page& page, std::size_t sizeClass) {
    (page.previous != nullptr ? page.previous->next : index_.withRoom[sizeClass]) = page.next;
    if (page.next != nullptr) {
        page.next->previous = page.previous;
    }
}

Heap::Image Heap::image() {
    Image image;
    image.copies_.reserve(index_.pages.size());
    for (auto& [page, lastCopy] : index_.pages) {
        const std::span bytes(reinterpret_cast<const std::byte*>(page.get()), page->used);
        std::shared_ptr<const PageCopy> copy = lastCopy.lock();
        if (!copy || copy->size() != bytes.size() || std::memcmp(copy->data(), bytes.data(), bytes.size()) != 0) {
            lastCopy = copy = std::make_shared<const PageCopy>(bytes.data(), bytes.data() + bytes.size());
        }
        image.size_ += bytes.size();
        image.copies_.push_back(std::move(copy));
    }
    image.index_ = index_;
    return image;
}

void Heap::restore(const Image& image) {
    index_ = image.index_;
    for (std::size_t i = 0; i < index_.pages.size(); ++i) {
        // GCC makes a loop over single bytes of `std::ranges::copy` here.
        std::memcpy(static_cast<void*>(index_.pages[i].page.get()), image.copies_[i]->data(), image.copies_[i]->size());
    }
}

} // namespace diorama::lua
