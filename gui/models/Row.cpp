#include "gui/models/Row.h"

#include "gui/theme/Icons.h"

namespace sw {

QString Row::text() const
{
    QStringList all{dotted({lead, title, badge.word, aside})};
    for (const RowLine &line : lines)
        all += line.text;
    return all.join('\n');
}

QVariant Row::data(int role) const
{
    switch (role) {
    case Qt::DisplayRole:
        return title;
    case Qt::DecorationRole:
        return themedIcon(glyph, glyphTone);
    case Qt::AccessibleTextRole:
        return text();
    case Qt::ToolTipRole:
        return plainToolTip(text());
    case RowRole:
        return QVariant::fromValue(*this);
    case AddressRole:
        return address;
    default:
        return {};
    }
}

QString plainToolTip(const QString &text)
{
    constexpr qsizetype longest = 2000;
    constexpr qsizetype longestUnwrapped = 100;
    if (text.isEmpty())
        return {};
    return QStringLiteral("<p style=\"white-space:%1\">%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", text.left(longest).toHtmlEscaped());
}

QString dotted(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QStringLiteral(" · "));
}

} // namespace sw
