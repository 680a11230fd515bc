#include "tool_ui/theme.h"

#include "tool_ui/gui.h"

#include <fontconfig/fontconfig.h>
#include <imgui.h>

#include <array>
#include <filesystem>

namespace diorama {
namespace {

/// Empty if there is none that ImGui can read.
std::string findFont(const char* families) {
    FcPattern* wanted = FcNameParse(reinterpret_cast<const FcChar8*>(families));
    FcConfigSubstitute(nullptr, wanted, FcMatchPattern);
    FcDefaultSubstitute(wanted);
    FcResult result = FcResultNoMatch;
    FcPattern* found = FcFontMatch(nullptr, wanted, &result);
    FcPatternDestroy(wanted);
    if (found == nullptr) {
        return {};
    }
    FcChar8* file = nullptr;
    FcPatternGetString(found, FC_FILE, 0, &file);
    const std::string path = file != nullptr ? reinterpret_cast<const char*>(file) : "";
    FcPatternDestroy(found);
    std::error_code ignored;
    return (path.ends_with(".ttf") || path.ends_with(".otf")) && std::filesystem::exists(path, ignored) ? path : "";
}

ImFont* addFont(const char* families, float pixels) {
    // Latin, Greek and Cyrillic; more Latin; punctuation; arrows; shapes; ticks and crosses.
    static constexpr std::array<ImWchar, 13> ranges{0x20,   0x52F,  0x1E00, 0x1EFF, 0x2010, 0x203A, 0x2190,
                                                    0x21FF, 0x25A0, 0x25FF, 0x2713, 0x2718, 0};
    ImFontConfig config;
    config.SizePixels = pixels;
    config.OversampleH = 2;
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    const std::string file = findFont(families);
    return file.empty() ? atlas.AddFontDefault(&config)
                        : atlas.AddFontFromFileTTF(file.c_str(), pixels, &config, ranges.data());
}

} // namespace

unsigned packed(Color color) {
    return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, color.a});
}

void write(std::string_view text, Color color) {
    ImGui::PushStyleColor(ImGuiCol_Text, packed(color));
    ImGui::TextUnformatted(text.empty() ? "" : text.data(), text.empty() ? nullptr : text.data() + text.size());
    ImGui::PopStyleColor();
}

ImFont* addFonts(float density) {
    ImGui::GetIO().FontGlobalScale = 1 / density;
    addFont("DejaVu Sans,sans\\-serif", 16 * density);
    return addFont("DejaVu Sans Mono,monospace", 16 * density);
}

void applyTheme() {
    ImGui::StyleColorsDark();
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {10, 8};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {8, 5};
    style.WindowRounding = style.PopupRounding = 6;
    style.FrameRounding = style.GrabRounding = style.TabRounding = 4;

    const auto paint = [&](Color color, float alpha, std::initializer_list<ImGuiCol> parts) {
        for (const ImGuiCol part : parts) {
            style.Colors[part] = {color.r, color.g, color.b, alpha};
        }
    };
    paint(tones::text, 1, {ImGuiCol_Text});
    paint(tones::faint, 1, {ImGuiCol_TextDisabled});
    paint(Color::hex(0x201f27), 0.96F, {ImGuiCol_WindowBg, ImGuiCol_PopupBg});
    paint(Color::hex(0x2b2a35), 1, {ImGuiCol_MenuBarBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgCollapsed, ImGuiCol_Tab});
    paint(Color::hex(0x363443), 1, {ImGuiCol_FrameBg, ImGuiCol_TitleBgActive, ImGuiCol_TableHeaderBg});
    paint(Color::hex(0x4f4b63), 1,
          {ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_FrameBgHovered, ImGuiCol_Border, ImGuiCol_Separator});
    paint(Color::hex(0x686385), 1,
          {ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered, ImGuiCol_FrameBgActive, ImGuiCol_TabHovered,
           ImGuiCol_TabActive, ImGuiCol_ResizeGrip});
    paint(Color::hex(0x96692a), 1, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg});
    paint(tones::accent, 1,
          {ImGuiCol_CheckMark, ImGuiCol_SliderGrab, ImGuiCol_SliderGrabActive, ImGuiCol_NavHighlight,
           ImGuiCol_ResizeGripHovered, ImGuiCol_ResizeGripActive, ImGuiCol_SeparatorHovered, ImGuiCol_SeparatorActive});
    paint(Color::hex(0), 0.5F, {ImGuiCol_ModalWindowDimBg});
}

} // namespace diorama
