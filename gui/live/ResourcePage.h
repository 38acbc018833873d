#pragma once

#include "services/live/LiveStack.h"

#include <QWidget>

class QComboBox;
class QScrollArea;

namespace sw {

class Chip;
class GlyphLabel;
class Label;

/// One deployed resource: its status, its drift, and its values to copy.
class ResourcePage final : public QWidget {
    Q_OBJECT

public:
    /// The first of `serverActions` is for hosts too.
    ResourcePage(const QList<QAction *> &serverActions, QAction *runAgain);

    /// `members` are those of its group, if it is in one.
    void setResource(const LiveResource &resource, const QStringList &members);

signals:
    /// Empty for the overview.
    void chosen(const QString &address);
    void accepted(const sw::Drift &drift);

private:
    QWidget *makeBody();

    LiveResource m_resource;
    QStringList m_members;
    GlyphLabel *m_glyph;
    Label *m_title;
    QComboBox *m_member;
    Chip *m_status;
    Label *m_fault;
    QWidget *m_terminal;
    QWidget *m_runAgain;
    QWidget *m_serverButtons;
    QScrollArea *m_scroller;
};

} // namespace sw
