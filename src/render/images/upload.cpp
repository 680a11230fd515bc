#include "render/images/upload.h"

#include <algorithm>
#include <limits>

namespace diorama {

Picture::Picture(std::span<const Pixels> levels, TextureFilter filter, Rect covered) : area(covered) {
    gl::bindTexture(0, texture.id());
    gl::setSampling(filter == TextureFilter::Nearest ? GL_NEAREST : GL_LINEAR);
    if (levels.size() > 1) {
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
    }
    for (GLint level = 0; const Pixels& pixels : levels) {
        glTexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, pixels.width, pixels.height, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     nullptr);
        byteCount += pixels.data.size() * sizeof(Pixel);
    }
}

void Picture::fill(std::size_t level, const Pixels& pixels, int firstRow, int rows) const {
    if (!pixels.data.empty()) {
        gl::bindTexture(0, texture.id());
        glTexSubImage2D(GL_TEXTURE_2D, static_cast<GLint>(level), 0, firstRow, pixels.width, rows, GL_RGBA,
                        GL_UNSIGNED_BYTE, &pixels.at(0, firstRow));
    }
}

std::size_t Upload::sendSlice(std::size_t bytes, Diagnostics& faults) {
    if (isDone() || !job_->isDone()) {
        return 0;
    }
    const PixelJob::Result& made = job_->result();
    if (!picture_) {
        picture_.emplace(made.levels, filter_, made.area).isSeeThrough = made.isSeeThrough;
        faults.add(made.faults);
    }
    std::size_t sent = 0;
    while (sent < bytes && level_ < made.levels.size()) {
        const Pixels& pixels = made.levels[level_];
        const std::size_t rowBytes = pixels.width * sizeof(Pixel);
        const auto rows = static_cast<int>(std::min<std::size_t>((bytes - sent) / rowBytes + 1, pixels.height - row_));
        picture_->fill(level_, pixels, row_, rows);
        sent += rows * rowBytes;
        row_ = (row_ + rows) % pixels.height;
        level_ += row_ == 0 ? 1 : 0;
    }
    if (level_ == made.levels.size()) {
        job_.reset();
    }
    return sent;
}

const Picture& Upload::finish(Diagnostics& faults) {
    if (!isDone()) {
        job_->result();
        sendSlice(std::numeric_limits<std::size_t>::max(), faults);
    }
    return *picture_;
}

} // namespace diorama
