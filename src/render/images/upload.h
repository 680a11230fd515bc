#pragma once

#include "content/model.h"
#include "render/gl/objects.h"
#include "render/images/pixel_job.h"

#include <optional>

namespace diorama {

/// A texture that is clamped at its edges, unless a sampler says otherwise.
struct Picture {
    /// Makes room for a picture and its mipmaps, with no pixels in it yet.
    Picture(std::span<const Pixels> levels, TextureFilter filter, Rect covered);

    void fill(std::size_t level, const Pixels& pixels, int firstRow, int rows) const;
    [[nodiscard]] std::size_t bytes() const { return byteCount; }

    std::size_t byteCount = 0;
    gl::Texture texture;
    /// What the texture covers, in the terms of whoever asked for it.
    Rect area;
    /// Some of it is translucent, beyond the smoothing of its edges.
    bool isSeeThrough = false;
};

/// A picture on its way from a job to the graphics driver, a few rows at a time.
class Upload {
public:
    Upload(std::shared_ptr<PixelJob> job, TextureFilter filter) : job_(std::move(job)), filter_(filter) {}

    [[nodiscard]] bool isDone() const { return job_ == nullptr; }
    /// Sends rows until they come to `bytes`, and returns what they came to: 0 while the job is unfinished.
    std::size_t sendSlice(std::size_t bytes, Diagnostics& faults);
    /// Does at once whatever is left.
    const Picture& finish(Diagnostics& faults);

private:
    std::shared_ptr<PixelJob> job_;
    TextureFilter filter_;
    std::optional<Picture> picture_;
    /// Where the next slice starts.
    std::size_t level_ = 0;
    int row_ = 0;
};

} // namespace diorama
