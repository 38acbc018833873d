#pragma once

#include "gui/widgets/Pane.h"

class QLineEdit;

namespace sw {

class Label;
class RowView;

/// What can be added: drag it to the canvas, or press Enter to add it to what is selected.
class PalettePane final : public Pane {
    Q_OBJECT

public:
    PalettePane();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    class Items;

    void add(const QModelIndex &index);

    Items *m_items;
    QLineEdit *m_search;
    RowView *m_view;
    Label *m_hint;
};

} // namespace sw
