#include "gui/clouds/ImportPage.h"

#include "gui/clouds/Fields.h"
#include "gui/clouds/Verdict.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Label.h"
#include "services/clouds/SavedClouds.h"

#include <QBoxLayout>
#include <QDir>
#include <QHeaderView>
#include <QTreeWidget>

namespace sw {
namespace {

Task<Status> saveAll(QList<CloudConfig> clouds, Accounts accounts)
{
    Diagnostics problems;
    for (const CloudConfig &cloud : std::as_const(clouds))
        problems += (co_await saveCloud(cloud, {}, accounts.environment, accounts.secrets)).diagnostics();
    co_return Status(Done{}, tidied(problems));
}

QString freeName(const QString &wanted, const QStringList &taken)
{
    QString name = wanted;
    for (int number = 2; taken.contains(name) || name == sandboxCloudName; ++number)
        name = wanted + u'-' + QString::number(number);
    return name;
}

} // namespace

ImportPage::ImportPage(Accounts accounts)
    : m_accounts(std::move(accounts)), m_origin(new Label({}, Tone::Muted)), m_list(new QTreeWidget),
      m_verdict(new Verdict("importVerdict")), m_import(dialogButton("importChosen", {}))
{
    auto *glyph = new GlyphLabel(28);
    glyph->setGlyph("file", Tone::Accent);
    auto *heading = new QGridLayout;
    heading->setHorizontalSpacing(12);
    heading->setVerticalSpacing(0);
    heading->addWidget(glyph, 0, 0, 2, 1);
    heading->addWidget(new Label(tr("Choose the clouds to import"), Tone::Plain, TextStyle::Heading), 0, 1);
    heading->addWidget(m_origin, 1, 1);
    m_list->setObjectName("importList");
    m_list->setAccessibleName(tr("Clouds in the file"));
    m_list->setHeaderLabels({tr("Save as"), tr("Address"), tr("Project"), tr("Secret")});
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setMinimumSectionSize(8 * fontMetrics().height());
    m_list->header()->setMinimumHeight(fontMetrics().height() + 12);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(1, QHeaderView::Stretch);
    QPushButton *cancel = dialogButton("cancelImport", tr("Cancel"));
    StudioStyle::setButtonTone(m_import, Tone::Accent);
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(8);
    buttons->addStretch();
    buttons->addWidget(cancel);
    buttons->addWidget(m_import);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 16, 24, 16);
    layout->setSpacing(12);
    layout->addLayout(heading);
    layout->addSpacing(4);
    layout->addWidget(m_list, 1);
    layout->addWidget(Label::wrapped(
        tr("Secrets are copied to the system keychain. The file is left as it is."), Tone::Muted));
    layout->addWidget(m_verdict);
    layout->addLayout(buttons);
    connect(m_list, &QTreeWidget::itemChanged, this, &ImportPage::refresh);
    connect(m_import, &QPushButton::clicked, this, &ImportPage::saveChosen);
    connect(cancel, &QPushButton::clicked, this, &ImportPage::cancelled);
}

void ImportPage::showEntries(const QList<CloudEntry> &entries, const QStringList &savedNames)
{
    m_list->clear();
    m_entries = entries;
    m_origin->setText(QDir::toNativeSeparators(entries.value(0).file));
    QStringList taken = savedNames;
    Diagnostics remarks;
    for (CloudEntry &entry : m_entries) {
        remarks += entry.diagnostics;
        auto *item = new QTreeWidgetItem({entry.name, tr("Cannot be imported")});
        item->setSizeHint(0, {fontMetrics().horizontalAdvance(entry.name) + 72, fontMetrics().height() + 12});
        item->setDisabled(!entry.config);
        item->setCheckState(0,
                            entry.config && !savedNames.contains(entry.name) ? Qt::Checked : Qt::Unchecked);
        if (entry.config) {
            CloudConfig &config = *entry.config;
            taken += config.name = freeName(entry.name, taken);
            item->setText(0, config.name);
            item->setText(1, config.authUrl.host());
            item->setText(2, config.projectName);
            item->setText(3, config.secret().isEmpty() ? tr("Asked for later") : tr("Included"));
        }
        item->setToolTip(1,
                         plainToolTip(entry.config ? entry.config->keystone() : toString(entry.diagnostics)));
        m_list->addTopLevelItem(item);
    }
    for (Diagnostic &remark : remarks)
        remark.severity = Severity::Warning;
    m_verdict->sayProblems(remarks);
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_list->setFocus();
    m_import->setDefault(true);
    refresh();
}

QList<CloudConfig> ImportPage::chosen() const
{
    QList<CloudConfig> clouds;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        if (m_list->topLevelItem(row)->checkState(0) == Qt::Checked && m_entries[row].config)
            clouds += *m_entries[row].config;
    }
    return clouds;
}

void ImportPage::refresh()
{
    const qsizetype count = chosen().size();
    m_import->setText(count > 1 ? tr("Import %n clouds", nullptr, int(count)) : tr("Import"));
    m_import->setEnabled(count > 0);
}

void ImportPage::saveChosen()
{
    const QList<CloudConfig> clouds = chosen();
    setEnabled(false);
    m_verdict->sayWorking(tr("Saving…"));
    m_accounts.change([clouds](const Accounts &accounts, Clock *) { return saveAll(clouds, accounts); }, this,
                      [this, name = clouds.first().name](const Status &status) {
                          setEnabled(true);
                          emit imported(name, status.diagnostics());
                      });
}

} // namespace sw
