#pragma once

#include <QCheckBox>
#include <QToolButton>

namespace sw {

/// A check box drawn as a switch, with no text of its own.
class Switch final : public QCheckBox {
    Q_OBJECT

public:
    Switch();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    bool hitButton(const QPoint &) const override { return true; }
    void paintEvent(QPaintEvent *event) override;
};

/// The heading that folds a section of a form. It is checked while the section is open.
class Disclosure final : public QAbstractButton {
    Q_OBJECT

public:
    Disclosure();

    /// Shown while it is folded.
    void setSummary(const QString &summary);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString m_summary;
};

/// A small glyph beside a field. Tab passes it by.
QToolButton *fieldButton(const QString &glyph, const QString &help);

} // namespace sw
