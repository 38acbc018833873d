#include "gui/convert/ExportDialog.h"

#include "gui/clouds/SignInDialog.h"
#include "gui/convert/FormRows.h"
#include "gui/convert/PathField.h"
#include "gui/widgets/ChoiceCard.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QDir>

namespace sw {

ExportDialog::ExportDialog(const ConvertTools &tools, ExportFormat format, QWidget *parent)
    : ConversionDialog(tools, "export", parent), m_formats(new QButtonGroup(this)),
      m_out(new PathField("exportOut", PathField::Wanted::NewFile, tr("File to write"), tools.folder)),
      m_outHelp(fieldHelp()),
      m_importBlocks(new QCheckBox(tr("Hand over what is built, with &import blocks"))),
      m_importBlocksHelp(fieldHelp())
{
    setObjectName("exportDialog");
    setWindowTitle(tr("Export"));
    StackSession &session = *tools.accounts.session;
    const QString environment = session.options().environment;
    setHeading(tr("Export %1").arg(session.file()->title()),
               environment.isEmpty()
                   ? tr("With the present values. No secret is written.")
                   : tr("With the values of the environment %1. No secret is written.").arg(environment));
    QVBoxLayout *column = newFormColumn(16);
    auto *cards = new QHBoxLayout;
    cards->setSpacing(12);
    column->addLayout(cards);
    for (ChoiceCard *card :
         {new ChoiceCard("format:terraform", "format-terraform", "Terraform",
                         tr("Or OpenTofu, for version 3 of the provider")),
          new ChoiceCard("format:heat", "format-heat", "Heat", tr("One template, of version 2018-08-31"))}) {
        card->setCheckable(true);
        m_formats->addButton(card, cards->count());
        cards->addWidget(card, 1);
    }
    column->addWidget(titledField(tr("File to write"), m_out, m_outHelp));
    m_importBlocks->setObjectName("importBlocks");
    QVBoxLayout *option = newFormColumn(4);
    option->addWidget(m_importBlocks);
    option->addWidget(m_importBlocksHelp);
    column->addWidget(option->parentWidget());
    column->addStretch();
    setBody(column->parentWidget());
    resize(QSize(42, 26) * fontMetrics().height());

    m_formats->button(int(format))->setChecked(true);
    connect(m_formats, &QButtonGroup::idToggled, this, &ExportDialog::refresh);
    connect(m_importBlocks, &QCheckBox::toggled, this, &ExportDialog::clearProblems);
    connect(m_out, &PathField::changed, this, [this] {
        clearProblems();
        offer(tr("Export"), !m_out->path().isEmpty());
    });
    refresh();
    m_out->setFocus();
}

ExportFormat ExportDialog::format() const
{
    return ExportFormat(m_formats->checkedId());
}

void ExportDialog::refresh()
{
    StackSession &session = *tools().accounts.session;
    const bool terraform = format() == ExportFormat::Terraform;
    const bool saved = !session.file()->path().isEmpty();
    const QString name =
        saved ? QFileInfo(session.file()->path()).completeBaseName() : QStringLiteral("stack");
    clearProblems();
    m_out->suggest(QDir(tools().folder).filePath(name + (terraform ? "-terraform/main.tf" : ".hot.yaml")));
    m_outHelp->setText(
        terraform ? tr("A .tf file, or a folder for main.tf. You are asked before a file is replaced.")
                  : tr("You are asked before a file is replaced."));
    m_importBlocks->parentWidget()->setVisible(terraform);
    m_importBlocks->setEnabled(saved && !session.cloud().isEmpty());
    m_importBlocksHelp->setText(
        m_importBlocks->isEnabled()
            ? tr("Terraform's first apply then takes over the objects on %1. Afterwards stop using this stack file.")
                  .arg(session.cloud())
            : tr("This needs a saved stack, and the cloud that it is built on."));
}

void ExportDialog::proceed()
{
    const StackOptions options = tools().accounts.session->currentOptions();
    if (format() != ExportFormat::Terraform || !m_importBlocks->isChecked())
        return exportWith(options, {});
    beginWork(tr("Reading the state…"));
    tools().accounts.run<Result<convert::LiveObjects>>(
        [options](const Accounts &, Clock *clock) { return readLiveObjects(options, clock, {}); }, this,
        [this, options](const Result<convert::LiveObjects> &live) {
            if (live)
                return exportWith(options, *live);
            endWork(live.diagnostics());
            if (wantedSecrets(live.diagnostics()))
                askToSignIn(tools().accounts, options.cloud, live.diagnostics(), this, [this] { proceed(); });
        });
}

void ExportDialog::exportWith(const StackOptions &options, const convert::LiveObjects &live)
{
    const bool terraform = format() == ExportFormat::Terraform;
    deliver([options, format = format(), out = m_out->path(),
             live] { return exportStack(options, format, out, live); },
            {.isImport = false,
             .headline = terraform ? tr("Exported to Terraform") : tr("Exported to Heat"),
             .nextStep = live.isEmpty()
                             ? tr("It builds new objects.")
                             : tr("Once Terraform has taken the objects over, stop using this stack file.")});
}

} // namespace sw
