#include "audio/sdl/loop_tags.h"

#include "base/text.h"

#include <fmt/core.h>
#include <ogg/ogg.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <ranges>

namespace diorama::audio {
namespace {

/// The packet that holds the tags. With a cover picture among them, it spans many pages.
std::string secondPacketOf(std::string_view bytes) {
    constexpr std::size_t bytesAtOnce = 8192;
    ogg_sync_state pages;
    ogg_stream_state packets;
    ogg_sync_init(&pages);
    ogg_stream_init(&packets, 0);
    ogg_packet packet{};
    int found = 0;
    while (found < 2) {
        if (ogg_page page; ogg_stream_packetout(&packets, &packet) == 1) {
            ++found;
        } else if (ogg_sync_pageout(&pages, &page) == 1) {
            packets.serialno = found == 0 ? ogg_page_serialno(&page) : packets.serialno;
            ogg_stream_pagein(&packets, &page);
        } else if (bytes.empty()) {
            break;
        } else {
            const std::size_t copied = bytes.copy(ogg_sync_buffer(&pages, bytesAtOnce), bytesAtOnce);
            ogg_sync_wrote(&pages, static_cast<long>(copied));
            bytes.remove_prefix(copied);
        }
    }
    std::string second = found == 2 ? std::string(packet.packet, packet.packet + packet.bytes) : "";
    ogg_stream_clear(&packets);
    ogg_sync_clear(&pages);
    return second;
}

/// Gives less than `size` at the end of the bytes.
std::string_view takeBytes(std::string_view& bytes, std::size_t size) {
    const std::string_view taken = bytes.substr(0, size);
    bytes.remove_prefix(taken.size());
    return taken;
}

std::size_t bigEndian(const auto& bytes) {
    std::size_t number = 0;
    for (const char byte : bytes) {
        number = number << 8U | static_cast<unsigned char>(byte);
    }
    return number;
}

std::size_t takeCount(std::string_view& bytes) {
    return bigEndian(takeBytes(bytes, 4) | std::views::reverse);
}

std::string_view flacCommentsIn(std::string_view blocks) {
    constexpr std::size_t commentBlock = 4;
    constexpr std::size_t lastBlock = 0x80;
    for (std::size_t type = 0; type < lastBlock && !blocks.empty();) {
        type = bigEndian(takeBytes(blocks, 1));
        const std::string_view block = takeBytes(blocks, bigEndian(takeBytes(blocks, 3)));
        if (type % lastBlock == commentBlock) {
            return block;
        }
    }
    return {};
}

/// The values in a block of Vorbis comments, by names that are in lower case and have no "_" or "-".
std::map<std::string, std::string_view> tagsIn(std::string_view comments) {
    std::map<std::string, std::string_view> tags;
    // The encoder's name comes first.
    takeBytes(comments, takeCount(comments));
    for (std::size_t left = takeCount(comments); left > 0 && !comments.empty(); --left) {
        const std::string_view comment = takeBytes(comments, takeCount(comments));
        if (const std::size_t equals = comment.find('='); equals != std::string_view::npos) {
            std::string name = lowercase(trimmed(comment.substr(0, equals)));
            std::erase_if(name, [](char letter) { return letter == '_' || letter == '-'; });
            tags[name] = trimmed(comment.substr(equals + 1));
        }
    }
    return tags;
}

/// A whole number counts samples; "1.5" and "0:01.5" are times.
std::optional<double> secondsIn(std::string_view value, int samplesPerSecond) {
    double amount = 0;
    for (const std::string_view part : split(value, ':')) {
        const std::optional<double> number = parseNumber(part);
        if (!number || *number < 0) {
            return std::nullopt;
        }
        amount = amount * 60 + *number;
    }
    return parseInteger(value) ? amount / samplesPerSecond : amount;
}

} // namespace

std::expected<Loop, std::string> loopInTags(std::string_view bytes, int rate) {
    constexpr std::string_view vorbis = "\3vorbis";
    constexpr std::string_view opus = "OpusTags";
    // Opus counts samples at this rate, whatever it is decoded to.
    constexpr int opusRate = 48'000;
    const std::string packet = bytes.starts_with("OggS") ? secondPacketOf(bytes) : "";
    std::string_view comments = bytes.starts_with("fLaC") ? flacCommentsIn(bytes.substr(4)) : "";
    for (const std::string_view signature : {vorbis, opus}) {
        comments = packet.starts_with(signature) ? std::string_view(packet).substr(signature.size()) : comments;
    }

    std::map<std::string, std::size_t> frames;
    for (const auto& [name, value] : tagsIn(comments)) {
        if ((name != "loopstart" && name != "looplength" && name != "loopend") || value.empty()) {
            continue;
        }
        const std::optional<double> seconds = secondsIn(value, packet.starts_with(opus) ? opusRate : rate);
        if (!seconds) {
            return std::unexpected(
                fmt::format("its tag {} is {}, which is neither a count of samples nor a time", name, inQuotes(value)));
        }
        // Far beyond any track, yet two of them add up in 32 bits.
        constexpr double mostFrames = 1e9;
        frames[name] = static_cast<std::size_t>(std::min(std::round(*seconds * rate), mostFrames));
    }
    Loop loop{frames["loopstart"]};
    if (frames["looplength"] > 0) {
        loop.end = loop.start + frames["looplength"];
    } else if (frames["loopend"] > 0) {
        loop.end = frames["loopend"];
    }
    return loop;
}

} // namespace diorama::audio
