#include "gui/theme/Colors.h"

#include <QGuiApplication>

namespace sw {

const Colors &Colors::light()
{
    static const Colors theme{.window = QColor(0xf5f6f8),
                              .surface = QColor(0xffffff),
                              .canvas = QColor(0xf8f9fb),
                              .text = QColor(0x1b2029),
                              .muted = QColor(0x586171),
                              .accent = QColor(0x2856d4),
                              .onAccent = QColor(0xffffff),
                              .green = QColor(0x136f3a),
                              .amber = QColor(0x8a5300),
                              .violet = QColor(0x7a3cc4),
                              .red = QColor(0xbb2424),
                              .teal = QColor(0x0a6a78)};
    return theme;
}

const Colors &Colors::dark()
{
    static const Colors theme{.window = QColor(0x1a1d23),
                              .surface = QColor(0x21252d),
                              .canvas = QColor(0x15171c),
                              .text = QColor(0xe6e9ef),
                              .muted = QColor(0xa0a9b8),
                              .accent = QColor(0x82aaff),
                              .onAccent = QColor(0x10131a),
                              .green = QColor(0x5ccb8a),
                              .amber = QColor(0xe8b455),
                              .violet = QColor(0xc49bff),
                              .red = QColor(0xff8a85),
                              .teal = QColor(0x55c8d6)};
    return theme;
}

QColor Colors::of(Tone tone) const
{
    switch (tone) {
    case Tone::Plain:
        return text;
    case Tone::Muted:
        return muted;
    case Tone::Accent:
        return accent;
    case Tone::Create:
    case Tone::Success:
        return green;
    case Tone::Update:
    case Tone::Warning:
        return amber;
    case Tone::Replace:
        return violet;
    case Tone::Delete:
    case Tone::Danger:
        return red;
    case Tone::Simulated:
        return teal;
    }
    return text;
}

QColor Colors::wash(Tone tone) const
{
    return mixed(surface, of(tone), 0.09F);
}

QColor Colors::selection() const
{
    return mixed(surface, accent, 0.15F);
}

QColor Colors::hairline() const
{
    return mixed(window, text, 0.13F);
}

QColor Colors::border() const
{
    return mixed(surface, text, 0.2F);
}

QColor Colors::disabled() const
{
    return mixed(window, text, 0.38F);
}

QPalette Colors::palette() const
{
    QPalette all;
    const auto set = [&all](std::initializer_list<QPalette::ColorRole> roles, const QColor &color,
                            QPalette::ColorGroup group = QPalette::All) {
        for (const QPalette::ColorRole role : roles)
            all.setColor(group, role, color);
    };
    const auto inks = {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText,
                       QPalette::ToolTipText};
    set({QPalette::Window, QPalette::AlternateBase}, window);
    set({QPalette::Base, QPalette::Button, QPalette::ToolTipBase, QPalette::Light}, surface);
    set(inks, text);
    set({QPalette::PlaceholderText}, muted);
    set({QPalette::BrightText}, onAccent);
    set({QPalette::Highlight}, selection());
    set({QPalette::Link, QPalette::LinkVisited}, accent);
    set({QPalette::Midlight}, hairline());
    set({QPalette::Mid, QPalette::Dark, QPalette::Shadow}, border());
    set(inks, disabled(), QPalette::Disabled);
    set({QPalette::Base, QPalette::Button}, window, QPalette::Disabled);
    return all;
}

const Colors &colors()
{
    return isDark(QGuiApplication::palette()) ? Colors::dark() : Colors::light();
}

bool isDark(const QPalette &palette)
{
    return palette.window().color().lightness() < palette.windowText().color().lightness();
}

QColor mixed(const QColor &from, const QColor &to, float share)
{
    const auto blend = [share](float a, float b) { return a + (b - a) * share; };
    return QColor::fromRgbF(blend(from.redF(), to.redF()), blend(from.greenF(), to.greenF()),
                            blend(from.blueF(), to.blueF()));
}

} // namespace sw
