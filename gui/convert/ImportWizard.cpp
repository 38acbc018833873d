#include "gui/convert/ImportWizard.h"

#include "gui/convert/ObjectChooser.h"
#include "gui/convert/ProjectReader.h"

#include <QFileInfo>
#include <QPushButton>
#include <QStackedWidget>

namespace sw {

ImportWizard::ImportWizard(const ConvertTools &tools, SourcePage::Source source, QWidget *parent)
    : ConversionDialog(tools, "import", parent), m_pages(new QStackedWidget),
      m_source(new SourcePage(tools, source)), m_objects(new ObjectChooser)
{
    setObjectName("importWizard");
    setWindowTitle(tr("Import"));
    m_pages->addWidget(m_source);
    m_pages->addWidget(m_objects);
    setBody(m_pages);
    resize(QSize(56, 38) * fontMetrics().height());

    const ProjectReader *reader = m_source->reader();
    connect(reader, &ProjectReader::began, this,
            [this, reader] { beginWork(tr("Reading the project on %1…").arg(reader->cloud())); });
    connect(reader, &ProjectReader::finished, this, &ImportWizard::offerObjects);
    connect(m_source, &SourcePage::changed, this, &ImportWizard::refresh);
    connect(m_objects, &ObjectChooser::changed, this, &ImportWizard::refresh);
    connect(m_pages, &QStackedWidget::currentChanged, this, &ImportWizard::refresh);
    connect(backButton(), &QPushButton::clicked, this, [this] {
        m_pages->setCurrentWidget(m_source);
        m_source->focusFirstField();
    });
    refresh();
    m_source->focusFirstField();
}

void ImportWizard::preselectCloud(const QString &cloud)
{
    ProjectReader *reader = m_source->reader();
    connect(reader, &ProjectReader::listed, this,
            [reader, cloud] { reader->setCurrentIndex(reader->findData(cloud)); });
}

void ImportWizard::refresh()
{
    const bool choosing = m_pages->currentWidget() == m_objects;
    clearProblems();
    backButton()->setVisible(choosing);
    if (choosing) {
        setHeading(
            tr("Choose what the stack takes over"),
            tr("The project %1 on %2")
                .arg(m_inventory.projectName, dotted({m_source->reader()->cloud(), m_inventory.region})));
        offer(tr("Import"), !m_objects->chosenIds().isEmpty());
    } else {
        setHeading(tr("Bring what you have"),
                   tr("An import only reads. It runs nothing, and changes neither its source nor a cloud."));
        offer(m_source->source() == SourcePage::Source::Project ? tr("Next") : tr("Import"),
              m_source->isComplete());
    }
}

void ImportWizard::proceed()
{
    if (m_pages->currentWidget() == m_objects)
        importChosenObjects();
    else if (m_source->source() == SourcePage::Source::Project)
        m_source->reader()->read(m_source->outPath());
    else
        importChosenFiles();
}

void ImportWizard::offerObjects(const Result<convert::Inventory> &inventory)
{
    if (!inventory)
        return endWork(inventory.diagnostics());
    m_inventory = *inventory;
    m_inventoryNotes = inventory.diagnostics();
    tools().run(
        this, [held = m_inventory] { return convert::importables(held); },
        [this](const QList<convert::Importable> &objects) {
            Diagnostics remarks;
            for (const convert::Omission &unread : std::as_const(m_inventory.unread))
                remarks += Diagnostic::warning("not-read", tr("%1: %2").arg(unread.what, unread.why), {});
            if (objects.isEmpty()) {
                remarks.prepend(Diagnostic::error(
                    "nothing-to-import",
                    tr("The project %1 holds nothing to import.").arg(m_inventory.projectName),
                    tr("Choose another cloud.")));
                return endWork(remarks);
            }
            m_objects->setObjects(objects);
            m_pages->setCurrentWidget(m_objects);
            endWork(remarks);
            m_objects->setFocus();
        });
}

void ImportWizard::importChosenFiles()
{
    const ForeignFiles files = m_source->files();
    deliver([files, out = m_source->outPath()] { return importFiles(files, out); },
            {.headline = tr("Imported from %1").arg(QFileInfo(files.path).fileName()),
             .nextStep =
                 files.state.isEmpty()
                     ? tr("Plan shows what it would build.")
                     : tr("Plan, then apply, to take the objects over. Then stop using Terraform's state."),
             .secretFile = files.state});
}

void ImportWizard::importChosenObjects()
{
    const auto job = [inventory = m_inventory, notes = m_inventoryNotes, ids = m_objects->chosenIds(),
                      out = m_source->outPath()] {
        Converted imported = withEnglishFiles([&] { return convert::importCloud(inventory, {ids}, out); });
        if (imported.conversion)
            imported.conversion->warnings += notes;
        return imported;
    };
    deliver(job, {.headline = tr("Imported from the project %1").arg(m_inventory.projectName),
                  .nextStep = tr("Plan, then apply, to take the objects over."),
                  .cloud = m_source->reader()->cloud()});
}

} // namespace sw
