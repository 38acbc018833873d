#pragma once

#include "gui/theme/Colors.h"

#include <QVariant>

namespace sw {

/// A state as people see it: always a glyph and a word as well as a colour.
struct Badge {
    QString glyph;
    QString word;
    Tone tone = Tone::Muted;
};

struct RowLine {
    QString text;
    Tone tone = Tone::Muted;
    QString glyph;
    bool code = false;
};

/// One item of any of the studio's lists. All of its text is plain.
struct Row {
    QString lead; ///< Muted, before the glyph: a time of day.
    QString glyph;
    Tone glyphTone = Tone::Muted;
    QString title;
    bool strong = false;
    bool wraps = false; ///< The title is a sentence, to be shown whole.
    QString aside;      ///< Muted, after the title.
    Badge badge;
    QList<RowLine> lines; ///< Below the title; they wrap.
    QString address;      ///< The resource that selecting this row selects.

    /// All that the row says, for screen readers, tool tips and the clipboard.
    QString text() const;
    /// What a model returns for this row.
    QVariant data(int role) const;
};

enum RowRoles { RowRole = Qt::UserRole, AddressRole };

/// Qt guesses whether a tool tip is rich text, so this leaves no doubt.
QString plainToolTip(const QString &text);
/// The parts that are not empty, with a dot between them.
QString dotted(QStringList parts);

} // namespace sw

Q_DECLARE_METATYPE(sw::Row)
