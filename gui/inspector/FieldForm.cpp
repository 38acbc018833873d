#include "gui/inspector/FieldForm.h"

#include "gui/inspector/editors/Toggles.h"
#include "gui/inspector/editors/ValueEdit.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QScrollBar>

namespace sw {
namespace {

QString rowKey(const FieldModel &model, const QModelIndex &index)
{
    return index.isValid() ? rowKey(model, index.parent()) + '\n' + model.item(index).id : QString();
}

FieldRow *rowAround(QWidget *widget)
{
    while (widget && !qobject_cast<FieldRow *>(widget))
        widget = widget->parentWidget();
    return static_cast<FieldRow *>(widget);
}

bool focusFirstOf(const QList<FieldRow *> &rows)
{
    for (const FieldRow *row : rows) {
        for (QWidget *stop : row->tabStops()) {
            if (stop->isVisibleTo(row->window()) && stop->isEnabled()) {
                stop->setFocus(Qt::OtherFocusReason);
                return true;
            }
        }
    }
    return false;
}

} // namespace

FieldForm::FieldForm(FieldModel *model, const Choices *choices, QWidget *before)
    : m_model(model), m_choices(choices), m_before(before), m_top(new QVBoxLayout(new QWidget))
{
    setFrameShape(NoFrame);
    setWidgetResizable(true);
    setBackgroundRole(QPalette::Base);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::NoFocus);
    m_top->setContentsMargins(12, 8, 12, 12);
    m_top->setSpacing(8);
    m_top->addStretch();
    m_top->parentWidget()->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setWidget(m_top->parentWidget());

    connect(model, &FieldModel::rowsInserted, this, &FieldForm::addRows);
    connect(model, &FieldModel::rowsAboutToBeRemoved, this, &FieldForm::dropRows);
    connect(model, &FieldModel::modelAboutToBeReset, this,
            [this] { dropRows({}, 0, m_model->rowCount() - 1); });
    connect(model, &FieldModel::modelReset, this, [this] {
        m_current.clear();
        addRows({}, 0, m_model->rowCount() - 1);
        verticalScrollBar()->setValue(0);
    });
    connect(model, &FieldModel::dataChanged, this, [this](const QModelIndex &first, const QModelIndex &last) {
        for (int row = first.row(); row <= last.row(); ++row) {
            if (FieldRow *shown = m_rows.value(rowKey(*m_model, first.siblingAtRow(row))))
                shown->refresh();
        }
    });
    connect(model, &FieldModel::refreshed, this, &FieldForm::settle);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget *, QWidget *now) {
        if (const FieldRow *row = isAncestorOf(now) ? rowAround(now) : nullptr) {
            m_current = rowKey(*m_model, row->index());
            emit currentRowChanged();
        }
    });
}

FieldRow *FieldForm::currentRow() const
{
    return m_rows.value(m_current);
}

void FieldForm::finishTyping()
{
    if (FieldRow *row = currentRow())
        row->finishTyping();
}

QBoxLayout *FieldForm::layoutOf(const QModelIndex &parent) const
{
    if (!parent.isValid())
        return m_top;
    FieldRow *row = m_rows.value(rowKey(*m_model, parent));
    return row && !m_unfilled.contains(row) ? row->parts() : nullptr;
}

void FieldForm::addRows(const QModelIndex &parent, int first, int last)
{
    QBoxLayout *layout = first <= last ? layoutOf(parent) : nullptr;
    for (int place = first; layout && place <= last; ++place) {
        const QModelIndex index = m_model->index(place, 0, parent);
        auto *row = new FieldRow(m_model, index, m_choices);
        m_rows[rowKey(*m_model, index)] = row;
        m_unfilled += row;
        m_reordered = true;
        layout->insertWidget(place, row);
        if (Disclosure *disclosure = row->disclosure()) {
            connect(disclosure, &Disclosure::toggled, this, [this, row](bool open) {
                if (!open) {
                    m_openSections.remove(row->name());
                    return;
                }
                m_openSections += row->name();
                fill(row);
                QMetaObject::invokeMethod(this, &FieldForm::settle, Qt::QueuedConnection);
            });
            disclosure->setChecked(m_openSections.contains(row->name()));
        } else {
            fill(row);
        }
        row->refresh();
        row->show();
        if (const Property &added = m_model->item(index);
            added.text == u"${}" && (!added.node || added.node->text != added.text))
            m_newExpression = row;
    }
}

void FieldForm::fill(FieldRow *row)
{
    if (m_unfilled.remove(row))
        addRows(row->index(), 0, m_model->rowCount(row->index()) - 1);
}

void FieldForm::dropRows(const QModelIndex &parent, int first, int last)
{
    for (int place = last; place >= first; --place) {
        const QModelIndex index = m_model->index(place, 0, parent);
        FieldRow *row = m_rows.value(rowKey(*m_model, index));
        if (!row)
            continue;
        if (QWidget *focus = window()->focusWidget(); row->isAncestorOf(focus)) {
            m_lostFocus = rowAround(focus)->name();
            rowAround(focus)->finishTyping();
            focus->clearFocus();
        }
        for (FieldRow *gone : rowsWithin(index) + QList{row}) {
            m_rows.remove(rowKey(*m_model, gone->index()));
            m_unfilled.remove(gone);
        }
        layoutOf(parent)->removeWidget(row);
        row->hide();
        // It may be one of the row's own buttons that led here.
        row->deleteLater();
    }
}

QList<FieldRow *> FieldForm::rowsWithin(const QModelIndex &parent) const
{
    QList<FieldRow *> rows;
    for (int place = 0; place < m_model->rowCount(parent); ++place) {
        const QModelIndex index = m_model->index(place, 0, parent);
        if (FieldRow *row = m_rows.value(rowKey(*m_model, index)))
            rows << row << rowsWithin(index);
    }
    return rows;
}

void FieldForm::settle()
{
    QWidget *previous = m_before;
    for (const FieldRow *row : std::exchange(m_reordered, false) ? rowsWithin({}) : QList<FieldRow *>()) {
        for (QWidget *stop : row->tabStops())
            setTabOrder(std::exchange(previous, stop), stop);
    }
    restoreFocus();
    emit currentRowChanged();
}

void FieldForm::restoreFocus()
{
    QString name = std::exchange(m_lostFocus, {});
    if (const FieldRow *row = std::exchange(m_newExpression, {}).data()) {
        if (auto *edit = row->findChild<ValueEdit *>("field:" + row->name()))
            return edit->beginExpression();
    }
    if (name.isEmpty())
        return;
    // The same field in its new form; or else the end of the list that it was in, and so on outwards.
    for (; !name.isEmpty(); name = name.section('.', 0, -2)) {
        for (const QString &candidate : {name + ".+", name}) {
            const QModelIndex index = m_model->find(candidate);
            FieldRow *row = index.isValid() ? m_rows.value(rowKey(*m_model, index)) : nullptr;
            if (row && focusFirstOf(QList{row} + rowsWithin(index)))
                return;
        }
    }
    focusFirstOf(rowsWithin({}));
}

bool FieldForm::event(QEvent *event)
{
    // Delete on a switch or a button must not delete the resource.
    if (event->type() == QEvent::ShortcutOverride) {
        const auto *key = static_cast<QKeyEvent *>(event);
        const bool deletes = key->key() == Qt::Key_Delete || key->key() == Qt::Key_Backspace;
        if (deletes && !(key->modifiers() & Qt::AltModifier)) {
            event->accept();
            return true;
        }
    }
    return QScrollArea::event(event);
}

void FieldForm::focusInEvent(QFocusEvent *)
{
    focusFirstOf(rowsWithin({}));
}

} // namespace sw
