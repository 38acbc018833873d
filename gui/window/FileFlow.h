#pragma once

#include "gui/document/Recovery.h"
#include "gui/panes/Studio.h"
#include "gui/session/Preferences.h"

namespace sw {

/// New, open, save and close, with the questions that keep them from losing an edit.
class FileFlow final : public QObject {
    Q_OBJECT

public:
    using Next = std::function<void()>;

    /// The options' cloud, environment and variables are for the first file only.
    FileFlow(const Studio &studio, Preferences *preferences, const StackOptions &options, QWidget *window);

    void open(const QString &path);
    void create(const QString &text);
    void recover(const RecoveredEdits &edits);
    /// Calls `next` once the document is in its file, asking for one if it has none.
    void save(const Next &next = {});
    /// Calls `next` once nothing would be lost by leaving the document.
    void leave(const Next &next);
    Recovery *recovery() { return &m_recovery; }

private:
    StackOptions takeOptions();
    void chooseFile();
    void openExample();
    void saveAs(const Next &next);
    void saveTo(const QString &path, const Next &next);
    void restoreEditsOfOpenFile();
    void resolveConflict();

    Studio m_studio;
    Preferences *m_preferences;
    StackOptions m_nextOptions;
    QWidget *m_window;
    Recovery m_recovery;
};

} // namespace sw
