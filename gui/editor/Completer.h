#pragma once

#include "gui/editor/Completions.h"

#include <QWidget>

namespace sw {

class CodeView;
class Document;
class RowModel;
class RowView;

/// The list of completions under the cursor. It is no window, so the editor keeps the focus and the keys.
class Completer final : public QWidget {
    Q_OBJECT

public:
    Completer(Document *document, CodeView *view);

    /// Shows what may stand at the cursor, or hides if nothing may.
    void offer();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    bool takesKey(const QKeyEvent &event);
    bool acceptCurrent();
    void followCursor();
    void place();

    Document *m_document;
    CodeView *m_view;
    RowModel *m_model;
    RowView *m_list;
    QList<Completion> m_offered;
    YamlSpan m_word;
    bool m_typedName = false;
};

} // namespace sw
