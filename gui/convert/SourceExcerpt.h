#pragma once

#include "gui/document/Background.h"
#include "gui/widgets/Pane.h"
#include "model/diagnostics/Diagnostic.h"

class QPlainTextEdit;

namespace sw {

/// The lines around a place in a file that was imported.
class SourceExcerpt final : public Pane {
    Q_OBJECT

public:
    SourceExcerpt();

    void showPlace(const SourceLocation &place);
    /// In place of any lines.
    void say(const QString &text);

protected:
    void changeEvent(QEvent *event) override;

private:
    void tintLine();

    Label *m_path;
    QPlainTextEdit *m_text;
    int m_tinted = 0;
    quint64 m_requests = 0;
    Background m_background;
};

/// For code that can be selected and copied, and not changed.
QPlainTextEdit *readOnlyCode(const QString &name);

} // namespace sw
