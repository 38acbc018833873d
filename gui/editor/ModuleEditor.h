#pragma once

#include "gui/document/DocumentFile.h"
#include "gui/panes/Studio.h"

#include <QDialog>

namespace sw {

class CodeView;
class DocumentMirror;
class Label;

/// A module's file as text, over the stack that uses it. The stack follows each save. It deletes itself.
class ModuleEditor final : public QDialog {
    Q_OBJECT

public:
    ModuleEditor(const Studio &studio, const SourceLocation &place, QWidget *parent);
    ~ModuleEditor() override;

    /// Asks first if there are unsaved edits.
    void reject() override;

private:
    void save(bool thenClose);
    void refresh();
    void markProblems();

    Studio m_studio;
    Document m_document;
    DocumentFile m_file{&m_document};
    QAction *m_save;
    CodeView *m_view = nullptr;
    DocumentMirror *m_mirror = nullptr;
    Label *m_remark;
    Diagnostics m_failure; ///< Of the last reading or saving.
    bool m_bundled;
};

/// Has the stack checked again when one of its modules' files changes, and opens such a file at a place that
/// is asked for.
void followModuleFiles(const Studio &studio, QWidget *owner);

} // namespace sw
