#include "gui/canvas/ModuleView.h"

#include "gui/canvas/Minimap.h"
#include "gui/canvas/TopologyScene.h"
#include "gui/graph/CanvasView.h"
#include "gui/widgets/Buttons.h"
#include "gui/widgets/Label.h"

#include <QBoxLayout>
#include <QGraphicsSceneEvent>
#include <QKeyEvent>
#include <QMenu>

namespace sw {

ModuleView::ModuleView(const Studio &studio)
    : m_studio(studio), m_scene(new TopologyScene(studio, this)), m_view(new CanvasView(m_scene)),
      m_crumbs(new QHBoxLayout),
      m_edit(studio.commands.add(
          {"editModule", tr("&Edit the module's file"), "field-source", {}, {}, Menu::None, m_view})),
      m_leave(studio.commands.add({"leaveModule",
                                   tr("&Leave the module"),
                                   {},
                                   {Qt::Key_Backspace, Qt::ALT | Qt::Key_Left},
                                   {},
                                   Menu::View,
                                   m_view}))
{
    new Minimap(m_scene, m_view);
    m_view->setObjectName("moduleInside");
    m_view->setAccessibleName(tr("Inside the module"));
    m_view->setContextMenuPolicy(Qt::CustomContextMenu);
    m_scene->installEventFilter(this);
    m_view->installEventFilter(this);
    setFocusProxy(m_view);

    auto *edit = glyphButton(m_edit);
    edit->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_crumbs->setSpacing(2);
    auto *bar = new QHBoxLayout(new QWidget);
    bar->setContentsMargins(8, 2, 4, 2);
    bar->addLayout(m_crumbs, 1);
    bar->addWidget(edit);
    bar->parentWidget()->setObjectName("breadcrumb");
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(bar->parentWidget());
    column->addWidget(new Hairline);
    column->addWidget(m_view, 1);

    connect(m_edit, &QAction::triggered, this, &ModuleView::showInFile);
    connect(m_leave, &QAction::triggered, this, &ModuleView::leave);
    connect(m_view, &QWidget::customContextMenuRequested, this, &ModuleView::showContextMenu);
    connect(studio.document(), &Document::sketched, this, &ModuleView::followSketch);
    connect(studio.selection, &Selection::changed, this, [this] {
        // What is picked elsewhere must be in sight.
        const QString address = m_studio.selection->address();
        if (!m_path.isEmpty() && !address.isEmpty() && m_studio.selection->key() != keyOfAddress(m_path))
            enter({});
    });
    m_edit->setEnabled(false);
    m_leave->setEnabled(false);
}

bool ModuleView::enter(const QString &path)
{
    if (!path.isEmpty() && !m_studio.document()->sketch()->findModule(path))
        return false;
    if (std::exchange(m_path, path) == path)
        return true;
    m_edit->setEnabled(!path.isEmpty());
    m_leave->setEnabled(!path.isEmpty());
    if (!path.isEmpty()) {
        m_scene->showModule(path);
        showBreadcrumb();
    }
    emit pathChanged();
    m_view->fit();
    return true;
}

void ModuleView::leave()
{
    const QString left = m_path;
    enter(moduleOfMember(left));
    m_studio.selection->select(left);
}

void ModuleView::followSketch()
{
    QString path = m_path;
    while (!enter(path))
        path = moduleOfMember(path);
}

void ModuleView::showBreadcrumb()
{
    while (QLayoutItem *item = m_crumbs->takeAt(0)) {
        if (QWidget *widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        }
        delete item;
    }
    const QStringList keys = m_path.split('.');
    for (qsizetype depth = 0; depth < keys.size(); ++depth) {
        auto *crumb = new QToolButton;
        crumb->setObjectName("crumb:" + keys.first(depth).join('.'));
        crumb->setAutoRaise(true);
        crumb->setText(depth == 0 ? m_studio.session->file()->title().replace('&', "&&") : keys[depth - 1]);
        connect(crumb, &QToolButton::clicked, this, [this, keys, depth] {
            enter(keys.first(depth).join('.'));
            m_studio.selection->select(keys.first(depth + 1).join('.'));
        });
        m_crumbs->addWidget(crumb);
        m_crumbs->addWidget(new Label(QStringLiteral("›"), Tone::Muted));
    }
    const SketchResource *call = m_studio.document()->sketch()->findModule(m_path);
    const QString source = call->node->find("source")->text;
    m_crumbs->addSpacing(6);
    m_crumbs->addWidget(new Label(keys.last(), Tone::Plain, TextStyle::Strong));
    m_crumbs->addSpacing(8);
    m_crumbs->addWidget(
        new Label(call->group ? dotted({source, tr("all members together")}) : source, Tone::Muted), 1);
}

const SketchResource *ModuleView::selected() const
{
    const SketchResource *call = m_studio.document()->sketch()->findModule(m_path);
    const int node = m_scene->selectedNodes().value(0, -1);
    return call && node >= 0 ? call->module->sketch.find(m_scene->topology().nodes[node].id) : nullptr;
}

void ModuleView::openSelected()
{
    if (const SketchResource *resource = selected(); resource && !enter(qualified(m_path, resource->key)))
        showInFile();
}

void ModuleView::showInFile()
{
    const SketchResource *resource = selected();
    if (const SketchResource *call = m_studio.document()->sketch()->findModule(m_path))
        emit m_studio.selection->jumpRequested(resource ? resource->location
                                                        : SourceLocation{call->moduleFile, 1, 1});
}

void ModuleView::showContextMenu(const QPoint &point)
{
    auto *menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (const SketchResource *resource = selected(); resource && resource->module)
        menu->addAction(tr("&Go inside"), this, &ModuleView::openSelected);
    menu->addActions({m_edit, m_leave});
    menu->addSeparator();
    for (QAction *action : m_studio.commands.inMenu(Menu::Server)) {
        if (action->isEnabled())
            menu->addAction(action);
    }
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

bool ModuleView::handleKey(const QKeyEvent &key)
{
    if (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter) {
        openSelected();
    } else if (key.key() == Qt::Key_Escape) {
        leave();
    } else if (key.key() >= Qt::Key_Left && key.key() <= Qt::Key_Down
               && !m_scene->topology().nodes.isEmpty()) {
        const int count = int(m_scene->topology().nodes.size());
        const int step = key.key() == Qt::Key_Left || key.key() == Qt::Key_Up ? count - 1 : 1;
        const int next =
            m_scene->selectedNodes().isEmpty() ? 0 : (m_scene->selectedNodes().first() + step) % count;
        m_scene->selectNodes({next});
        m_view->reveal(m_scene->topology().nodes[next].box);
    } else {
        return false;
    }
    return true;
}

bool ModuleView::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_view)
        return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent *>(event));
    if (event->type() == QEvent::GraphicsSceneMousePress) {
        const int node = m_scene->nodeAt(static_cast<QGraphicsSceneMouseEvent *>(event)->scenePos(), true);
        m_scene->selectNodes(node < 0 ? QList<int>() : QList<int>{node});
    } else if (event->type() == QEvent::GraphicsSceneMouseDoubleClick) {
        openSelected();
        return true;
    }
    return false;
}

void ModuleView::showEvent(QShowEvent *)
{
    m_scene->setShown(true);
}

void ModuleView::hideEvent(QHideEvent *)
{
    m_scene->setShown(false);
}

} // namespace sw
