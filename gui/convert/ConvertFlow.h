#pragma once

#include "gui/convert/ConversionReport.h"
#include "gui/convert/SourcePage.h"
#include "gui/panes/Studio.h"

namespace sw {

class CloudAccounts;
class ImportWizard;
class Preferences;

/// The commands that import, export and show a project, and what follows each.
class ConvertFlow final : public QObject {
    Q_OBJECT

public:
    ConvertFlow(const Studio &studio, const CloudAccounts &accounts, const Preferences *preferences,
                QString stateDirectory, QWidget *window);

    /// Those that need no open stack.
    const QList<QAction *> &startActions() const { return m_startActions; }

signals:
    /// Asks for the new file to be opened. Its report follows once it has been.
    void imported(const QString &path);
    void reported(const sw::ConversionReport &report);

private:
    ConvertTools tools();
    ImportWizard *startImport(SourcePage::Source source);
    void startExport(ExportFormat format);
    void showProject();
    void followOpening(bool opened);

    StackSession *m_session;
    Accounts m_accounts;
    const Preferences *m_preferences;
    QString m_stateDirectory;
    QWidget *m_window;
    QList<QAction *> m_startActions;
    std::optional<ConversionReport> m_awaited;
    Background m_background;
};

} // namespace sw
