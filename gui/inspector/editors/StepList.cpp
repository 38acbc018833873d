#include "gui/inspector/editors/StepList.h"

#include "gui/inspector/EntryEdits.h"
#include "gui/inspector/editors/Toggles.h"
#include "gui/inspector/properties/StepTypes.h"
#include "gui/theme/Icons.h"
#include "gui/theme/StudioStyle.h"
#include "gui/widgets/Label.h"
#include "gui/widgets/RowView.h"
#include "model/edit/ListEdits.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QPushButton>
#include <QScopedValueRollback>
#include <QScrollBar>

namespace sw {
namespace {

/// Gives a view the border of a field.
class FieldBorder final : public QWidget {
public:
    explicit FieldBorder(QWidget *view)
    {
        auto *layout = new QVBoxLayout(this);
        layout->setContentsMargins(1, 4, 1, 4);
        layout->addWidget(view);
    }

protected:
    void paintEvent(QPaintEvent *) override
    {
        QPainter painter(this);
        paintBox(&painter, rect(), colors().surface, colors().border());
    }
};

} // namespace

/// Lets the current row be dragged to another place. The rows change only when the file has.
class StepList::View final : public RowView {
public:
    View(QAbstractItemModel *model, std::function<void(int)> dropped)
        : RowView(model), m_dropped(std::move(dropped))
    {
    }

    bool abandonDrag()
    {
        m_start.reset();
        viewport()->update();
        return std::exchange(m_target, -1) >= 0;
    }

protected:
    void mousePressEvent(QMouseEvent *event) override
    {
        RowView::mousePressEvent(event);
        if (event->button() == Qt::LeftButton && indexAt(event->pos()).isValid())
            m_start = event->pos();
    }

    void mouseMoveEvent(QMouseEvent *event) override
    {
        if (!m_start
            || (m_target < 0
                && (event->pos() - *m_start).manhattanLength() < QApplication::startDragDistance()))
            return;
        const int offset = event->pos().y() + verticalScrollBar()->value();
        m_target = qBound(0, offset / sizeHintForRow(0), model()->rowCount() - 1);
        scrollTo(model()->index(m_target, 0));
        viewport()->update();
    }

    void mouseReleaseEvent(QMouseEvent *event) override
    {
        if (const int target = m_target; abandonDrag())
            m_dropped(target);
        else
            RowView::mouseReleaseEvent(event);
    }

    void paintEvent(QPaintEvent *event) override
    {
        RowView::paintEvent(event);
        if (m_target < 0 || m_target == currentIndex().row())
            return;
        const QRect row = visualRect(model()->index(m_target, 0));
        QPainter(viewport())
            .fillRect(4, m_target < currentIndex().row() ? row.top() : row.bottom() - 1,
                      viewport()->width() - 8, 2, colors().accent);
    }

private:
    std::function<void(int)> m_dropped;
    std::optional<QPoint> m_start;
    int m_target = -1;
};

StepList::StepList(FieldModel *fields, const QModelIndex &steps)
    : m_fields(fields), m_index(steps), m_rows(new RowModel(this)),
      m_view(new View(m_rows, [this](int to) { moveChosen(to); })),
      m_none(Label::wrapped(fields->item(steps).help, Tone::Muted, TextStyle::Small)),
      m_add(new QPushButton(themedIcon("create"), tr("Add step"))),
      m_up(fieldButton("chevron-up", tr("Move the step up (Alt+Up)"))),
      m_down(fieldButton("chevron-down", tr("Move the step down (Alt+Down)"))),
      m_remove(fieldButton("destroy", tr("Remove the step (Delete)")))
{
    const QString name = fields->item(steps).name;
    m_view->setObjectName("list:" + name);
    m_view->setAccessibleName(fields->item(steps).label);
    m_view->setUniformRowHeights(true);
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_view->installEventFilter(this);
    m_add->setObjectName("addStep:" + name);
    m_up->setObjectName("stepUp:" + name);
    m_down->setObjectName("stepDown:" + name);
    m_remove->setObjectName("removeStep:" + name);
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(4);
    buttons->addWidget(m_add);
    buttons->addStretch();
    for (QToolButton *button : {m_up, m_down, m_remove})
        buttons->addWidget(button);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 4);
    layout->setSpacing(8);
    layout->addWidget(new FieldBorder(m_view));
    layout->addWidget(m_none);
    layout->addLayout(buttons);

    auto *presets = new QMenu(this);
    presets->setObjectName("stepPresets:" + name);
    for (const StepPreset &preset : stepPresets())
        presets->addAction(themedIcon(preset.glyph), preset.label, this, [this, preset] { add(preset); })
            ->setObjectName("step:" + preset.name);
    connect(m_add, &QPushButton::clicked, this, [this, presets] {
        presets->popup(m_add->mapToGlobal(m_add->rect().bottomLeft()));
        presets->setActiveAction(presets->actions().constFirst());
    });
    connect(m_up, &QToolButton::clicked, this, [this] { moveChosen(m_view->currentIndex().row() - 1); });
    connect(m_down, &QToolButton::clicked, this, [this] { moveChosen(m_view->currentIndex().row() + 1); });
    connect(m_remove, &QToolButton::clicked, this, &StepList::removeChosen);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &now) {
                if (!m_refreshing && now.isValid())
                    choose(now.row());
            });
}

void StepList::refresh()
{
    constexpr int mostRows = 8;
    const QScopedValueRollback refreshing(m_refreshing, true);
    const Property &property = m_fields->item(m_index);
    QList<RowBranch> rows;
    for (const YamlPtr &step : property.isSet() ? property.node->items : QList<YamlPtr>()) {
        rows += {stepRow(*step)};
        rows.last().row.lead = QString::number(rows.size());
    }
    for (const Diagnostic &problem : property.problems) {
        bool isOfStep = false;
        if (const int step = problem.address.toInt(&isOfStep); isOfStep && step < rows.size())
            rows[step].row.badge = {"failed", tr("Problem"), Tone::Danger};
    }
    QString said;
    for (const RowBranch &branch : std::as_const(rows))
        said += branch.row.glyph + branch.row.text();
    const int count = int(rows.size());
    const bool added = count > m_rows->rowCount() && std::exchange(m_adding, false);
    if (std::exchange(m_said, said) != said)
        m_rows->setRows(rows);
    if (count == 0 && m_view->hasFocus())
        m_add->setFocus();
    m_view->parentWidget()->setHidden(count == 0);
    m_none->setHidden(count > 0);
    m_view->setFixedHeight(qMin(count, mostRows) * qMax(m_view->sizeHintForRow(0), 0));
    m_view->setCurrentIndex(m_rows->index(chosen(), 0));
    m_add->setEnabled(isEditable());
    m_up->setEnabled(isEditable() && chosen() > 0);
    m_down->setEnabled(isEditable() && chosen() + 1 < count);
    m_remove->setEnabled(isEditable());
    for (QToolButton *button : {m_up, m_down, m_remove})
        button->setHidden(count == 0);
    setFocusProxy(count > 0 ? static_cast<QWidget *>(m_view) : m_add);
    if (!added)
        return;
    // Later, since the step's rows are still being made.
    QMetaObject::invokeMethod(
        this,
        [this, count] {
            choose(count - 1);
            m_add->setFocus();
            focusNextChild();
        },
        Qt::QueuedConnection);
}

QWidgetList StepList::tabStops() const
{
    return {m_view, m_add};
}

void StepList::choose(int step)
{
    if (m_index.isValid())
        m_fields->chooseStep(m_index, step);
}

void StepList::add(const StepPreset &preset)
{
    if (!isEditable())
        return;
    m_adding = true;
    m_fields->change(m_index, tr("Add a step"),
                     [path = m_fields->item(m_index).path, preset](YamlEditor &editor) {
                         return editor.append(path, preset.step);
                     });
}

void StepList::removeChosen()
{
    if (!isEditable() || chosen() < 0)
        return;
    const YamlPath list = m_fields->item(m_index).path;
    m_fields->change(m_index, tr("Remove step %1").arg(chosen() + 1),
                     [list, step = QString::number(chosen())](YamlEditor &editor) {
                         return removePruning(editor, list + YamlPath{step}, list.size() - 1);
                     });
}

void StepList::moveChosen(int to)
{
    if (!isEditable() || to < 0 || to >= m_rows->rowCount() || to == chosen())
        return;
    m_fields->change(m_index, tr("Move step %1").arg(chosen() + 1),
                     [list = m_fields->item(m_index).path, from = chosen(), to](YamlEditor &editor) {
                         return edits::moveItem(editor, list, from, to);
                     });
    choose(to);
}

bool StepList::eventFilter(QObject *, QEvent *event)
{
    const bool offered = event->type() == QEvent::ShortcutOverride;
    if (!offered && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    const bool alt = static_cast<QKeyEvent *>(event)->modifiers() & Qt::AltModifier;
    const bool moves = alt && (key == Qt::Key_Up || key == Qt::Key_Down);
    if (!moves && key != Qt::Key_Delete && key != Qt::Key_Backspace)
        return key == Qt::Key_Escape && m_view->abandonDrag();
    if (!offered && moves)
        moveChosen(m_view->currentIndex().row() + (key == Qt::Key_Up ? -1 : 1));
    else if (!offered)
        removeChosen();
    event->accept();
    return true;
}

} // namespace sw
