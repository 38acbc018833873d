#pragma once

#include "gui/inspector/FieldRow.h"

#include <QPointer>
#include <QScrollArea>
#include <QSet>

namespace sw {

/// Shows a FieldModel as a form. Rows are made and dropped as the model's are, and only changed otherwise,
/// so the focus, the cursor and the scroll position stay where they are.
class FieldForm final : public QScrollArea {
    Q_OBJECT

public:
    /// Tab leads into the form from `before`.
    FieldForm(FieldModel *model, const Choices *choices, QWidget *before);

    FieldModel *model() const { return m_model; }
    /// The row that has the focus, or last had it. Null if there is none.
    FieldRow *currentRow() const;
    void finishTyping();

signals:
    void currentRowChanged();

protected:
    bool event(QEvent *event) override;

    void focusInEvent(QFocusEvent *event) override;

private:
    /// Null if the rows beneath it have yet to be made, as in a section that has never been open.
    QBoxLayout *layoutOf(const QModelIndex &parent) const;
    void addRows(const QModelIndex &parent, int first, int last);
    void dropRows(const QModelIndex &parent, int first, int last);
    void fill(FieldRow *row);
    void settle();
    void restoreFocus();
    /// In the order of the form.
    QList<FieldRow *> rowsWithin(const QModelIndex &parent) const;

    FieldModel *m_model;
    const Choices *m_choices;
    QWidget *m_before;
    QBoxLayout *m_top;
    QHash<QString, FieldRow *> m_rows; ///< By the ids along their way from the top.
    QSet<FieldRow *> m_unfilled;
    QSet<QString> m_openSections;
    QString m_current;
    QString m_lostFocus; ///< The name of the row that was dropped while it had the focus.
    QPointer<FieldRow> m_newExpression;
    bool m_reordered = false;
};

} // namespace sw
