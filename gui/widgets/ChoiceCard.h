#pragma once

#include <QAbstractButton>

namespace sw {

/// A large button with a glyph, a title and a line of help. It may be checkable.
class ChoiceCard final : public QAbstractButton {
public:
    ChoiceCard(const QString &name, const QString &glyph, const QString &title, const QString &help);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_glyph;
};

} // namespace sw
