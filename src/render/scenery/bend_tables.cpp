#include "render/scenery/bend_tables.h"

#include "render/gl/program.h"

#include <algorithm>
#include <utility>

namespace diorama {
namespace {

static_assert(VectorTable::width == 2048, "the shader's entryOf() knows it");
static_assert(2 * Bending::mostEntries <= VectorTable::mostEntries, "a shift takes two entries");

constexpr std::string_view bendingShader = R"(
// The first entry and the count of its pairs of influences, and then of its shifts.
layout(location = 14) in vec4 aBending;
uniform highp sampler2D uBending;
uniform highp sampler2D uPoses;

vec4 entryOf(highp sampler2D table, int index) {
    return texelFetch(table, ivec2(index & 2047, index >> 11), 0);
}

mat3x4 jointRows(int first) {
    return mat3x4(entryOf(uPoses, first), entryOf(uPoses, first + 1), entryOf(uPoses, first + 2));
}

// `pose` holds the first entries of the instance's joints and of its morph weights.
void bend(inout vec3 position, inout vec3 normal, vec4 pose) {
    ivec4 ranges = ivec4(aBending);
    for (int i = 0; i < ranges.w; ++i) {
        vec4 shift = entryOf(uBending, ranges.z + 2 * i);
        float weight = entryOf(uPoses, int(pose.y + shift.w)).x;
        position += shift.xyz * weight;
        normal += entryOf(uBending, ranges.z + 2 * i + 1).xyz * weight;
    }
    mat3x4 skin = mat3x4(ranges.y == 0 ? 1.0 : 0.0);
    for (int i = 0; i < ranges.y; ++i) {
        vec4 pair = entryOf(uBending, ranges.x + i);
        skin += jointRows(int(pose.x + pair.x)) * pair.y + jointRows(int(pose.x + pair.z)) * pair.w;
    }
    position = vec4(position, 1.0) * skin;
    mat3 rows = mat3(skin);
    mat3 cofactors = mat3(cross(rows[1], rows[2]), cross(rows[2], rows[0]), cross(rows[0], rows[1]));
    normal = normal * cofactors * (dot(rows[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}
)";

constexpr std::string_view stiffShader = R"(
void bend(inout vec3 position, inout vec3 normal, vec4 pose) {}
)";

constexpr float entriesPerJoint = 3;

} // namespace

void VectorTable::fill(std::vector<gl::Float4> entries) {
    const std::size_t rows = (entries.size() + width - 1) / width;
    entries.resize(rows * width);
    bind(0);
    if (rows > rows_ || rows_ == 0) {
        // Never a power of two, for which software GL would compile its shaders again.
        rows_ = std::max<std::size_t>(rows, 3) | 1U;
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, width, static_cast<GLsizei>(rows_), 0, GL_RGBA, GL_FLOAT, nullptr);
        gl::setSampling(GL_NEAREST);
    }
    if (rows > 0) {
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, static_cast<GLsizei>(rows), GL_RGBA, GL_FLOAT, entries.data());
    }
    gl::bindTexture(0, 0);
}

gl::Float4 addBending(const Bending& bending, std::size_t vertex, std::vector<gl::Float4>& entries) {
    const std::span<const Bending::Influence> influences = bending.influencesOf(bending.vertices[vertex]);
    const std::span<const Bending::Shift> shifts = bending.shiftsOf(bending.vertices[vertex]);
    const auto firstPair = static_cast<float>(entries.size());
    for (std::size_t i = 0; i < influences.size(); i += 2) {
        const Bending::Influence first = influences[i];
        const Bending::Influence second =
            i + 1 < influences.size() ? influences[i + 1] : Bending::Influence{first.joint};
        entries.push_back({entriesPerJoint * static_cast<float>(first.joint), first.weight,
                           entriesPerJoint * static_cast<float>(second.joint), second.weight});
    }
    const auto firstShift = static_cast<float>(entries.size());
    for (const auto& [target, position, normal] : shifts) {
        entries.push_back({position[0], position[1], position[2], static_cast<float>(target)});
        entries.push_back({normal[0], normal[1], normal[2], 0});
    }
    return {firstPair, firstShift - firstPair, firstShift, static_cast<float>(shifts.size())};
}

std::optional<gl::Float4> PoseTable::add(const Bend& bend) {
    if (entries_.size() + 3 * bend.joints.size() + bend.weights.size() > VectorTable::mostEntries) {
        return std::nullopt;
    }
    const auto firstJoint = static_cast<float>(entries_.size());
    for (const Transform& joint : bend.joints) {
        const std::array<gl::Float4, 3> rows = gl::pack(joint);
        entries_.insert(entries_.end(), rows.begin(), rows.end());
    }
    const auto firstWeight = static_cast<float>(entries_.size());
    for (const double weight : bend.weights) {
        entries_.push_back(gl::pack(weight, 0, 0, 0));
    }
    return gl::Float4{firstJoint, firstWeight, 0, 0};
}

void PoseTable::send() {
    if (!entries_.empty()) {
        table_.fill(std::exchange(entries_, {}));
        table_.bind(gl::posesUnit);
    }
}

std::string_view bendShader(bool bends) {
    return bends ? bendingShader : stiffShader;
}

} // namespace diorama
