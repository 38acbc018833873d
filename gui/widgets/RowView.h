#pragma once

#include <QTreeView>

namespace sw {

class Selection;

/// A flat, frameless list of Rows. The Copy key copies the current one.
class RowView : public QTreeView {
    Q_OBJECT

public:
    explicit RowView(QAbstractItemModel *model);

    /// Moving to a row selects its resource.
    void lead(Selection *selection);
    /// As lead(), and the selected resource's row becomes the current one.
    void share(Selection *selection);
    /// Keeps the last row in sight, until the user scrolls up.
    void followTail();

protected:
    void drawRow(QPainter *painter, const QStyleOptionViewItem &option,
                 const QModelIndex &index) const override;
    void resizeEvent(QResizeEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    void showSelected(const QString &address);

    bool m_atTail = true;
};

} // namespace sw
