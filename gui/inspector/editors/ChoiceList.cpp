#include "gui/inspector/editors/ChoiceList.h"

#include "gui/models/RowModel.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/RowView.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>

namespace sw {

ChoiceList::ChoiceList(QWidget *field)
    : QWidget(field->window()), m_field(field), m_rows(new RowModel(this)), m_view(new RowView(m_rows))
{
    setObjectName("choices");
    m_view->setAccessibleName(tr("Choices for %1").arg(field->accessibleName()));
    m_view->setFocusPolicy(Qt::NoFocus);
    m_view->setUniformRowHeights(true);
    m_view->setMouseTracking(true);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(1, 4, 1, 4);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_view);
    connect(m_view, &RowView::entered, this, [this](const QModelIndex &index) {
        if (!m_empty)
            m_view->setCurrentIndex(index);
    });
    connect(m_view, &RowView::clicked, this, [this](const QModelIndex &index) {
        if (!m_empty)
            emit chosen(index.data().toString());
    });
    for (QWidget *around = field; !around->isWindow(); around = around->parentWidget())
        around->installEventFilter(this);
}

void ChoiceList::offer(const QList<Choice> &choices, const QString &current, const QString &remark)
{
    constexpr int mostRows = 9;
    constexpr int gap = 4;
    m_empty = choices.isEmpty();
    if (m_empty && remark.isEmpty())
        return hide();
    QList<RowBranch> rows;
    for (const Choice &choice : choices)
        rows += {{.glyph = choice.glyph, .title = choice.text, .aside = choice.detail}};
    if (m_empty)
        rows += {{.aside = remark}};
    m_rows->setRows(rows);
    m_view->setSelectionMode(m_empty ? RowView::NoSelection : RowView::SingleSelection);

    const QRect room = parentWidget()->rect().adjusted(gap, gap, -gap, -gap);
    const QRect field(m_field->mapTo(parentWidget(), QPoint()), m_field->size());
    int wanted = m_empty ? fontMetrics().horizontalAdvance(remark) : 0;
    for (const Choice &choice : choices.mid(0, 4 * qsizetype(mostRows)))
        wanted =
            qMax(wanted, fontMetrics().horizontalAdvance(choice.text.left(100) + choice.detail.left(100)));
    const int line = fontMetrics().height();
    QRect area(field.left(), field.bottom() + gap, qMax(field.width(), qMin(wanted + 5 * line, 30 * line)),
               qMin(int(rows.size()), mostRows) * m_view->sizeHintForRow(0) + 2 * gap);
    area.moveRight(qMin(area.right(), room.right()));
    if (area.bottom() > room.bottom())
        area.moveBottom(field.top() - gap);
    setGeometry(area);
    raise();
    show();
    const auto found = std::ranges::find(choices, current, &Choice::text);
    if (found != choices.end())
        m_view->setCurrentIndex(m_rows->index(int(found - choices.begin()), 0));
}

void ChoiceList::step(int rows)
{
    const int from = m_view->currentIndex().row();
    if (!m_empty)
        m_view->setCurrentIndex(m_rows->index(qBound(0, from + rows, m_rows->rowCount() - 1), 0));
}

QString ChoiceList::lit() const
{
    return isVisible() && !m_empty ? m_view->currentIndex().data().toString() : QString();
}

void ChoiceList::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintBox(&painter, rect(), colors().surface, colors().disabled());
}

bool ChoiceList::eventFilter(QObject *, QEvent *event)
{
    // The field has been scrolled away from under it.
    if (event->type() == QEvent::Move || event->type() == QEvent::Hide)
        hide();
    return false;
}

} // namespace sw
