#pragma once

#include <QAbstractButton>

namespace sw {

/// A name and its value. A click, Space or the Copy key copies the whole value.
class CopyRow final : public QAbstractButton {
    Q_OBJECT

public:
    CopyRow(const QString &name, const QString &value);

    QSize sizeHint() const override;

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    /// A long value gets a line of its own.
    bool isStacked() const;

    QString m_name;
    QString m_value;
    bool m_copied = false;
};

} // namespace sw
