#pragma once

#include "gui/inspector/Choices.h"

#include <QWidget>

namespace sw {

class RowModel;
class RowView;

/// The list that drops from a field. It lies over the window and leaves the keyboard with the field.
class ChoiceList final : public QWidget {
    Q_OBJECT

public:
    explicit ChoiceList(QWidget *field);

    /// With no choices it says `remark`, or closes if there is none.
    void offer(const QList<Choice> &choices, const QString &current, const QString &remark);
    void step(int rows);
    /// Empty if no row is lit.
    QString lit() const;

signals:
    void chosen(const QString &text);

protected:
    void paintEvent(QPaintEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QWidget *m_field;
    RowModel *m_rows;
    RowView *m_view;
    bool m_empty = true;
};

} // namespace sw
