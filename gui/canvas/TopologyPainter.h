#pragma once

#include "gui/canvas/NodeLooks.h"

class QPainter;

namespace sw {

/// How a node stands towards the selection and the gesture under way.
enum class Emphasis { None, Selected, Candidate, Target, Faded };

/// Draws a topology in the scene's coordinates, for the screen and for files alike. Any thread may use one.
class TopologyPainter {
public:
    TopologyPainter(QPainter *painter, const Colors &theme, qreal zoom);

    /// `badges` are the looks of the node's badges.
    void paintNode(const TopologyNode &node, const NodeLook &look, const QList<NodeLook> &badges,
                   Emphasis emphasis) const;
    void paintEdge(const TopologyEdge &edge, bool selected) const;
    /// A few words beside a point, at the screen's scale.
    void paintRemark(const QPointF &point, const QString &text, Tone tone) const;

    /// What a selected badge opens into.
    static QRectF openedBox(const TopologyNode &badge, const NodeLook &look);

private:
    struct Frame {
        QColor fill;
        QColor border;
        qreal radius = 8;
        bool dashed = false;
    };

    Frame frameFor(const TopologyNode &node, const NodeLook &look) const;
    void paintFrame(const QRectF &box, const Frame &frame) const;
    void paintArea(const TopologyNode &node, const NodeLook &look) const;
    void paintHead(const QRectF &box, const TopologyNode &node, const NodeLook &look) const;
    void paintPill(const TopologyNode &node, const NodeLook &look) const;
    void paintSoftware(const TopologyNode &node, const NodeLook &look) const;
    void paintCaption(QRectF line, const TopologyNode &node, const NodeLook &look) const;
    void paintRows(const TopologyNode &card) const;
    void paintRouteMarks(const QPainterPath &route, const QColor &color) const;
    Frame softwareFrame() const;
    void paintOpened(const QRectF &box, const TopologyNode &node, const NodeLook &look) const;
    /// Returns the width used.
    qreal paintText(const QRectF &area, const QString &text, int pixels, bool strong, const QColor &color,
                    bool alignRight = false) const;
    void paintParts(const QRectF &area, const QStringList &parts, const QColor &color,
                    bool alignRight = false) const;

    QPainter *m_painter;
    const Colors &m_theme;
    qreal m_zoom;
};

} // namespace sw
