#include "gui/canvas/Gestures.h"

#include "gui/canvas/Connections.h"
#include "gui/canvas/TopologyLayout.h"
#include "gui/graph/CanvasView.h"

#include <QApplication>
#include <QGraphicsSceneEvent>
#include <QKeyEvent>
#include <QMimeData>

namespace sw {
namespace {

using Figure = TopologyNode::Form;

constexpr qreal handleRadius = 7;
/// Judging a link reads the whole file, so in a large one only what is under the pointer is judged.
constexpr qsizetype mostJudged = 200;

QString itemIn(const QGraphicsSceneDragDropEvent &event)
{
    const QString item = QString::fromUtf8(event.mimeData()->data(newItemMimeType));
    return std::ranges::count(newItems(), item, &NewItem::id) > 0 ? item : QString();
}

} // namespace

Gestures::Gestures(const Studio &studio, TopologyScene *scene, TopologyEditor *editor, CanvasView *view)
    : QObject(view), m_studio(studio), m_scene(scene), m_editor(editor), m_view(view)
{
    scene->installEventFilter(this);
    view->setAcceptDrops(true);
    view->viewport()->setMouseTracking(true);
    connect(scene, &TopologyScene::rebuilt, this, [this] {
        m_hovered = -1;
        reset();
    });
}

QPointF Gestures::handleOf(const TopologyNode &node)
{
    return {node.box.right(), node.box.top() + qMin(node.box.height(), metrics::cardHead) / 2};
}

qreal Gestures::pixels(qreal count) const
{
    return count / m_view->transform().m11();
}

bool Gestures::eventFilter(QObject *, QEvent *event)
{
    const auto mouse = [event]() -> auto & { return *static_cast<QGraphicsSceneMouseEvent *>(event); };
    const auto drag = [event]() -> auto & { return *static_cast<QGraphicsSceneDragDropEvent *>(event); };
    switch (event->type()) {
    case QEvent::GraphicsSceneMousePress:
        press(mouse());
        break;
    case QEvent::GraphicsSceneMouseDoubleClick:
        if (mouse().button() == Qt::LeftButton && m_scene->nodeAt(mouse().scenePos(), true) >= 0)
            emit nodeOpened();
        break;
    case QEvent::GraphicsSceneMouseMove:
        move(mouse());
        break;
    case QEvent::GraphicsSceneMouseRelease:
        release();
        break;
    case QEvent::GraphicsSceneDragEnter:
    case QEvent::GraphicsSceneDragMove:
        dragItem(drag());
        return true;
    case QEvent::GraphicsSceneDrop:
        dropItem(drag());
        return true;
    case QEvent::GraphicsSceneLeave:
        if (m_mode == Mode::Idle && std::exchange(m_hovered, -1) >= 0)
            m_view->viewport()->update();
        return false;
    case QEvent::GraphicsSceneDragLeave:
        abandon();
        break;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent *>(event)->key() != Qt::Key_Escape)
            return false;
        if (m_mode == Mode::Idle)
            m_scene->selectNodes({});
        abandon();
        break;
    default:
        return false;
    }
    event->accept();
    return true;
}

void Gestures::press(const QGraphicsSceneMouseEvent &event)
{
    abandon();
    const Topology &topology = m_scene->topology();
    m_start = m_pointer = event.scenePos();
    m_adds = event.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool left = event.button() == Qt::LeftButton;
    if (left && m_hovered >= 0
        && QLineF(m_start, handleOf(topology.nodes[m_hovered])).length() <= pixels(handleRadius + 3))
        return startLinking(m_hovered);

    m_subject = m_scene->nodeAt(m_start, true);
    const bool onBackdrop = m_subject < 0 || topology.nodes[m_subject].form == Figure::Area;
    if (const int edge = onBackdrop ? m_scene->edgeAt(m_start, pixels(6)) : -1; edge >= 0)
        return m_scene->selectEdge(edge);
    QList<int> selected = m_scene->selectedNodes();
    if (m_subject < 0
        || (onBackdrop && m_adds && m_start.y() > topology.nodes[m_subject].box.top() + metrics::areaHead)) {
        if (!m_adds)
            m_scene->selectNodes({});
        m_mode = left ? Mode::Banding : Mode::Idle;
    } else if (m_adds) {
        if (!selected.removeOne(m_subject))
            selected += m_subject;
        m_scene->selectNodes(selected);
    } else {
        // A badge on a card is only a way to select what it stands for.
        const bool grips = m_scene->nodeAt(m_start) == m_subject || selected.contains(m_subject);
        if (!selected.contains(m_subject))
            m_scene->selectNodes({m_subject});
        m_mode = left && grips ? Mode::Pressed : Mode::Idle;
    }
}

void Gestures::move(const QGraphicsSceneMouseEvent &event)
{
    m_pointer = event.scenePos();
    if (m_mode == Mode::Idle)
        return hover(m_pointer);
    if (m_mode == Mode::Pressed
        && (m_pointer - m_start).manhattanLength() >= pixels(QApplication::startDragDistance()))
        startMoving();
    if (m_mode == Mode::Moving) {
        const QPointF shift =
            event.modifiers() & Qt::AltModifier ? m_pointer - m_start : snapped(m_pointer - m_start);
        m_scene->shift(m_moving, shift - std::exchange(m_shift, shift));
    }
    if (m_judge)
        aimAt(targetUnder(m_pointer));
    m_view->viewport()->update();
}

void Gestures::hover(const QPointF &point)
{
    const Topology &topology = m_scene->topology();
    const bool nearHandle =
        m_hovered >= 0
        && QLineF(point, handleOf(topology.nodes[m_hovered])).length() <= pixels(2 * handleRadius);
    int hovered = nearHandle ? m_hovered : m_scene->nodeAt(point);
    if (hovered >= 0 && !topology.nodes[hovered].declared && !topology.nodes[hovered].borrowed)
        hovered = -1;
    // An opened badge covers the place of its handle.
    if (hovered >= 0 && topology.nodes[hovered].form == Figure::Badge
        && m_scene->selectedNodes().contains(hovered))
        hovered = -1;
    m_view->viewport()->setCursor(nearHandle ? Qt::CrossCursor : Qt::ArrowCursor);
    if (std::exchange(m_hovered, hovered) != hovered)
        m_view->viewport()->update();
}

Gestures::Judge Gestures::joining(int node, bool moving) const
{
    return [sketch = m_studio.document()->sketch(), id = m_scene->topology().nodes[node].id,
            moving](const QString &target) {
        const Result<Connection> connection = connectionBetween(*sketch, id, target, moving);
        return connection ? Result<QString>(connection->effect) : Result<QString>(connection.diagnostics());
    };
}

void Gestures::startMoving()
{
    const Topology &topology = m_scene->topology();
    QList<int> roots = m_scene->selectedNodes();
    // A chip moves by itself only to leave its host.
    if (roots.size() > 1)
        roots.removeIf([&](int node) { return topology.nodes[node].form == Figure::Chip; });
    m_moving = topology.withContents(roots);
    m_mode = Mode::Moving;
    m_hovered = -1;
    m_view->hold();
    if (roots.size() == 1 && topology.nodes[m_subject].form != Figure::Area)
        judgeTargets(joining(m_subject, true), Emphasis::None);
}

void Gestures::startLinking(int from)
{
    m_mode = Mode::Linking;
    m_subject = from;
    m_moving = {from};
    judgeTargets(joining(from, false), Emphasis::Faded);
    m_candidates[from] = Emphasis::None;
    aimAt(-1);
}

void Gestures::judgeTargets(const Judge &judge, Emphasis others)
{
    const QList<TopologyNode> &nodes = m_scene->topology().nodes;
    m_judge = judge;
    m_others = nodes.size() <= mostJudged ? others : Emphasis::None;
    for (int node = 0; node < nodes.size() && nodes.size() <= mostJudged; ++node) {
        if (!m_moving.contains(node) && judge(nodes[node].id))
            m_candidates[node] = Emphasis::Candidate;
    }
}

/// A chip that takes no link passes it on to its host.
int Gestures::targetUnder(const QPointF &point) const
{
    const QList<TopologyNode> &nodes = m_scene->topology().nodes;
    const auto layerOf = [&](int node) {
        return node < 0                           ? -1
               : nodes[node].form == Figure::Area ? 0
               : nodes[node].form == Figure::Chip ? 2
                                                  : 1;
    };
    int found = -1;
    for (int node = 0; node < nodes.size(); ++node) {
        if (nodes[node].box.contains(point) && layerOf(node) >= layerOf(found) && !m_moving.contains(node))
            found = node;
    }
    if (found < 0 || m_judge(nodes[found].id))
        return found;
    // What is moved or dropped onto a neighbour is meant for the network that holds them.
    const int host = nodes[found].host;
    const bool passesOn = nodes[found].form == Figure::Chip
                          || (m_mode != Mode::Linking && host >= 0 && m_judge(nodes[host].id));
    return passesOn ? host : found;
}

void Gestures::aimAt(int node)
{
    const QList<TopologyNode> &nodes = m_scene->topology().nodes;
    const bool atHome = m_mode == Mode::Moving && node >= 0
                        && (node == nodes[m_subject].host || nodes[m_subject].host == nodes[node].host)
                        && nodes[m_subject].host >= 0
                        && (nodes[m_subject].form == Figure::Card || node == nodes[m_subject].host);
    m_target = -1;
    m_remark.clear();
    if (node >= 0 && !atHome) {
        const Result<QString> verdict = m_judge(nodes[node].id);
        m_target = verdict ? node : -1;
        m_remark = verdict ? *verdict : verdict.diagnostics().first().message;
    }
    QHash<int, Emphasis> emphases = m_candidates;
    if (m_target >= 0)
        emphases[m_target] = Emphasis::Target;
    m_scene->setEmphases(emphases, m_others);
    if (m_mode == Mode::Moving)
        m_scene->shift(m_moving, {});
}

void Gestures::release()
{
    const Topology &topology = m_scene->topology();
    if (m_mode == Mode::Pressed) {
        m_scene->selectNodes({m_subject});
        m_hovered = -1;
    } else if (m_mode == Mode::Banding) {
        QList<int> selected = m_scene->selectedNodes();
        const QRectF band = QRectF(m_start, m_pointer).normalized();
        for (int node = 0; node < topology.nodes.size(); ++node) {
            const TopologyNode &other = topology.nodes[node];
            const bool caught = other.form == Figure::Area || other.form == Figure::Chip
                                    ? band.contains(other.box)
                                    : band.intersects(other.box);
            if (caught && !selected.contains(node))
                selected += node;
        }
        m_scene->selectNodes(selected);
    } else if (m_mode == Mode::Moving) {
        finishMoving();
    } else if (m_mode == Mode::Linking && m_target >= 0) {
        m_editor->link(m_subject, m_target);
    }
    reset();
}

void Gestures::finishMoving()
{
    const Topology &topology = m_scene->topology();
    const TopologyNode moved = topology.nodes[m_subject];
    const int subject = m_subject;
    const int target = m_target;
    const bool isChip = moved.form == Figure::Chip && m_judge;
    if (target >= 0 && (isChip || (topology.nodes[target].form == Figure::Area && moved.kind != u"router"))) {
        m_editor->rehome(subject, target);
    } else if (target >= 0) {
        m_scene->rebuild();
        m_editor->link(subject, target);
    } else if (!isChip) {
        m_editor->keepPositions(tr("Move"));
    } else if (moved.kind != u"subnet" && !topology.nodes[moved.host].box.contains(m_pointer)
               && !isMachineKind(topology.nodes.value(targetUnder(m_pointer)).kind)) {
        m_editor->rehome(subject, -1);
    } else {
        m_scene->rebuild();
    }
}

void Gestures::dragItem(QGraphicsSceneDragDropEvent &event)
{
    const QString item = itemIn(event);
    event.setAccepted(!item.isEmpty());
    if (item.isEmpty())
        return;
    event.setDropAction(Qt::CopyAction);
    if (std::exchange(m_mode, Mode::Dropping) != Mode::Dropping) {
        judgeTargets([sketch = m_studio.document()->sketch(),
                      item](const QString &target) { return acceptsItem(*sketch, item, target); },
                     Emphasis::None);
    }
    m_pointer = event.scenePos();
    aimAt(targetUnder(m_pointer));
    if (const Result<QString> alone = m_judge({}); m_target < 0 && !alone)
        m_remark = alone.diagnostics().first().message;
    m_view->viewport()->update();
}

void Gestures::dropItem(QGraphicsSceneDragDropEvent &event)
{
    dragItem(event);
    if (event.isAccepted()) {
        m_view->hold();
        m_editor->add(itemIn(event), m_target,
                      m_pointer - QPointF(metrics::cardWidth, metrics::cardHead) / 2);
        m_view->setFocus();
    }
    reset();
}

void Gestures::abandon()
{
    if (m_mode == Mode::Moving)
        m_scene->rebuild();
    reset();
}

void Gestures::reset()
{
    m_mode = Mode::Idle;
    m_shift = {};
    m_target = -1;
    m_moving.clear();
    m_candidates.clear();
    m_remark.clear();
    if (std::exchange(m_judge, {}))
        m_scene->setEmphases({});
    m_view->viewport()->update();
}

void Gestures::paint(QPainter *painter) const
{
    const QList<TopologyNode> &nodes = m_scene->topology().nodes;
    const QColor accent = colors().accent;
    if (m_mode == Mode::Banding) {
        QColor fill = accent;
        fill.setAlphaF(0.1F);
        painter->setPen(QPen(accent, 0));
        painter->setBrush(fill);
        painter->drawRect(QRectF(m_start, m_pointer).normalized());
    }
    if (m_mode == Mode::Linking) {
        painter->setPen(QPen(accent, pixels(2), Qt::SolidLine, Qt::RoundCap));
        painter->drawLine(handleOf(nodes[m_subject]), m_pointer);
    }
    if (m_hovered >= 0 && (m_mode == Mode::Idle || m_mode == Mode::Linking)) {
        const QPointF handle = handleOf(nodes[m_hovered]);
        painter->setPen(Qt::NoPen);
        painter->setBrush(accent);
        painter->drawEllipse(handle, pixels(handleRadius), pixels(handleRadius));
        painter->setPen(QPen(colors().onAccent, pixels(1.5)));
        for (const QPointF &arm : {QPointF(pixels(3), 0), QPointF(0, pixels(3))})
            painter->drawLine(handle - arm, handle + arm);
    }
    if (!m_remark.isEmpty())
        TopologyPainter(painter, colors(), 1)
            .paintRemark(m_pointer, m_remark, m_target >= 0 ? Tone::Accent : Tone::Danger);
}

} // namespace sw
