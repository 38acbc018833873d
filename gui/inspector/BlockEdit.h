#pragma once

#include "gui/inspector/TypingGuard.h"

#include <QPlainTextEdit>

namespace sw {

/// Several lines of text, as tall as they need within limits. Like ValueEdit, but Ctrl+Enter hands in.
class BlockEdit final : public QPlainTextEdit {
    Q_OBJECT

public:
    BlockEdit();

    void showValue(const QString &text);
    void commit();

signals:
    void committed(const QString &text);

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    QString exactText() const;
    void fit();

    QString m_value;
    TypingGuard m_guard;
};

} // namespace sw
