#include "gui/canvas/CanvasCommands.h"

#include "gui/canvas/Connections.h"
#include "gui/canvas/Export.h"
#include "gui/canvas/TopologyLayout.h"
#include "gui/graph/CanvasView.h"
#include "gui/theme/Icons.h"
#include "gui/widgets/Question.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>

namespace sw {
namespace {

constexpr qsizetype mostMenuItems = 200;

QString menuText(QString text)
{
    return text.replace('&', "&&");
}

QString someOf(const QStringList &names)
{
    constexpr qsizetype mostNamed = 8;
    const QString named = names.mid(0, mostNamed).join(", ");
    return names.size() > mostNamed
               ? CanvasCommands::tr("%1 and %n more", nullptr, int(names.size() - mostNamed)).arg(named)
               : named;
}

} // namespace

CanvasCommands::CanvasCommands(const Studio &studio, TopologyScene *scene, TopologyEditor *editor,
                               CanvasView *view)
    : QObject(view), m_studio(studio), m_scene(scene), m_editor(editor), m_view(view)
{
    registerCommands();
    view->installEventFilter(this);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(view, &QWidget::customContextMenuRequested, this, &CanvasCommands::showContextMenu);
    connect(studio.selection, &Selection::changed, this, &CanvasCommands::refresh);
    connect(scene, &TopologyScene::selectionShown, this, &CanvasCommands::refresh);
    connect(studio.session, &StackSession::phaseChanged, this, &CanvasCommands::refresh);
    refresh();
}

QAction *CanvasCommands::named(const QString &name) const
{
    const QList<QAction *> &all = m_studio.commands.all();
    const auto found = std::ranges::find(all, name, &QObject::objectName);
    return found == all.end() ? nullptr : *found;
}

void CanvasCommands::registerCommands()
{
    const auto add = [this](CommandSpec spec, const std::function<void()> &handler) {
        spec.scope = m_view;
        connect(m_studio.commands.add(spec), &QAction::triggered, this, handler);
    };
    const auto chosen = [this] { return m_studio.selection->keys(); };
    // A network is of no use without its subnets, but a server is without what links it.
    const auto copied = [this, chosen] {
        QStringList keys = m_editor->withBelongings(chosen());
        const std::shared_ptr<const Sketch> sketch = m_studio.document()->sketch();
        keys.removeIf([&](const QString &key) {
            return sketch->find(key)->kindName != u"subnet" && !chosen().contains(key);
        });
        return keys;
    };
    const auto standard = &QKeySequence::keyBindings;
    add({"copy", tr("&Copy as YAML"), "copy", standard(QKeySequence::Copy), {}, Menu::Edit}, [this, copied] {
        m_editor->copy(copied(), [](const QString &yaml) { QGuiApplication::clipboard()->setText(yaml); });
    });
    add({"paste", tr("&Paste"), {}, standard(QKeySequence::Paste), {}, Menu::Edit},
        [this] { m_editor->paste(QGuiApplication::clipboard()->text()); });
    add({"duplicate", tr("D&uplicate"), {}, {Qt::CTRL | Qt::Key_D}, {}, Menu::Edit},
        [this, copied] { m_editor->copy(copied(), [this](const QString &yaml) { m_editor->paste(yaml); }); });
    add({"deleteSelection", tr("&Delete"), "destroy", {Qt::Key_Delete, Qt::Key_Backspace}, {}, Menu::Edit},
        [this] { deleteSelection(); });
    add({"selectAll", tr("Select &all"), {}, standard(QKeySequence::SelectAll), {}, Menu::Edit}, [this] {
        QStringList keys;
        for (const SketchResource &resource : m_studio.document()->sketch()->resources)
            keys += resource.key;
        m_studio.selection->selectKeys(keys);
    });
    add({"connect", tr("Co&nnect to…"), "kind-floating_ip_association", {Qt::Key_C}, {}, Menu::Edit},
        [this] { offerConnections(); });
    add({"disconnect", tr("D&isconnect from…"), {}, {Qt::SHIFT | Qt::Key_C}, {}, Menu::Edit},
        [this] { offerDisconnections(); });
    // The pane that holds both pictures answers it.
    add({"enterModule", tr("&Go inside the module"), "kind-module", {}, {}, Menu::View}, [] {});
    add({"arrange", tr("&Arrange automatically"), "arrange", {Qt::CTRL | Qt::Key_L}, {}, Menu::View}, [this] {
        m_editor->arrange();
        m_view->fit();
    });
    add({"export",
         tr("E&xport the picture…"),
         "output",
         {},
         tr("Export the picture as SVG, PNG or PDF"),
         Menu::File},
        [this] { chooseExportFile(); });
    for (const NewItem &item : newItems())
        add({"add:" + item.id, tr("Add: %1").arg(item.title), kindGlyph(item.kind), {}, item.help},
            [this, id = item.id] { addToSelection(id); });
}

void CanvasCommands::refresh()
{
    const bool open = m_studio.session->isOpen();
    const qsizetype count = m_studio.selection->keys().size();
    const bool isModule = count == 1 && m_studio.document()->sketch()->findModule(m_studio.selection->key());
    const QMap<QString, bool> enabled{
        {"enterModule", isModule}, {"copy", count > 0},
        {"duplicate", count > 0},  {"deleteSelection", count > 0 || m_scene->selectedEdge() >= 0},
        {"connect", count == 1},   {"disconnect", count == 1}};
    for (QAction *action : m_view->actions())
        action->setEnabled(open && enabled.value(action->objectName(), true));
}

/// To the selected node, what holds that, or the only one that could take it.
void CanvasCommands::addToSelection(const QString &item)
{
    const Topology &topology = m_scene->topology();
    const std::shared_ptr<const Sketch> sketch = m_studio.document()->sketch();
    const auto accepts = [&](int node) { return bool(acceptsItem(*sketch, item, topology.nodes[node].id)); };
    const bool onNetwork =
        item == u"module" || item == u"server" || item == u"port" || item == u"subnet" || item == u"router";
    int target = item.endsWith("network") ? -1 : m_scene->selectedNodes().value(0, -1);
    while (target >= 0
           && !((!onNetwork || topology.nodes[target].form == TopologyNode::Form::Area) && accepts(target)))
        target = topology.nodes[target].host;
    if (target < 0 && onNetwork
        && std::ranges::count(topology.nodes, TopologyNode::Form::Area, &TopologyNode::form) == 1) {
        const int only = int(std::ranges::find(topology.nodes, TopologyNode::Form::Area, &TopologyNode::form)
                             - topology.nodes.begin());
        target = accepts(only) ? only : -1;
    }
    const auto isMachine = [](const TopologyNode &node) { return isMachineKind(node.kind); };
    if (target < 0 && isSoftwareKind(item) && std::ranges::count_if(topology.nodes, isMachine) == 1)
        target = int(std::ranges::find_if(topology.nodes, isMachine) - topology.nodes.begin());
    m_editor->add(item, target, std::nullopt);
}

void CanvasCommands::deleteSelection()
{
    if (m_scene->selectedEdge() >= 0)
        return m_editor->cut(m_scene->selectedEdge());
    const QStringList chosen = m_studio.selection->keys();
    const QStringList keys = m_editor->withBelongings(chosen);
    if (keys.isEmpty())
        return;
    const QSet<QString> going(keys.cbegin(), keys.cend());
    const std::shared_ptr<const Sketch> sketch = m_studio.document()->sketch();
    QStringList users;
    // Each search reads the whole file, and the question names only a few.
    for (const QString &key : keys.mid(0, 50))
        users += sketch->usersOf(key);
    users.removeIf([&](const QString &user) { return going.contains(user); });
    users.removeDuplicates();
    if (users.isEmpty())
        return m_editor->remove(keys);

    auto *question = new Question(
        {.title = tr("Delete %1 from the file?").arg(someOf(keys)),
         .text = tr(
             "Links to it are removed. An expression that mentions it stays, and shows as a problem. The cloud changes only when you apply."),
         .warnings = {{tr("Used by %1.").arg(someOf(users)), Tone::Warning}},
         .accept = tr("Delete from the file"),
         .decline = tr("Keep it"),
         .tone = Tone::Warning},
        m_view->window());
    connect(question, &Question::accepted, this, [this, keys] { m_editor->remove(keys); });
    question->open();
}

QMenu *CanvasCommands::newMenu() const
{
    auto *menu = new QMenu(m_view->window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // Its items hold the numbers of nodes.
    connect(m_scene, &TopologyScene::rebuilt, menu, &QMenu::close);
    return menu;
}

void CanvasCommands::popUpAtSelection(QMenu *menu, const QString &whenEmpty) const
{
    if (menu->isEmpty())
        menu->addAction(whenEmpty)->setEnabled(false);
    const QPoint corner = m_view->mapFromScene(m_scene->rectOf(m_studio.selection->key()).topRight());
    menu->popup(m_view->mapToGlobal(m_view->rect().contains(corner) ? corner : m_view->rect().center()));
    menu->setActiveAction(menu->actions().first());
}

void CanvasCommands::offerConnections()
{
    const Topology &topology = m_scene->topology();
    const int from = m_scene->selectedNodes().value(0, -1);
    QMenu *menu = newMenu();
    for (int node = 0; from >= 0 && node < topology.nodes.size() && menu->actions().size() < mostMenuItems;
         ++node) {
        const TopologyNode &target = topology.nodes[node];
        const bool viaItsNetwork = target.kind == u"subnet" && topology.nodes[from].kind != u"router";
        if (node != from && !viaItsNetwork
            && connectionBetween(*m_studio.document()->sketch(), topology.nodes[from].id, target.id))
            menu->addAction(themedIcon(m_scene->lookOf(node).glyph), menuText(target.title), this,
                            [this, from, node] { m_editor->link(from, node); });
    }
    popUpAtSelection(menu, tr("Nothing here can be connected to it"));
}

void CanvasCommands::offerDisconnections()
{
    const Topology &topology = m_scene->topology();
    const int from = m_scene->selectedNodes().value(0, -1);
    QMenu *menu = newMenu();
    for (int index = 0; index < topology.edges.size() && menu->actions().size() < mostMenuItems; ++index) {
        const TopologyEdge &edge = topology.edges[index];
        const int other = edge.from == from ? edge.to : edge.from;
        if ((edge.from == from || edge.to == from) && edge.canBeCut())
            menu->addAction(themedIcon(m_scene->lookOf(other).glyph), menuText(topology.nodes[other].title),
                            this, [this, index] { m_editor->cut(index); });
    }
    popUpAtSelection(menu, tr("It has no links"));
}

void CanvasCommands::showContextMenu(const QPoint &point)
{
    QMenu *menu = newMenu();
    const auto section = [&](const QStringList &names) {
        menu->addSeparator();
        for (const QString &name : names) {
            if (QAction *action = named(name); action && action->isEnabled())
                menu->addAction(action);
        }
    };
    if (m_studio.selection->keys().isEmpty() && m_scene->selectedEdge() < 0) {
        const QPointF place = m_view->mapToScene(point);
        for (const NewItem &item : newItems()) {
            if (acceptsItem(*m_studio.document()->sketch(), item.id, {}))
                menu->addAction(themedIcon(kindGlyph(item.kind)), item.title, this,
                                [this, id = item.id, place] { m_editor->add(id, -1, place); });
        }
        section({"paste", "selectAll", "arrange", "export"});
    } else {
        section({"enterModule"});
        section({"rename", "connect", "disconnect", "runAgain"});
        section({"copy", "duplicate", "deleteSelection"});
        QStringList live;
        for (const QAction *action : m_studio.commands.inMenu(Menu::Server))
            live += action->objectName();
        section(live);
    }
    menu->popup(m_view->viewport()->mapToGlobal(point));
}

bool CanvasCommands::eventFilter(QObject *, QEvent *event)
{
    static const QHash<int, QPointF> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if ((key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter)
        && !m_studio.selection->keys().isEmpty()) {
        named(named("enterModule")->isEnabled() ? "enterModule" : "show:inspectorPane")->trigger();
        return true;
    }
    return directions.contains(key->key()) && handleArrow(directions[key->key()], key->modifiers());
}

bool CanvasCommands::handleArrow(const QPointF &direction, Qt::KeyboardModifiers modifiers)
{
    const Topology &topology = m_scene->topology();
    QList<int> selected = m_scene->selectedNodes();
    if (!selected.isEmpty() && !(modifiers & Qt::AltModifier)) {
        selected.removeIf([&](int node) { return topology.nodes[node].form == TopologyNode::Form::Chip; });
        m_scene->shift(topology.withContents(selected),
                       direction * metrics::grid * (modifiers & Qt::ShiftModifier ? 4 : 1));
        m_editor->keepPositions(tr("Move"));
        return true;
    }
    const auto anchorOf = [&](int node) { return topology.nodes[node].box.topLeft(); };
    int best = selected.isEmpty() && !topology.nodes.isEmpty() ? 0 : -1;
    qreal lowestCost = std::numeric_limits<qreal>::max();
    for (int node = 0; !selected.isEmpty() && node < topology.nodes.size(); ++node) {
        const QPointF step = anchorOf(node) - anchorOf(selected.last());
        const qreal ahead = QPointF::dotProduct(step, direction);
        if (const qreal cost = ahead + 3 * (step - ahead * direction).manhattanLength();
            ahead > 2 * metrics::grid && cost < lowestCost) {
            lowestCost = cost;
            best = node;
        }
    }
    if (best >= 0)
        m_scene->selectNodes({best});
    return true;
}

void CanvasCommands::chooseExportFile()
{
    auto *dialog = new QFileDialog(m_view->window(), tr("Export the picture"),
                                   QFileInfo(m_studio.session->file()->path()).path());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({tr("SVG drawing (*.svg)"), tr("PNG image (*.png)"), tr("PDF document (*.pdf)")});
    dialog->setDefaultSuffix("svg");
    dialog->selectFile(QFileInfo(m_studio.session->file()->title()).completeBaseName());
    connect(dialog, &QFileDialog::filterSelected, dialog, [dialog](const QString &filter) {
        dialog->setDefaultSuffix(filter.section('.', -1).chopped(1));
    });
    connect(dialog, &QFileDialog::fileSelected, this, &CanvasCommands::exportTo);
    dialog->open();
}

void CanvasCommands::exportTo(const QString &path)
{
    Picture picture{m_studio.session->overview().name, m_scene->topology(), {}, colors()};
    for (int node = 0; node < picture.topology.nodes.size(); ++node)
        picture.looks += m_scene->lookOf(node);
    m_background.run(
        [picture, path] { return exportPicture(picture, path); },
        [this, path](const Status &written) {
            m_studio.session->setNotice(
                written ? Notice{Tone::Success, tr("Exported to %1.").arg(QDir::toNativeSeparators(path))}
                        : Notice{Tone::Danger, written.diagnostics().first().message,
                                 written.diagnostics().first().hint});
        });
}

} // namespace sw
