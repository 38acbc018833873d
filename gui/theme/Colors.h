#pragma once

#include <QColor>
#include <QPalette>

namespace sw {

/// What a colour means. Each reads as text on every surface.
enum class Tone {
    Plain,
    Muted,
    Accent,
    Create,
    Update,
    Replace,
    Delete,
    Warning,
    Success,
    Danger,
    Simulated
};

/// Every colour of one theme; there are no colour literals elsewhere.
struct Colors {
    QColor window;  ///< Bars, tabs and dialogs.
    QColor surface; ///< Panes, fields and cards.
    QColor canvas;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent; ///< Text on a filled tone.
    QColor green;
    QColor amber;
    QColor violet;
    QColor red;
    QColor teal;

    static const Colors &light();
    static const Colors &dark();

    QColor of(Tone tone) const;
    /// A background on which the tone still reads.
    QColor wash(Tone tone) const;
    QColor selection() const;
    QColor hairline() const;
    QColor border() const;
    QColor disabled() const;
    QPalette palette() const;
};

/// The theme in use. Ask each time you paint, as it may have changed.
const Colors &colors();

bool isDark(const QPalette &palette);
QColor mixed(const QColor &from, const QColor &to, float share);

} // namespace sw
