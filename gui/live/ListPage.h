#pragma once

#include "gui/models/RowModel.h"

#include <QWidget>

class QPushButton;

namespace sw {

class Label;
class LiveSession;
class RowView;

/// Deployed resources to choose from: all of the stack, or one group.
class ListPage final : public QWidget {
    Q_OBJECT

public:
    explicit ListPage(QAction *acceptAll);

    void showStack(const LiveSession &live, const QString &remark);
    void showMembers(const LiveSession &live, const QStringList &members, const QString &remark);

signals:
    void chosen(const QString &address);

private:
    void setRows(const QList<RowBranch> &rows);

    RowModel m_model;
    Label *m_title;
    Label *m_remark;
    QPushButton *m_acceptAll;
    RowView *m_view;
};

} // namespace sw
