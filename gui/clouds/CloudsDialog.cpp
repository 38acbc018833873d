#include "gui/clouds/CloudsDialog.h"

#include "gui/clouds/CloudPage.h"
#include "gui/clouds/Fields.h"
#include "gui/clouds/ImportPage.h"
#include "gui/clouds/Verdict.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/Question.h"
#include "gui/widgets/RowView.h"
#include "services/clouds/CloudImport.h"
#include "services/clouds/SavedClouds.h"

#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QStackedWidget>
#include <QStandardPaths>

namespace sw {
namespace {

Row cloudRow(const CloudEntry &entry, const QString &inUse)
{
    Row row{.glyph = "cloud", .title = entry.name, .strong = true};
    QString source = entry.file.isEmpty() ? QStringLiteral("OS_*") : QFileInfo(entry.file).fileName();
    if (entry.saved)
        source = CloudsDialog::tr("Saved");
    row.lines = {{dotted({source, entry.config ? entry.config->authUrl.host() : QString()})}};
    if (entry.name == sandboxCloudName) {
        row.glyph = "sandbox";
        row.glyphTone = Tone::Simulated;
        row.lines = {{CloudsDialog::tr("Simulated"), Tone::Simulated}};
    }
    if (entry.hidden)
        row.badge = {"skipped", CloudsDialog::tr("Hidden")};
    else if (hasErrors(entry.diagnostics))
        row.badge = {"warning", CloudsDialog::tr("Unusable"), Tone::Warning};
    else if (entry.name == inUse)
        row.badge = {"done", CloudsDialog::tr("In use"), Tone::Success};
    return row;
}

} // namespace

CloudsDialog::CloudsDialog(const Accounts &accounts, QWidget *parent)
    : QDialog(parent), m_accounts(accounts), m_model(new RowModel(this)), m_list(new RowView(m_model)),
      m_remove(new QAction(themedIcon("destroy"), tr("Remove this cloud"), this)),
      m_trouble(new Verdict("cloudsTrouble")), m_pages(new QStackedWidget),
      m_cloudPage(new CloudPage(accounts)), m_importPage(new ImportPage(accounts))
{
    setObjectName("cloudsDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Clouds"));
    auto *loading = new Label(tr("Reading your clouds…"), Tone::Muted);
    loading->setAlignment(Qt::AlignCenter);
    for (QWidget *page : QWidgetList{loading, m_cloudPage, m_importPage})
        m_pages->addWidget(page);
    auto *divider = new QWidget;
    divider->setFixedWidth(1);
    divider->setBackgroundRole(QPalette::Midlight);
    divider->setAutoFillBackground(true);
    auto *columns = new QHBoxLayout;
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(m_trouble);
    layout->addLayout(columns, 1);
    columns->addWidget(makeSidebar());
    columns->addWidget(divider);
    columns->addWidget(m_pages, 1);
    resize(QSize(60, 39) * fontMetrics().height());

    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &CloudsDialog::followSelection);
    connect(m_cloudPage, &CloudPage::saved, this, [this](const QString &name, const Diagnostics &warnings) {
        afterChange(name, tr("Saved. The command line can use it too, with --cloud %1").arg(name), warnings);
    });
    connect(m_cloudPage, &CloudPage::chosen, this, [this](const QString &name, bool done) {
        emit chosen(name);
        if (done)
            accept();
    });
    connect(m_cloudPage, &CloudPage::closeRequested, this, &CloudsDialog::reject);
    connect(m_cloudPage, &CloudPage::drafted, this, [this] { markRow(-1); });
    connect(m_importPage, &ImportPage::cancelled, this, [this] { showRow(0); });
    connect(m_importPage, &ImportPage::imported, this,
            [this](const QString &name, const Diagnostics &problems) {
                afterChange(name, tr("Imported."), problems);
            });
    m_list->setFocus();
    reload(accounts.session->cloud());
}

QWidget *CloudsDialog::makeSidebar()
{
    QPushButton *add = dialogButton("addCloud", tr("&Add"));
    QPushButton *fromFile = dialogButton("importClouds", tr("&Import…"));
    add->setIcon(themedIcon("create"));
    fromFile->setToolTip(tr("From a clouds.yaml, or a dashboard's openrc file"));
    m_remove->setObjectName("removeCloud");
    m_remove->setEnabled(false);
    m_list->setObjectName("cloudList");
    m_list->setAccessibleName(tr("Clouds"));
    auto *buttons = new QHBoxLayout;
    buttons->setContentsMargins(12, 12, 12, 16);
    buttons->setSpacing(8);
    buttons->addWidget(add, 1);
    buttons->addWidget(fromFile, 1);
    buttons->addWidget(glyphButton(m_remove));
    auto *sidebar = new QWidget;
    sidebar->setBackgroundRole(QPalette::Base);
    sidebar->setAutoFillBackground(true);
    auto *layout = new QVBoxLayout(sidebar);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_list, 1);
    layout->addLayout(buttons);
    sidebar->setFixedWidth(qMax(16 * fontMetrics().height(), buttons->minimumSize().width()));
    connect(add, &QPushButton::clicked, this, [this] { whenFreeToLeave([this] { showRow(-1); }); });
    connect(fromFile, &QPushButton::clicked, this, [this] { whenFreeToLeave([this] { chooseFile(); }); });
    connect(m_remove, &QAction::triggered, this, &CloudsDialog::confirmRemoval);
    return sidebar;
}

void CloudsDialog::reload(const QString &name, const std::function<void()> &then)
{
    m_accounts.run<CloudList>(
        [](const Accounts &accounts, Clock *) { return readyTask(listClouds(accounts.environment)); }, this,
        [this, name, then](const CloudList &list) {
            m_entries = list.entries + QList<CloudEntry>{{.name = sandboxCloudName}};
            m_trouble->sayProblems(list.diagnostics);
            fillList();
            const auto named = std::ranges::find(m_entries, name, &CloudEntry::name);
            if (list.entries.isEmpty())
                showRow(-1);
            else
                showRow(named == m_entries.end() ? 0 : int(named - m_entries.begin()));
            if (then)
                then();
        });
}

void CloudsDialog::fillList()
{
    QList<RowBranch> rows;
    for (const CloudEntry &entry : std::as_const(m_entries))
        rows += RowBranch{cloudRow(entry, m_accounts.session->cloud())};
    m_model->setRows(rows);
}

void CloudsDialog::showRow(int row)
{
    m_pages->setCurrentWidget(m_cloudPage);
    markRow(row);
    if (row < 0)
        m_cloudPage->showDraft({}, savedNames());
    else
        m_cloudPage->showEntry(m_entries.value(row), savedNames());
}

void CloudsDialog::markRow(int row)
{
    m_row = row;
    m_remove->setEnabled(m_entries.value(row).saved);
    if (row < 0)
        m_list->clearSelection();
    else
        m_list->selectionModel()->setCurrentIndex(m_model->index(row, 0),
                                                  QItemSelectionModel::ClearAndSelect);
}

void CloudsDialog::followSelection()
{
    const int row = m_list->selectionModel()->selectedIndexes().value(0).row();
    if (row >= 0 && row != m_row)
        whenFreeToLeave([this, row] { showRow(row); });
}

void CloudsDialog::afterChange(const QString &name, const QString &success, const Diagnostics &problems)
{
    reload(name, [this, success, problems] {
        m_list->setFocus();
        if (problems.isEmpty())
            m_cloudPage->verdict()->say(Tone::Success, success);
        else
            m_cloudPage->verdict()->sayProblems(problems);
    });
}

void CloudsDialog::whenFreeToLeave(const std::function<void()> &leave)
{
    if (m_pages->currentWidget() != m_cloudPage || !m_cloudPage->hasUnsavedWork())
        return leave();
    auto *question = new Question({.title = tr("Discard the changes to this cloud?"),
                                   .text = tr("What you have entered has not been saved."),
                                   .accept = tr("Discard"),
                                   .decline = tr("Keep editing"),
                                   .tone = Tone::Warning},
                                  this);
    connect(question, &QDialog::accepted, this, leave);
    connect(question, &QDialog::rejected, this, [this] { markRow(m_row); });
    question->open();
}

void CloudsDialog::reject()
{
    whenFreeToLeave([this] { done(Rejected); });
}

void CloudsDialog::chooseFile()
{
    auto *dialog = new QFileDialog(
        this, tr("Import clouds"), QStandardPaths::writableLocation(QStandardPaths::DownloadLocation),
        tr("clouds.yaml and openrc files (*.yaml *.yml *.json *.sh *rc);;All files (*)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &CloudsDialog::importFile);
    dialog->open();
}

void CloudsDialog::importFile(const QString &path)
{
    using Entries = Result<QList<CloudEntry>>;
    m_accounts.run<Entries>([path](const Accounts &accounts,
                                   Clock *) { return readyTask(importClouds(path, accounts.environment)); },
                            this,
                            [this](const Entries &entries) {
                                showRow(-1);
                                if (!entries)
                                    return m_cloudPage->verdict()->sayProblems(entries.diagnostics());
                                if (const CloudEntry only = entries->value(0); entries->size() == 1)
                                    return m_cloudPage->showDraft(only.config.value_or(CloudConfig()),
                                                                  savedNames(), only.diagnostics);
                                m_pages->setCurrentWidget(m_importPage);
                                m_importPage->showEntries(*entries, savedNames());
                            });
}

void CloudsDialog::confirmRemoval()
{
    const QString name = m_entries.value(m_row).name;
    auto *question = new Question(
        {.title = tr("Remove the cloud \"%1\"?").arg(name),
         .text =
             tr("Its settings and its secret are deleted from this computer. Nothing in the cloud changes."),
         .accept = tr("Remove"),
         .decline = tr("Keep")},
        this);
    connect(question, &QDialog::accepted, this, [this, name] {
        m_accounts.change(
            [name](const Accounts &accounts, Clock *) {
                return removeCloud(name, accounts.environment, accounts.secrets);
            },
            this,
            [this, name](const Status &status) {
                afterChange(name, tr("The cloud \"%1\" was removed, with its secret.").arg(name),
                            status.diagnostics());
            });
    });
    question->open();
}

QStringList CloudsDialog::savedNames() const
{
    QStringList names;
    for (const CloudEntry &entry : m_entries) {
        if (entry.saved)
            names += entry.name;
    }
    return names;
}

} // namespace sw
