#pragma once

#include "gui/models/Row.h"
#include "gui/theme/Typography.h"

#include <QLabel>

namespace sw {

/// Plain text in a tone of the theme. Unless it wraps, it is cut short to fit, with the whole in a tool tip.
class Label final : public QLabel {
    Q_OBJECT

public:
    explicit Label(const QString &text = {}, Tone tone = Tone::Plain, TextStyle style = TextStyle::Body);
    static Label *wrapped(const QString &text = {}, Tone tone = Tone::Plain,
                          TextStyle style = TextStyle::Body);

    void setTone(Tone tone);
    /// Sets the text, and hides the label while there is none.
    void showText(const QString &text);
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone;
};

/// A badge as a widget: its glyph and its word on a wash of its tone.
class Chip final : public QLabel {
    Q_OBJECT

public:
    explicit Chip(const Badge &badge = {});

    void setBadge(const Badge &badge);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Badge m_badge;
};

/// A glyph alone.
class GlyphLabel final : public QWidget {
    Q_OBJECT

public:
    explicit GlyphLabel(int side);

    void setGlyph(const QString &glyph, Tone tone);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_glyph;
    Tone m_tone = Tone::Muted;
};

class Hairline final : public QWidget {
    Q_OBJECT

public:
    Hairline();
};

} // namespace sw
