#pragma once

#include "gui/panes/Studio.h"
#include "gui/widgets/Pane.h"

namespace sw {

class Label;
class ListPage;
class LiveSession;
class ResourcePage;
class ServerCommands;

/// What the cloud holds now.
class LivePane final : public Pane {
    Q_OBJECT

public:
    explicit LivePane(const Studio &studio);
    ~LivePane() override;

signals:
    /// Asks the window to show this pane.
    void wanted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    void choose(const QString &address);
    void follow();
    void redraw();
    std::optional<Placeholder> placeholder() const;

    Studio m_studio;
    std::unique_ptr<LiveSession> m_live;
    std::unique_ptr<ServerCommands> m_servers;
    QAction *m_refresh;
    QAction *m_acceptAll;
    Label *m_freshness;
    Label *m_problem;
    QStackedWidget *m_pages;
    ListPage *m_list;
    ResourcePage *m_resource;
};

} // namespace sw
