#pragma once

#include "gui/session/Engine.h"
#include "gui/widgets/Pane.h"

class QPlainTextEdit;

namespace sw {

/// One server's console log.
class ConsoleLog final : public Pane {
    Q_OBJECT

public:
    /// Shows it in a window of its own, which deletes itself.
    static void open(Engine *engine, const StackOptions &options, const QString &address, const QString &id,
                     QWidget *parent);

private:
    ConsoleLog(Engine *engine, StackOptions options, QString id);
    void load();
    void showLog(const Result<QString> &log);

    Engine *m_engine;
    StackOptions m_options;
    QString m_id;
    QAction *m_reload;
    QAction *m_copy;
    QPlainTextEdit *m_text;
};

} // namespace sw
