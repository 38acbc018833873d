#pragma once

#include "gui/inspector/FieldModel.h"

#include <QWidget>

class QPushButton;
class QToolButton;

namespace sw {

class Label;
class RowModel;
struct StepPreset;

/// A provision's steps in their order, over their row of a FieldModel, with the means to add, remove and
/// reorder them. The chosen one's fields are the rows beneath.
class StepList final : public QWidget {
    Q_OBJECT

public:
    StepList(FieldModel *fields, const QModelIndex &steps);

    void refresh();
    QWidgetList tabStops() const;

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class View;

    void add(const StepPreset &preset);
    void removeChosen();
    void moveChosen(int to);
    void choose(int step);
    int chosen() const { return m_fields->item(m_index).chosenStep; }
    bool isEditable() const { return m_index.isValid() && !m_fields->isReadOnly(); }

    FieldModel *m_fields;
    QPersistentModelIndex m_index;
    RowModel *m_rows;
    View *m_view;
    Label *m_none;
    QPushButton *m_add;
    QToolButton *m_up;
    QToolButton *m_down;
    QToolButton *m_remove;
    QString m_said; ///< All the text of the rows, to tell when nothing is new.
    bool m_refreshing = false;
    bool m_adding = false;
};

} // namespace sw
