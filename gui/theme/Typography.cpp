#include "gui/theme/Typography.h"

#include <QFontDatabase>
#include <QGuiApplication>

namespace sw {

QFont fontFor(TextStyle style)
{
    const QFont body = QGuiApplication::font();
    const auto sized = [&body](QFont font, qreal factor, QFont::Weight weight) {
        if (body.pointSizeF() > 0)
            font.setPointSizeF(body.pointSizeF() * factor);
        else
            font.setPixelSize(qRound(body.pixelSize() * factor));
        font.setWeight(weight);
        return font;
    };
    switch (style) {
    case TextStyle::Body:
        break;
    case TextStyle::Strong:
        return sized(body, 1, QFont::DemiBold);
    case TextStyle::Small:
        return sized(body, 0.92, QFont::Normal);
    case TextStyle::Code:
        return sized(QFontDatabase::systemFont(QFontDatabase::FixedFont), 0.92, QFont::Normal);
    case TextStyle::Heading:
        return sized(body, 1.17, QFont::DemiBold);
    case TextStyle::Figure:
        return sized(body, 1.6, QFont::DemiBold);
    case TextStyle::Title:
        return sized(body, 2.2, QFont::DemiBold);
    }
    return body;
}

} // namespace sw
