#pragma once

#include "gui/models/RowModel.h"
#include "gui/panes/Studio.h"

#include <QWidget>

class QLineEdit;

namespace sw {

class Label;
class RowView;

/// Finds a command, or an entry of the file, by a few letters of its name.
class Locator final : public QWidget {
    Q_OBJECT

public:
    Locator(const Studio &studio, QWidget *window);

    void open();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    struct Entry {
        Row row;
        QString words; ///< Found too, but after names.
        std::function<void()> act;
    };

    void collect();
    void search();
    void choose(int row);

    Studio m_studio;
    QList<Entry> m_entries;
    QList<int> m_shown;
    RowModel m_model;
    QLineEdit *m_field;
    RowView *m_view;
    Label *m_nothing;
};

} // namespace sw
