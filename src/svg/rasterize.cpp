#include "svg/rasterize.h"

#include "base/text.h"
#include "base/vec.h"

#include <dlfcn.h>
#include <librsvg/rsvg.h>

#include <bit>
#include <memory>

namespace diorama::svg {
namespace {

/// Linking librsvg would add half again to the start of every command, though most of them draw nothing.
void* library() {
    static void* const handle = dlopen("librsvg-2.so.2", RTLD_LAZY);
    return handle;
}

/// A function of librsvg, or of the Cairo and GLib that it brings.
#define RSVG(function) reinterpret_cast<decltype(&(function))>(dlsym(library(), #function))

template <class T, class Free>
std::unique_ptr<T, Free> owned(T* object, Free free) {
    return {object, free};
}

/// Frees the error.
std::unexpected<std::string> causeOf(GError* error) {
    const auto held = owned(error, RSVG(g_error_free));
    const std::string message(split(error != nullptr ? error->message : "it cannot be read", '\n').front());
    // The XML parser's messages start with numbers that mean nothing to an artist, and then give a line in two ways.
    for (const std::string_view before : {" on line ", " in (null):"}) {
        if (const std::size_t place = message.find(before); place != std::string::npos) {
            const std::string rest = message.substr(place + before.size());
            const std::string line = rest.substr(0, rest.find_first_of(" :"));
            return std::unexpected("line " + line + rest.substr(std::min(rest.find(": "), rest.size())));
        }
    }
    return std::unexpected(message);
}

/// In the document's own pixels.
Vec2 sizeOf(RsvgHandle* handle) {
    Vec2 size;
    if (RSVG(rsvg_handle_get_intrinsic_size_in_pixels)(handle, &size.x, &size.y) != 0) {
        return size;
    }
    RsvgRectangle box{};
    RSVG(rsvg_handle_get_intrinsic_dimensions)(handle, nullptr, nullptr, nullptr, nullptr, nullptr, &box);
    return {box.width, box.height};
}

/// Cairo's pixel is one number, premultiplied.
Pixel fromCairo(std::uint32_t argb) {
    const std::uint32_t alpha = argb >> 24U;
    const auto channel = [&](unsigned shift) {
        const std::uint32_t value = argb >> shift & 0xFFU;
        return static_cast<std::uint8_t>(alpha == 255 ? value : (value * 255 + alpha / 2) / alpha);
    };
    return alpha == 0 ? Pixel{} : Pixel{channel(16), channel(8), channel(0), static_cast<std::uint8_t>(alpha)};
}

} // namespace

std::expected<Pixels, std::string> rasterize(std::string_view document, int width, int height) {
    if (library() == nullptr) {
        return std::unexpected("librsvg is not installed");
    }
    // Unless it is told otherwise, the XML parser refuses an embedded picture that is longer than this.
    constexpr std::size_t longestAttribute = 10'000'000;
    const auto flags = document.size() > longestAttribute ? RSVG_HANDLE_FLAG_UNLIMITED : RSVG_HANDLE_FLAGS_NONE;
    const auto stream =
        owned(RSVG(g_memory_input_stream_new_from_data)(document.data(), static_cast<gssize>(document.size()), nullptr),
              RSVG(g_object_unref));
    GError* error = nullptr;
    // With no base file, librsvg follows only "data:" links.
    const auto handle = owned(RSVG(rsvg_handle_new_from_stream_sync)(stream.get(), nullptr, flags, nullptr, &error),
                              RSVG(g_object_unref));
    if (!handle) {
        return causeOf(error);
    }
    RSVG(rsvg_handle_set_dpi)(handle.get(), 96);
    const Vec2 size = sizeOf(handle.get());
    if (const bool hasSize = size.x > 0 && size.y > 0; !hasSize) {
        return std::unexpected("it has no size");
    }

    Pixels pixels = Pixels::blank(width, height);
    const auto surface = owned(RSVG(cairo_image_surface_create_for_data)(pixels.data.front().data(),
                                                                         CAIRO_FORMAT_ARGB32, width, height, 4 * width),
                               RSVG(cairo_surface_destroy));
    const auto context = owned(RSVG(cairo_create)(surface.get()), RSVG(cairo_destroy));
    RSVG(cairo_scale)(context.get(), width / size.x, height / size.y);
    const RsvgRectangle viewport{0, 0, size.x, size.y};
    if (RSVG(rsvg_handle_render_document)(handle.get(), context.get(), &viewport, &error) == 0) {
        return causeOf(error);
    }
    RSVG(cairo_surface_flush)(surface.get());
    for (Pixel& pixel : pixels.data) {
        pixel = fromCairo(std::bit_cast<std::uint32_t>(pixel));
    }
    return pixels;
}

} // namespace diorama::svg
