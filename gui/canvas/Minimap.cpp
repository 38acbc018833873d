#include "gui/canvas/Minimap.h"

#include "gui/graph/CanvasView.h"
#include "gui/theme/StudioStyle.h"

#include <QMouseEvent>
#include <QPainter>

namespace sw {

Minimap::Minimap(TopologyScene *scene, CanvasView *view) : QWidget(view), m_scene(scene), m_view(view)
{
    setObjectName("minimap");
    setAccessibleName(tr("Overview map"));
    setFixedSize(160, 104);
    setCursor(Qt::PointingHandCursor);
    hide();
    m_redraw.setSingleShot(true);
    m_redraw.setInterval(200);
    connect(&m_redraw, &QTimer::timeout, this, [this] {
        m_picture = {};
        update();
    });
    connect(scene, &TopologyScene::repainted, this, [this] {
        if (!m_redraw.isActive())
            m_redraw.start();
    });
    connect(view, &CanvasView::moved, this, &Minimap::follow);
}

QRectF Minimap::visibleArea() const
{
    return m_view->mapToScene(m_view->viewport()->rect()).boundingRect();
}

void Minimap::follow()
{
    move(m_view->width() - width() - 12, m_view->height() - height() - 12);
    setVisible(!m_view->isFitted()
               && !visibleArea().contains(m_scene->sceneRect().marginsRemoved(QMarginsF() + 24)));
    update();
}

QTransform Minimap::toMap() const
{
    const QRectF all = m_scene->sceneRect();
    const qreal scale = qMin((width() - 12) / all.width(), (height() - 12) / all.height());
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(scale, scale)
        .translate(-all.center().x(), -all.center().y());
}

void Minimap::drawPicture()
{
    m_picture = QPixmap(size() * devicePixelRatioF());
    m_picture.setDevicePixelRatio(devicePixelRatioF());
    m_picture.fill(Qt::transparent);
    QPainter painter(&m_picture);
    paintBox(&painter, rect(), colors().surface, colors().border(), 8);
    const QTransform transform = toMap();
    const QList<TopologyNode> &nodes = m_scene->topology().nodes;
    for (const bool areas : {true, false}) {
        for (int node = 0; node < nodes.size(); ++node) {
            if ((nodes[node].form == TopologyNode::Form::Area) != areas
                || nodes[node].form == TopologyNode::Form::Chip)
                continue;
            const NodeLook look = m_scene->lookOf(node);
            painter.fillRect(transform.mapRect(nodes[node].box), areas         ? colors().selection()
                                                                 : look.filled ? colors().of(look.badge.tone)
                                                                               : colors().disabled());
        }
    }
}

void Minimap::paintEvent(QPaintEvent *)
{
    if (m_picture.isNull())
        drawPicture();
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_picture);
    paintBox(&painter, toMap().mapRect(visibleArea()) & QRectF(rect()).adjusted(2, 2, -2, -2),
             Qt::transparent, colors().accent, 3);
}

void Minimap::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange)
        m_picture = {};
}

void Minimap::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void Minimap::mouseMoveEvent(QMouseEvent *event)
{
    if (event->buttons() & Qt::LeftButton)
        m_view->lookAt(toMap().inverted().map(event->position()));
}

} // namespace sw
