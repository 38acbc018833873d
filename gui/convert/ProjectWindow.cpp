#include "gui/convert/ProjectWindow.h"

#include "gui/canvas/Minimap.h"
#include "gui/convert/ProjectReader.h"
#include "gui/convert/SourceExcerpt.h"
#include "gui/editor/Places.h"
#include "gui/graph/CanvasView.h"
#include "gui/inspector/properties/FieldLabels.h"
#include "gui/panes/ZoomControls.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/RowView.h"
#include "services/openstack/CloudConfig.h"

#include <QBoxLayout>
#include <QDir>
#include <QGraphicsSceneEvent>
#include <QPlainTextEdit>
#include <QSplitter>

namespace sw {
namespace {

QSplitter *hairlineSplitter(Qt::Orientation orientation, QWidget *first, QWidget *second,
                            const QList<int> &sizes)
{
    auto *splitter = new QSplitter(orientation);
    splitter->addWidget(first);
    splitter->addWidget(second);
    splitter->setChildrenCollapsible(false);
    splitter->setHandleWidth(1);
    splitter->setSizes(sizes);
    return splitter;
}

} // namespace

class ProjectWindow::Body final : public Pane {
public:
    explicit Body(QWidget *view) : Pane(ProjectWindow::tr("Project")) { addView(view); }

    using Pane::showContent;
    using Pane::showPlaceholder;
};

ProjectWindow::ProjectWindow(ConvertTools tools, QWidget *parent)
    : QWidget(parent, Qt::Window), m_tools(std::move(tools)), m_reader(new ProjectReader(m_tools)),
      m_refresh(m_commands.add(
          {"readProject", tr("Refresh"), "retry", {Qt::Key_F6}, tr("Read the project again")})),
      m_import(m_commands.add(
          {"importShown", tr("Import…"), "import", {}, tr("Choose objects for a stack to take over")})),
      m_project(new Label({}, Tone::Plain, TextStyle::Strong)),
      m_scene(new TopologyScene({&m_session, &m_selection, m_commands}, this)),
      m_view(new CanvasView(m_scene)), m_details(readOnlyCode("projectDetails"))
{
    setObjectName("projectWindow");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Live project"));
    new Minimap(m_scene, m_view);
    m_view->setObjectName("projectTopology");
    m_view->setAccessibleName(tr("Topology"));
    m_scene->installEventFilter(this);
    m_scene->setShown(true);
    m_body = new Body(hairlineSplitter(Qt::Horizontal, m_view, makeSidebar(), {2900, 1100}));
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(makeBar());
    column->addWidget(new Hairline);
    column->addWidget(m_body, 1);
    resize(parent->size() * 0.9);

    connect(m_commands[Command::Close], &QAction::triggered, this, &QWidget::close);
    connect(m_commands[Command::Reload], &QAction::triggered, m_refresh, &QAction::trigger);
    connect(m_refresh, &QAction::triggered, this, &ProjectWindow::read);
    connect(m_import, &QAction::triggered, this, [this] { emit importWanted(m_reader->cloud()); });
    connect(m_reader, &QComboBox::currentIndexChanged, this, &ProjectWindow::read);
    connect(m_reader, &ProjectReader::began, this, [this] {
        ++m_readings;
        m_project->clear();
        m_body->showPlaceholder({"working", tr("Reading the project on %1…").arg(m_reader->cloud())});
    });
    connect(m_reader, &ProjectReader::finished, this, &ProjectWindow::follow);
    connect(m_session.document(), &Document::sketched, this, &ProjectWindow::listResources);
    connect(&m_selection, &Selection::changed, this, &ProjectWindow::followSelection);
    read();
}

// The views refer to the members, and Qt would delete them only after those.
ProjectWindow::~ProjectWindow()
{
    delete m_body;
    delete m_scene;
}

QLayout *ProjectWindow::makeBar()
{
    auto *label = new Label(tr("Cloud"), Tone::Muted);
    label->setBuddy(m_reader);
    auto *bar = new QHBoxLayout;
    bar->setContentsMargins(12, 8, 12, 8);
    bar->setSpacing(8);
    bar->addWidget(label);
    bar->addWidget(m_reader);
    bar->addWidget(new Chip({"lock", tr("Read only"), Tone::Accent}));
    auto *simulated = new Chip({"sandbox", tr("Simulated"), Tone::Simulated});
    bar->addWidget(simulated);
    simulated->hide();
    connect(m_reader, &QComboBox::currentIndexChanged, simulated,
            [this, simulated] { simulated->setVisible(m_reader->cloud() == sandboxCloudName); });
    bar->addSpacing(4);
    bar->addWidget(m_project, 1);
    auto *zoom = new ZoomControls(m_commands, m_view);
    bar->addWidget(zoom);
    connect(m_body, &Pane::currentChanged, zoom, [zoom](int page) { zoom->setVisible(page == 0); });
    bar->addWidget(actionButton(m_refresh));
    bar->addWidget(actionButton(m_import));
    return bar;
}

QWidget *ProjectWindow::makeSidebar()
{
    auto *list = new RowView(&m_rows);
    list->setObjectName("projectObjects");
    list->setAccessibleName(tr("Objects in the project"));
    list->setVerticalScrollMode(RowView::ScrollPerItem);
    list->share(&m_selection);
    m_details->setAccessibleName(tr("Settings of the selected object"));
    m_details->setPlaceholderText(tr("Select an object to see its settings."));
    return hairlineSplitter(Qt::Vertical, list, m_details, {1200, 800});
}

void ProjectWindow::read()
{
    const bool chosen = !m_reader->cloud().isEmpty();
    m_refresh->setEnabled(chosen);
    m_import->setEnabled(false);
    if (chosen)
        m_reader->read(QDir(m_tools.folder).filePath("project.yaml"));
    else
        m_body->showPlaceholder(
            {"cloud", tr("Choose a cloud to see its project. Nothing in it is changed.")});
}

ProjectWindow::Drawing ProjectWindow::drawingOf(const convert::Inventory &inventory, const QString &path)
{
    convert::CloudChoice everything;
    QHash<QString, convert::Importable> objects;
    for (const convert::Importable &object : convert::importables(inventory)) {
        everything.ids += object.id;
        objects[object.id] = object;
    }
    if (objects.isEmpty())
        return {convert::Conversion{.skipped = inventory.unread}};
    return {convert::importCloud(inventory, everything, path), objects};
}

void ProjectWindow::follow(const Result<convert::Inventory> &inventory)
{
    if (!inventory)
        return fail(inventory.diagnostics());
    m_project->setText(dotted({inventory->projectName, inventory->region}));
    m_tools.run(
        this,
        [held = *inventory, path = QDir(m_tools.folder).filePath("project.yaml")] {
            return drawingOf(held, path);
        },
        [this, reading = m_readings](const Drawing &drawing) {
            if (reading == m_readings)
                draw(drawing);
        });
}

void ProjectWindow::fail(const Diagnostics &why)
{
    const auto error = std::ranges::find(why, Severity::Error, &Diagnostic::severity);
    const Diagnostic cause = error == why.end() ? why.value(0) : *error;
    m_body->showPlaceholder(
        {"failed", (cause.message + '\n' + cause.hint).trimmed(), m_refresh, Tone::Danger});
}

void ProjectWindow::draw(const Drawing &drawing)
{
    const Result<convert::Conversion> &conversion = drawing.conversion;
    if (!conversion)
        return fail(conversion.diagnostics());
    m_objects = drawing.objects;
    m_undrawn = conversion->skipped;
    if (conversion->files.isEmpty()) {
        QStringList lines{tr("There is nothing to draw in this project.")};
        for (const convert::Omission &unread : std::as_const(m_undrawn))
            lines += dotted({unread.what, unread.why});
        return m_body->showPlaceholder({"cloud", lines.join('\n'), m_refresh});
    }
    m_selection.select({});
    m_session.create({.cloud = m_reader->cloud(), .processEnvironment = m_tools.accounts.environment},
                     QString::fromUtf8(conversion->files.first().content));
    m_import->setEnabled(true);
    m_body->showContent();
    m_view->fit();
}

void ProjectWindow::listResources()
{
    QList<RowBranch> rows;
    const std::shared_ptr<const Sketch> sketch = m_session.document()->sketch();
    for (const SketchResource &resource : sketch->resources) {
        const YamlPtr id = resource.node->find("adopt");
        const convert::Importable object = m_objects.value(id ? id->text : QString());
        rows += {{.glyph = kindGlyph(resource.kindName),
                  .glyphTone = resource.existing ? Tone::Muted : Tone::Accent,
                  .title = object.name.isEmpty() ? resource.key : object.name,
                  .badge = {.word = fieldLabel(resource.kindName)},
                  .address = resource.key}};
        if (!object.summary.isEmpty())
            rows.last().row.lines = {{object.summary}};
    }
    for (const convert::Omission &omission : std::as_const(m_undrawn)) {
        rows += {{.glyph = "skipped",
                  .glyphTone = Tone::Warning,
                  .title = omission.what,
                  .badge = {.word = tr("Not shown"), .tone = Tone::Warning},
                  .lines = {{omission.why}}}};
    }
    m_rows.setRows(rows);
}

void ProjectWindow::followSelection()
{
    const Document &document = *m_session.document();
    const QString key = m_selection.key();
    const YamlSpan span = places::spansOf(document, "resources", {key}).value(key);
    // The span starts at the key, past the first line's indent.
    m_details->setPlainText(document.text().mid(span.begin, span.end - span.begin).replace("\n  ", "\n"));
    if (const QRectF box = m_scene->rectOf(key); !box.isEmpty() && !m_view->underMouse())
        m_view->reveal(box);
}

bool ProjectWindow::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::GraphicsSceneMousePress) {
        const int node = m_scene->nodeAt(static_cast<QGraphicsSceneMouseEvent *>(event)->scenePos(), true);
        m_scene->selectNodes(node < 0 ? QList<int>() : QList<int>{node});
    }
    return false;
}

} // namespace sw
