#include "gui/convert/ConvertFlow.h"

#include "gui/clouds/CloudAccounts.h"
#include "gui/convert/ExportDialog.h"
#include "gui/convert/ImportWizard.h"
#include "gui/convert/ProjectWindow.h"
#include "gui/session/Preferences.h"

#include <QDir>

namespace sw {

ConvertFlow::ConvertFlow(const Studio &studio, const CloudAccounts &accounts, const Preferences *preferences,
                         QString stateDirectory, QWidget *window)
    : m_session(studio.session), m_accounts(accounts.accounts()), m_preferences(preferences),
      m_stateDirectory(std::move(stateDirectory)), m_window(window)
{
    const auto add = [&](const QString &name, const QString &text, const QString &glyph, const QString &help,
                         auto handler) {
        QAction *action = studio.commands.add({name, text, glyph, {}, help, Menu::File});
        connect(action, &QAction::triggered, this, handler);
        return action;
    };
    const QList<QAction *> imports{add("importFiles", tr("&Import files…"), "import",
                                       tr("From Terraform, OpenTofu, Heat or RKE"),
                                       [this] { startImport(SourcePage::Source::Terraform); }),
                                   add("importProject", tr("Import a live &project…"), "cloud",
                                       tr("Take over what a cloud already holds"),
                                       [this] { startImport(SourcePage::Source::Project); })};
    m_startActions = imports;
    m_startActions += add("showProject", tr("Sho&w a live project…"), "reveal",
                          tr("See its topology, and change nothing"), [this] { showProject(); });
    const QList<QAction *> exports{add("exportTerraform", tr("Export to &Terraform…"), "export",
                                       tr("Write the stack for Terraform or OpenTofu"),
                                       [this] { startExport(ExportFormat::Terraform); }),
                                   add("exportHeat", tr("Export to &Heat…"), "export",
                                       tr("Write the stack as a Heat template"),
                                       [this] { startExport(ExportFormat::Heat); })};
    const auto refresh = [this, imports, exports] {
        for (QAction *action : imports)
            action->setEnabled(!m_session->isBusy());
        for (QAction *action : exports)
            action->setEnabled(m_session->isOpen() && !m_session->isBusy());
    };
    connect(m_session, &StackSession::changed, this, refresh);
    connect(m_session, &StackSession::inspected, this, &ConvertFlow::followOpening);
    refresh();
}

ConvertTools ConvertFlow::tools()
{
    const QString open = m_session->file()->path();
    const QString near = open.isEmpty() ? m_preferences->recentFiles().value(0) : open;
    return {m_accounts, &m_background, near.isEmpty() ? QDir::homePath() : QFileInfo(near).path(),
            m_stateDirectory};
}

ImportWizard *ConvertFlow::startImport(SourcePage::Source source)
{
    auto *wizard = new ImportWizard(tools(), source, m_window);
    connect(wizard, &ImportWizard::written, this, [this](const ConversionReport &report) {
        m_awaited = report;
        emit imported(report.conversion.files.first().path);
    });
    wizard->open();
    return wizard;
}

void ConvertFlow::followOpening(bool opened)
{
    if (!opened || !m_awaited || m_awaited->conversion.files.first().path != m_session->file()->path())
        return;
    const ConversionReport report = *std::exchange(m_awaited, std::nullopt);
    if (!report.cloud.isEmpty())
        m_session->setCloud(report.cloud);
    emit reported(report);
}

void ConvertFlow::startExport(ExportFormat format)
{
    auto *dialog = new ExportDialog(tools(), format, m_window);
    connect(dialog, &ExportDialog::written, this, &ConvertFlow::reported);
    dialog->open();
}

void ConvertFlow::showProject()
{
    auto *window = new ProjectWindow(tools(), m_window);
    connect(window, &ProjectWindow::importWanted, this, [this, window](const QString &cloud) {
        window->close();
        if (m_session->isBusy())
            m_session->setNotice({Tone::Accent, tr("An import can start once this plan or run has ended.")});
        else
            startImport(SourcePage::Source::Project)->preselectCloud(cloud);
    });
    window->show();
}

} // namespace sw
