#include "gui/widgets/RowDelegate.h"

#include "gui/models/Row.h"
#include "gui/theme/Icons.h"
#include "gui/theme/Typography.h"

#include <QPainter>
#include <QTextLayout>
#include <QTreeView>

namespace sw {
namespace {

constexpr int rowPadding = 5;
constexpr int rowGap = 8;

/// Measures and draws with the same code, so that the two cannot disagree. With no painter it only measures.
class RowPainter {
public:
    RowPainter(QPainter *painter, const QRect &rect, int indent)
        : m_painter(painter),
          m_line(rect.left() + indent, rect.top() + rowPadding, rect.width() - indent - 12,
                 QFontMetrics(fontFor(TextStyle::Body)).height())
    {
    }

    /// Returns the row's height.
    int run(const Row &row)
    {
        if (!row.lead.isEmpty() && !m_painter)
            m_line.setLeft(m_line.left() + QFontMetrics(fontFor(TextStyle::Code)).horizontalAdvance(row.lead)
                           + rowGap);
        putText(row.lead, TextStyle::Code, Tone::Muted, m_line);
        putGlyph(row.glyph, row.glyphTone, 16, m_line);
        QRect head = m_line;
        putBadge(row, head);
        int height = m_line.height();
        if (row.wraps) {
            height = qMax(height, putWrapped(row.title, TextStyle::Body, Tone::Plain, head));
        } else {
            putText(row.title, row.strong ? TextStyle::Strong : TextStyle::Body, Tone::Plain, head);
            // A stump of a few letters says nothing.
            if (head.width() >= QFontMetrics(fontFor(TextStyle::Body)).horizontalAdvance(row.aside.left(10)))
                putText(row.aside, TextStyle::Body, Tone::Muted, head);
        }
        for (const RowLine &line : row.lines) {
            height += 2;
            QRect area = m_line.translated(0, height);
            putGlyph(line.glyph, line.tone, 12, area);
            height += putWrapped(line.text, line.code ? TextStyle::Code : TextStyle::Small, line.tone, area);
        }
        return height + 2 * rowPadding;
    }

private:
    void use(TextStyle style, Tone tone)
    {
        m_painter->setFont(fontFor(style));
        m_painter->setPen(colors().of(tone));
    }

    void putGlyph(const QString &glyph, Tone tone, int side, QRect &area)
    {
        if (glyph.isEmpty())
            return;
        if (m_painter)
            paintGlyph(m_painter, QRectF(area.left(), area.center().y() + 1 - side / 2.0, side, side), glyph,
                       colors().of(tone));
        area.setLeft(area.left() + side * 3 / 2);
    }

    void putText(const QString &text, TextStyle style, Tone tone, QRect &area)
    {
        if (text.isEmpty() || !m_painter)
            return;
        use(style, tone);
        const QString shown =
            m_painter->fontMetrics().elidedText(text.left(1000).simplified(), Qt::ElideRight, area.width());
        m_painter->drawText(area, Qt::AlignVCenter, shown);
        area.setLeft(area.left() + m_painter->fontMetrics().horizontalAdvance(shown) + rowGap);
    }

    void putBadge(const Row &row, QRect &head)
    {
        if (row.badge.word.isEmpty())
            return;
        const int wanted = QFontMetrics(fontFor(TextStyle::Small)).horizontalAdvance(row.badge.word)
                           + (row.badge.glyph.isEmpty() ? 2 : 20);
        const int spare =
            head.width() - QFontMetrics(fontFor(TextStyle::Body)).horizontalAdvance(row.title) - 2 * rowGap;
        const int width = qMin(wanted, qMax(spare, head.width() / 2));
        QRect area = head.adjusted(head.width() - width, 0, 0, 0);
        putGlyph(row.badge.glyph, row.badge.tone, 12, area);
        putText(row.badge.word, TextStyle::Small, row.badge.tone, area);
        head.setWidth(head.width() - width - rowGap);
    }

    int putWrapped(const QString &text, TextStyle style, Tone tone, const QRect &area)
    {
        constexpr qsizetype longest = 1200;
        QString shown = text.size() > longest ? text.left(longest) + QChar(0x2026) : text;
        QTextLayout layout(shown.replace('\n', QChar::LineSeparator), fontFor(style));
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(wrapping);
        layout.beginLayout();
        int height = 0;
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(qMax(area.width(), 40));
            line.setPosition(QPointF(0, height));
            height += qRound(line.height());
        }
        layout.endLayout();
        if (m_painter) {
            use(style, tone);
            layout.draw(m_painter, area.topLeft());
        }
        return height;
    }

    QPainter *m_painter;
    QRect m_line;
};

int rowIndent(const QTreeView &view)
{
    return view.rootIsDecorated() ? 2 : 12;
}

} // namespace

RowDelegate::RowDelegate(QTreeView *view) : QStyledItemDelegate(view), m_view(view) {}

void RowDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const
{
    painter->save();
    RowPainter(painter, option.rect, rowIndent(*m_view)).run(index.data(RowRole).value<Row>());
    painter->restore();
}

QSize RowDelegate::sizeHint(const QStyleOptionViewItem &, const QModelIndex &index) const
{
    const int levels = int(m_view->rootIsDecorated()) + int(index.parent().isValid());
    const int width = m_view->viewport()->width() - levels * m_view->indentation();
    return {
        width,
        RowPainter(nullptr, QRect(0, 0, width, 0), rowIndent(*m_view)).run(index.data(RowRole).value<Row>())};
}

} // namespace sw
