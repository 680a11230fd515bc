#include "ui/list_rows.h"

#include "ui/lettering.h"

#include <algorithm>
#include <cmath>

namespace diorama {
namespace {

constexpr TextStyle itemStyle{28, true};
constexpr TextStyle noteStyle{22, true};
constexpr double cursorRoom = 38;
constexpr double gaugeWidth = 150;
/// For each of the arrows beside a value that can be changed.
constexpr double arrowRoom = 26;
constexpr double rowEndRoom = 16;
constexpr double detailGap = 36;

/// Large text leaves few units to a page, so rows are then packed closer.
bool isSmallPage(const Page& page) {
    return std::min(page.width, page.height) < 560;
}

double widthOfWords(const Page& page, const dialogue::RichText& text, const TextStyle& style) {
    return text.plain.empty() ? 0 : Lettering(page, text, {Page::endless, Page::endless}, style).size().x;
}

Color inkOfItem(const Page& page, const ListItem& item, Color usual) {
    return item.isEnabled ? usual : mix(page.palette.faintInk, page.palette.paper, page.isHighContrast ? 0.3 : 0.4);
}

} // namespace

ListRows::ListRows(const Page& page, const ListPage& listed) : page_(page), summary_(listed.summary) {
    const bool isSmall = isSmallPage(page);
    if (summary_.hasSaves) {
        pictureSize_ = isSmall ? Vec2{80, 45} : Vec2{160, 90};
    } else if (summary_.hasIcons) {
        pictureSize_ = isSmall ? Vec2{44, 44} : Vec2{56, 56};
    }
    const double date = summary_.hasSaves ? page.fonts.measure("0000-00-00 00:00", noteStyle) + detailGap : 0;
    for (const std::size_t index : summary_.longest) {
        const ListItem& item = listed.items[index];
        const double text = widthOfWords(page, item.text, itemStyle);
        const double detail = detailWidth(item);
        textWidth_ = std::max(textWidth_, text);
        detailWidth_ = std::max(detailWidth_, detail);
        lineWidth_ = std::max(lineWidth_, text + (detail > 0 ? detail + detailGap : 0));
        noteWidth_ = std::max(noteWidth_, widthOfWords(page, item.note, noteStyle) + date);
    }
}

double ListRows::naturalWidth() const {
    return indent() + std::max(lineWidth_, noteWidth_) + rowEndRoom + 8;
}

double ListRows::fitTo(double width) {
    constexpr double mostLines = 4;
    const double room = std::max(width - indent() - rowEndRoom, 1.0);
    const bool isCramped = lineWidth_ - detailGap / 2 > room;
    isDetailBelow_ = isCramped && detailWidth_ > 0.4 * room;
    isDateBelow_ = summary_.hasSaves && noteWidth_ > room;
    const double textRoom =
        isDetailBelow_ || detailWidth_ == 0 ? room : std::max(room - detailWidth_ - detailGap / 2, 1.0);
    const double lines =
        (isCramped ? std::clamp(std::ceil(textWidth_ / textRoom), 1.0, mostLines) : 1) + (isDetailBelow_ ? 1 : 0);
    const double rowPadding = isSmallPage(page_) ? 9 : 17;
    const int notes = (summary_.hasNotes || summary_.hasSaves ? 1 : 0) + (isDateBelow_ ? 1 : 0);
    return std::max(lines * itemStyle.lineHeight() + notes * noteStyle.lineHeight() + rowPadding,
                    pictureSize_.y + rowPadding / 2);
}

double ListRows::indent() const {
    return cursorRoom + (pictureSize_.x > 0 ? pictureSize_.x + 12 : 0);
}

double ListRows::detailWidth(const ListItem& item) const {
    const double gauge = isSmallPage(page_) ? 0.6 * gaugeWidth : gaugeWidth;
    const double width = item.bar ? gauge : widthOfWords(page_, item.detail, itemStyle);
    return item.adjust ? std::max(width, gauge) + 2 * arrowRoom : width;
}

void ListRows::draw(const ListItem& item, const Rect& row, int number, const SaveThumbnail& thumbnail) const {
    if (number != 0) {
        page_.offer(row, {.item = number}, Action::Interact);
    }
    drawPicture(item, row, thumbnail);
    // An item that is no save, such as the way back, makes no room for a thumbnail.
    const double left = row.x + (summary_.hasSaves && item.save.empty() ? cursorRoom : indent());
    const double room = std::max(row.x + row.width - rowEndRoom - left, 1.0);
    const double detail = std::min(detailWidth(item), isDetailBelow_ ? room : 0.6 * room);
    const bool isBelow = isDetailBelow_ && detail > 0;
    const bool hasNote = !item.note.plain.empty() || !thumbnail.date.empty();
    const double dateDrop = isDateBelow_ && !thumbnail.date.empty() ? noteStyle.lineHeight() : 0;
    const double under = (isBelow ? itemStyle.lineHeight() : 0) + (hasNote ? noteStyle.lineHeight() : 0) + dateDrop;

    const double start = page_.mirrored({left}, row).x;
    const double fromStart = page_.isRightToLeft ? 1 : 0;
    const double textRoom = detail > 0 && !isBelow ? std::max(room - detail - detailGap / 2, 1.0) : room;
    const Lettering text(page_, item.text, {textRoom, row.height - under - 4}, itemStyle);
    const double height = std::max(text.size().y, itemStyle.lineHeight());
    double y = row.y + (row.height - height - under) / 2;
    text.draw({start, y + (height - text.size().y) / 2}, inkOfItem(page_, item, page_.palette.ink), fromStart);
    const Rect place{left + room - detail, isBelow ? y + height : y, detail, isBelow ? itemStyle.lineHeight() : height};
    drawDetail(item, page_.mirrored(place, row), number);
    y = place.y + place.height;
    if (hasNote) {
        const Color ink = inkOfItem(page_, item, page_.palette.faintInk);
        const double date = page_.write(thumbnail.date, {page_.mirrored({left + room}, row).x, y + dateDrop},
                                        page_.fitted(thumbnail.date, noteStyle, room), ink, 1 - fromStart);
        const double noteRoom = dateDrop > 0 ? room : std::max(room - date - 12, 1.0);
        Lettering(page_, item.note, {noteRoom, noteStyle.lineHeight()}, noteStyle).draw({start, y}, ink, fromStart);
    }
}

void ListRows::drawPicture(const ListItem& item, const Rect& row, const SaveThumbnail& thumbnail) const {
    const Rect frame = page_.mirrored(
        {row.x + cursorRoom, row.y + (row.height - pictureSize_.y) / 2, pictureSize_.x, pictureSize_.y}, row);
    if (!item.save.empty()) {
        page_.box({frame.x - 2, frame.y - 2, frame.width + 4, frame.height + 4}, page_.palette.shadedPaper, 3,
                  {2, page_.palette.ink});
        if (const ImageRef& image = thumbnail.picture) {
            page_.picture({.image = image, .width = image->width, .height = image->height}, frame);
        }
    } else if (item.icon) {
        page_.icon(*item.icon, {frame.x - 4, frame.y - 4, frame.width + 8, frame.height + 8});
    }
}

void ListRows::drawDetail(const ListItem& item, const Rect& place, int number) const {
    const Color ink = inkOfItem(page_, item, page_.palette.faintInk);
    const double middle = place.y + place.height / 2;
    const double inset = item.adjust ? arrowRoom : 0;
    const double width = std::max(place.width - 2 * inset, 9.0);
    if (item.bar) {
        page_.bar({place.x + inset, middle - 9, width, 18}, *item.bar);
    } else if (!item.detail.plain.empty()) {
        const Lettering detail(page_, item.detail, {width + 1, place.height}, itemStyle);
        detail.draw({place.x + place.width / 2, middle - detail.size().y / 2}, ink, 0.5);
    }
    if (!item.adjust) {
        return;
    }
    page_.arrow({place.x + 8, middle}, {-1, 0}, 16, ink);
    page_.arrow({place.x + place.width - 8, middle}, {1, 0}, 16, ink);
    if (number != 0) {
        // Each arrow has half of the value, and a little more, since a finger is wider than an arrow.
        const Rect half{place.x - rowEndRoom, place.y - 8, place.width / 2 + rowEndRoom, place.height + 16};
        page_.offer(half, {.item = number}, Action::Left);
        page_.offer({half.x + half.width, half.y, half.width, half.height}, {.item = number}, Action::Right);
    }
}

} // namespace diorama
