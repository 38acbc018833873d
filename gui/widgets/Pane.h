#pragma once

#include "gui/theme/Colors.h"

#include <QStackedWidget>

class QPushButton;
class QVBoxLayout;

namespace sw {

class GlyphLabel;
class Label;

/// What a pane says while it is empty, loading or has failed: a sentence, and perhaps the next action.
struct Placeholder {
    QString glyph;
    QString text;
    QAction *action = nullptr;
    Tone tone = Tone::Muted;
};

/// Shows either its content or a placeholder.
class Pane : public QStackedWidget {
    Q_OBJECT

public:
    explicit Pane(const QString &title);

    /// Gives the keyboard to whichever of the two is shown.
    void takeFocus();

protected:
    QVBoxLayout *content() const { return m_content; }
    /// Adds the view that fills the pane and takes its focus.
    void addView(QWidget *view);
    void showContent();
    void showPlaceholder(const Placeholder &placeholder);
    /// Adds a count to the title, unless it is zero.
    void setCount(qsizetype count);

private:
    QString m_title;
    QVBoxLayout *m_content;
    GlyphLabel *m_glyph;
    Label *m_text;
    QPushButton *m_button;
    QAction *m_action = nullptr;
};

} // namespace sw
